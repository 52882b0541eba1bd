import Foundation
import HitCore

func seconds(_ body: () throws -> Void) rethrows -> Double {
  let start = DispatchTime.now().uptimeNanoseconds
  try body()
  return Double(DispatchTime.now().uptimeNanoseconds - start) / 1e9
}

func median(of runs: Int, _ measure: () throws -> Double) rethrows -> Double {
  try (0..<runs).map { _ in try measure() }.sorted()[runs / 2]
}

/// Runs the binary. The peak is an upper bound: Linux counts in what this process held when it started the child.
func run(_ arguments: [String]) throws -> (seconds: Double, peakMegabytes: Double) {
  let words = (arguments + ["--output", "/dev/null"]).map { strdup($0) }
  defer { for word in words { free(word) } }
  var (child, status, usage) = (pid_t(), Int32(-1), rusage())
  let elapsed = seconds {
    if posix_spawn(&child, arguments[0], nil, nil, words + [nil], [nil]) == 0 { wait4(child, &status, 0, &usage) }
  }
  // Exit 1 is fine: random taps on a cell regress when its buttons shift under them.
  guard status == 0 || status == 1 << 8 else { throw Problem("\(arguments.joined(separator: " ")) failed") }
  #if os(Linux)
    return (elapsed, Double(usage.ru_maxrss) / 1024)
  #else
    return (elapsed, Double(usage.ru_maxrss) / 1024 / 1024)
  #endif
}
