import Foundation
import HitCore
import HitDisk
import HitProject
import HitReport

/// Where a command's results go. None takes the place of a database or an input, or is appended to one.
extension Invocation {
  /// To `--output`, or to standard output.
  func emit(_ data: Data) throws { try output(to: arguments[.output]) { try $0(data) } }

  func output(to path: String?, _ body: (_ write: (Data) throws -> Void) throws -> Void) throws {
    try checkOutput(at: path)
    guard let path, path != "-" else { return try body(Console.write) }
    try OutputFile.write(to: path, body)
  }

  /// A command that changes files calls this first, so that a refusal leaves them as they were.
  func checkOutput(at path: String?, sparing others: [String] = []) throws {
    let destination = try Self.destination(of: path)
    try destination?.refuseDatabase()
    let standardInput = (arguments.operands + arguments.all(.against) + arguments.all(.from)).filter { $0 == "-" }
    try destination?.refuseInputs(and: others + teamFiles + standardInput)
  }

  /// A job's log is seldom read, so an error that leaves no report still leaves an annotation and a summary.
  func tellCI(of problem: Problem) {
    let requests = arguments.all(.report).map { $0.split(separator: "=", maxSplits: 1).map(String.init) }
    for request in requests + [[arguments[.format] ?? "", arguments[.output] ?? "-"]] where request.count == 2 {
      let path = request[1]
      // The run may have stopped before it knew its inputs, so it replaces no file that holds anything.
      guard path == "-" || FileStatus(of: path)?.size ?? 0 == 0,
        let text = ReportFormat(rawValue: request[0])?.render(error: Console.shown(problem))
      else { continue }
      try? output(to: path) { try $0(Data(text.utf8)) }
    }
  }

  /// The shell may have sent standard output to a file.
  private static func destination(of path: String?) throws -> Destination? {
    if let path, path != "-" { return try Destination(path) }
    // Where there is no such path, there is no telling.
    return try? Destination("/dev/stdout")
  }

  /// A command that has no use for them spares them too.
  private var teamFiles: [String] {
    let defaults = [RuleSet.defaultFile, AcceptedFile.defaultFile].map(defaultPath)
    return defaults + [Settings.find() ?? Settings.fileName] + arguments.all(.accepted)
  }
}
