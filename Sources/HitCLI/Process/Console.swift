import Foundation
import HitCore
import HitReport

/// Results go to standard output, and all else to standard error.
enum Console {
  static func isTerminal(_ handle: FileHandle) -> Bool { isatty(handle.fileDescriptor) != 0 }

  static func usesColor(on handle: FileHandle) -> Bool {
    let environment = ProcessInfo.processInfo.environment
    return isTerminal(handle) && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
  }

  static func write(_ text: String) throws { try write(Data(text.utf8)) }

  static func write(_ data: Data) throws {
    do {
      try FileHandle.standardOutput.write(contentsOf: data)
    } catch {
      throw Problem("cannot write to standard output; is the disk full?")
    }
  }

  static func writeError(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }

  static func warn(_ problem: Problem) { complain("warning", problem) }

  /// `file:line: error: …`, as compilers do, so that editors link to the place.
  static func complain(_ level: String, _ problem: Problem) {
    let place = problem.file.map { file in problem.line.map { "\(file):\($0)" } ?? file } ?? "hitreplay"
    var out = TerminalText(usesColor: usesColor(on: .standardError))
    out.line([
      (place + ": ", .bold), (level + ": ", level == "error" ? .bad : .warning),
      (problem.message.clipped(to: 1000), .plain),
    ])
    writeError((isTerminal(.standardError) ? ProgressLine.eraser : "") + out.text)
  }
}

/// One line on a terminal that follows a long import.
struct ProgressLine {
  /// Nil where the size of a pipe cannot be known.
  let totalBytes: Int?

  private var doneBytes: Int = 0
  private var nextUpdate: Date = Date(timeIntervalSinceNow: 0.5)
  private var isShown: Bool = false
  private let isOnTerminal: Bool = Console.isTerminal(.standardError)

  static let eraser: String = "\r\u{1b}[K"

  init(totalBytes: Int?) { self.totalBytes = totalBytes }

  mutating func advance(by bytes: Int) {
    doneBytes += bytes
    guard isOnTerminal, Date() > nextUpdate else { return }
    (nextUpdate, isShown) = (Date(timeIntervalSinceNow: 0.1), true)
    let share = totalBytes.map { " of \($0 >> 20) MB (\(doneBytes * 100 / max($0, 1))%)" } ?? " MB"
    Console.writeError("\(Self.eraser)Importing: \(doneBytes >> 20)\(share)")
  }

  func clear() { if isShown { Console.writeError(Self.eraser) } }
}
