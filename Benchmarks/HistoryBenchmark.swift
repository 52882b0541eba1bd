import Foundation
import HitCore

/// Shows that a history costs what changed: 500 screens, of which three are edited in each build.
struct HistoryBenchmark {
  private let binary: String

  init(binary: String) { self.binary = URL(fileURLWithPath: binary).path }

  func printTable() throws {
    let workload = try GateWorkload(screens: 500, builds: [.old])
    func size() throws -> Double {
      Double(try Data(contentsOf: URL(fileURLWithPath: workload.folder.path("all.db"))).count)
    }
    try workload.run(binary, "import all.db old --build 1")
    let firstSize = try size()
    print("\n| Builds | Size ÷ one build's | `history` ÷ one `check` | Seconds of `history` | Of `import` | Peak MB |")
    print("|---|---|---|---|---|---|")
    for build in 2...300 {
      for edit in (3 * build)..<(3 * build + 3) {
        let test = edit % workload.screenCount
        try workload.folder.write(
          "old/\(test).jsonl", GateWorkload.capture(of: test, moves: 1 + edit / workload.screenCount))
      }
      let adding = try workload.run(binary, "import all.db old --build \(build)")
      guard build == 30 || build == 300 else { continue }
      let runs = try (0..<3).map { _ in
        try (history: workload.run(binary, "history all.db"), check: workload.run(binary, "check all.db@1 old"))
      }
      let columns = try [
        size() / firstSize, runs.map { $0.history.seconds / $0.check.seconds }.median,
        runs.map(\.history.seconds).median, adding.seconds,
        max(runs[0].history.peakMegabytes, adding.peakMegabytes).rounded(),
      ]
      print("| \(build) | \(columns.map(\.brief).joined(separator: " | ")) |")
    }
  }
}
