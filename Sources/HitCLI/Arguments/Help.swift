/// Help pages, which start with examples.
struct Help {
  let program: String

  var overview: String {
    let examples =
      [Verb.import.examples[0]] + Verb.verify.examples.prefix(2) + [Verb.explain.examples[0], Verb.diff.examples[0]]
    return """
      Examples:
      \(table(of: examples))

      \(program) replays recorded taps through the current hit test, and says where the hit view changed and why.

      Commands:
      \(columns(Verb.all.map { ($0.name, $0.summary) }))

      A SOURCE is a database, a capture, a view dump, a storyboard, an accessibility tree, a folder of them, or -.
      Exit status: 0 checked, and nothing regressed; 1 something regressed; 2 could not check.
      `\(program) COMMAND --help` lists a command's flags, and `\(program) --version` the version.

      """
  }

  func page(for verb: Verb) -> String {
    let flags = verb.options.map { option in
      (
        [option.name, option.value].compactMap { $0 }.joined(separator: " "),
        option.help + (option.choices.isEmpty ? "" : ": " + option.choices.joined(separator: ", "))
      )
    }
    return """
      Examples:
      \(table(of: verb.examples))

      Usage: \(program) \(verb.name) \(verb.operands)

      \(verb.summary).

      """ + (flags.isEmpty ? "" : "\nFlags:\n\(columns(flags))\n")
  }

  private func table(of examples: [(arguments: String, comment: String)]) -> String {
    columns(examples.map { ("\(program) \($0.arguments)", "# " + $0.comment) })
  }

  private func columns(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
  }
}
