import HitCore

/// One command: how it is used, and what it does. Each is defined in a file of its own, in Verbs.
struct Verb: Sendable {
  /// The arguments after the program's name, and what they do.
  typealias Example = (arguments: String, comment: String)

  let name: String
  /// What follows its name, in help.
  let operands: String
  let summary: String
  let examples: [Example]
  let options: [Option]
  let run: @Sendable (Invocation) throws -> ExitStatus

  /// In the order in which help lists them.
  static let all: [Verb] = [
    .initialize, .record, .check, .update, .accept, .import, .verify, .history, .explain, .audit, .diff, .map, .info,
    .export, .script, .completions,
  ]

  static func named(_ name: String) throws(Problem) -> Verb {
    if let verb = all.first(where: { $0.name == name }) { return verb }
    let hint = Spelling.hint(for: name, in: all.map(\.name) + ["--help", "--version"])
    throw Problem("there is no command \"\(name)\"" + (hint.isEmpty ? "; --help lists them" : hint))
  }

  func option(named name: String) -> Option? { options.first { $0.name == name } }
}
