import HitCore

/// One command.
struct Verb: Sendable {
  let name: String
  /// What follows its name, in help.
  let operands: String
  let summary: String
  /// Each is the arguments after the program's name, and what they do.
  let examples: [(arguments: String, comment: String)]
  let options: [Option]
  let run: @Sendable (Invocation) throws -> ExitStatus

  static let all: [Verb] = [.import, .verify, .accept, .explain, .audit, .diff, .map, .info, .export, .completions]

  static func named(_ name: String) throws(Problem) -> Verb {
    guard let verb = all.first(where: { $0.name == name }) else {
      let hint = Spelling.hint(for: name, in: all.map(\.name) + ["--help", "--version"])
      throw Problem("there is no command \"\(name)\"" + (hint.isEmpty ? "; --help lists them" : hint))
    }
    return verb
  }
}
