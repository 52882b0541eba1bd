import HitReport

/// Help pages, which start with examples.
struct Help {
  /// One line of two columns.
  private typealias Row = (term: String, meaning: String)

  let program: String

  var overview: String {
    let firstSteps: [Verb] = [.initialize, .record, .check, .update, .explain]
    return """
      Examples:
      \(columns(firstSteps.compactMap(\.examples.first).map(row)))

      \(program) finds the buttons of an iOS app that look right and take no taps, and names the view to fix.

      Commands:
      \(columns(Verb.all.map { ($0.name, $0.summary) }))

      A SOURCE is a database, a capture, a view dump, a storyboard, an accessibility tree, a folder of them, or -.
      Dumps and trees may come from LLDB, EarlGrey, Detox, Sentry, XCUITest, Appium, WebDriverAgent, Maestro, idb or AXe.
      Exit status: 0 checked, and nothing regressed; 1 something regressed; 2 could not check.
      `\(program) COMMAND --help` lists a command's flags, and `\(program) --version` the version.

      """
  }

  func page(for verb: Verb) -> String {
    var page = """
      Examples:
      \(columns(verb.examples.map(row)))

      Usage: \(program) \(verb.name) \(verb.operands)

      \(verb.summary).

      """
    if !verb.options.isEmpty { page += "\nFlags:\n\(columns(verb.options.map(row)))\n" }
    return page
  }

  private func row(for example: Verb.Example) -> Row { ("\(program) \(example.arguments)", "# \(example.comment)") }

  private func row(for option: Option) -> Row {
    var row: Row = (option.name, option.help)
    if let valueName = option.valueName { row.term += " \(valueName)" }
    if !option.choices.isEmpty { row.meaning += ": \(option.choices.joined(separator: ", "))" }
    return row
  }

  private func columns(_ rows: [Row]) -> String {
    let width = rows.map(\.term.count).max() ?? 0
    return rows.map { "  \($0.term.leftAligned(in: width))  \($0.meaning)" }.joined(separator: "\n")
  }
}
