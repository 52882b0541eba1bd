/// Tells a dump or a tap log from source code or prose that only quotes one.
struct PlainText {
  private let text: Bytes

  private static let codeOpenings: [String] = [
    "//", "/*", "```", "~~~", "import ", "from ", "#import", "#include", "#!", "@", "let ", "var ", "func ", "package ",
    "diff --git", "<!", "<html",
  ]
  /// How many lines of title or log may stand before the content.
  private static let longestPreamble: Int = 6

  init(_ text: Bytes) { self.text = text.cleanedAfterPasting }

  func format(isLenient: Bool) -> InputFormat? {
    let header = TapLogHeader(in: text)
    if let line = firstLine(where: isSubtreeHeading), isLenient || isPasted(line) { return .xcuiTest }
    if let line = firstLine(where: { DumpLine($0)?.hasFrame == true }), isLenient || isPasted(line) { return .viewDump }
    if let header, isLenient ? header.hasPoint : isTapLog(header) { return .tapLog }
    guard isLenient else { return nil }
    if firstLine(where: { ElementLine($0) != nil && $0.includes("{{") }) != nil { return .xcuiTest }
    if firstLine(where: isFramelessView) != nil { return .viewDump }
    return header != nil || isTable ? .tapLog : nil
  }

  private func firstLine(where test: (Bytes) -> Bool) -> Line? { Lines(text).first { test($0.text) } }

  private func preamble(to line: Line) -> [Bytes] {
    Lines(text[..<line.text.startIndex]).map(\.text.trimmed).filter { !$0.isEmpty }
  }

  private func isCode(_ line: Bytes) -> Bool {
    Self.codeOpenings.contains(where: line.hasPrefix) || line.includes("\"\"\"")
  }

  private func isSubtreeHeading(_ line: Bytes) -> Bool {
    line.trimmed.hasSuffix(XCUITestReader.heading) || line.includes(XCUITestReader.heading + "\\n")
  }

  private func isFramelessView(_ line: Bytes) -> Bool {
    DumpLine(line) != nil || line.trimmed.hasPrefix("<UI") || (line.trimmed.hasPrefix("<") && line.includes(": 0x"))
  }

  /// Whether what starts at `line` is all that the file is for.
  private func isPasted(_ line: Line) -> Bool {
    let before = preamble(to: line)
    // A debugger's transcript may hold anything once it has begun.
    let prompt = before.firstIndex { $0.hasPrefix("(lldb)") }
    let opening = before[..<(prompt ?? before.endIndex)] + (prompt == nil ? [line.text.trimmed] : [])
    guard !opening.contains(where: { isCode($0) || $0.hasPrefix("#") }) else { return false }
    let margin = line.text.before("<") ?? []
    let isInSentence = DumpLine(line.text) != nil && margin.contains { "`\"".utf8.contains($0) }
    return !isInSentence && (prompt != nil || before.count <= Self.longestPreamble)
  }

  private func isTapLog(_ header: TapLogHeader) -> Bool {
    let before = preamble(to: header.line).filter { $0.contains(where: \.isWordCharacter) || isCode($0) }
    let firstRow = Lines(text[header.line.text.endIndex...]).first { $0.text.contains(where: \.isWordCharacter) }
    return header.isDistinctive && before.count <= Self.longestPreamble && !before.contains(where: isCode)
      && firstRow?.text.contains(where: \.isDigit) == true
  }

  /// Its first two rows have equally many cells, and there is a number in the second.
  private var isTable: Bool {
    let rows = Array(Lines(text.trimmed).prefix(2).map(\.text))
    guard rows.count == 2, rows[1].contains(where: \.isDigit) else { return false }
    return ",;\t".utf8.contains { delimiter in
      let counts = rows.map { row in row.count { $0 == delimiter } }
      return counts[0] > 0 && counts[0] == counts[1]
    }
  }
}
