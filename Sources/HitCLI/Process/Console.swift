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
