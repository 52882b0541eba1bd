import Foundation
import HitCore
import HitReport

/// Results go to standard output, and all else to standard error.
enum Console {
  private static let longestMessage: Int = 1000

  /// Whether a message about a line of a file keeps back what it quotes. It is set before any other thread starts.
  nonisolated(unsafe) static var redacts: Bool = false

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

  /// If this fails, there is nowhere left to say so.
  static func writeError(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
  }

  static func warn(_ problem: Problem) { complain("warning", problem) }

  /// `file:line: error: …`, as compilers do, so that editors link to the place.
  static func complain(_ level: String, _ problem: Problem) {
    var output = TerminalText(usesColor: usesColor(on: .standardError))
    output.line([
      ("\(place(of: problem)): ", .bold),
      ("\(level): ", level == "error" ? .bad : .warning),
      (message(of: problem), .plain),
    ])
    let eraser = isTerminal(.standardError) ? ProgressLine.eraser : ""
    writeError(eraser + output.text)
  }

  /// With its place.
  static func shown(_ problem: Problem) -> String { "\(place(of: problem)): \(message(of: problem))" }

  private static func message(of problem: Problem) -> String {
    (redacts && problem.line != nil ? withoutQuotations(problem.text) : problem.text).clipped(to: longestMessage)
  }

  /// The names of the capture format's fields stay.
  private static func withoutQuotations(_ message: String) -> String {
    let pieces = message.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false).map(String.init)
    let shown = pieces.enumerated().map { position, piece in
      position.isMultiple(of: 2) || Field(rawValue: piece) != nil ? piece : "…"
    }
    return shown.joined(separator: "\"")
  }

  private static func place(of problem: Problem) -> String {
    guard let file = problem.file else { return "hitreplay" }
    guard let line = problem.line else { return file }
    return "\(file):\(line)"
  }
}
