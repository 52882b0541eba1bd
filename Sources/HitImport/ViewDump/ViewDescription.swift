/// The top level of `<Class: 0x…; key = value; key: value>`. Values nest, and have keys of their own.
struct ViewDescription {
  private(set) var className: String = ""
  private var values: [String: Bytes] = [:]
  private var isClosed: Bool = false

  /// `text` starts at the opening bracket, and may run on past the closing one.
  init(_ text: Bytes) {
    // A subclass that wraps its parent's description opens with a second bracket; only the inner one matters.
    let text = text.drop { "<" ~= $0 }.trimmed
    var (start, position, nesting) = (text.startIndex, text.startIndex, 0)
    var hasSeenText = false
    while position < text.endIndex, !isClosed {
      switch text[position] {
      case "<", "(", "{", "[": nesting += 1
      case ">" where nesting == 0, ";" where nesting == 0:
        if start == text.startIndex { readClass(text[..<position]) } else { readField(text[start..<position]) }
        (start, isClosed) = (position + 1, ">" ~= text[position])
      case ">", ")", "}", "]": nesting = max(nesting - 1, 0)
      case "'" where !hasSeenText && nesting == 0 && text[start..<position].hasSuffix(" text = "):
        hasSeenText = true
        position = Self.closingQuote(in: text[(position + 1)...]) ?? position
      default: break
      }
      position += 1
    }
    // An unquoted value, such as a placeholder, may have left a bracket open. Those follow the layer.
    if values["layer"] != nil, text.hasSuffix(">") { isClosed = true }
  }

  var isCutOff: Bool { !isClosed }

  subscript(key: String) -> Bytes? { values[key] }

  func says(_ key: String, _ value: String) -> Bool { values[key]?.elementsEqual(value.utf8) == true }

  var text: String? {
    guard let quoted = values["text"], quoted.hasPrefix("'"), quoted.hasSuffix("'") else { return nil }
    return quoted.dropFirst().dropLast().string.nonEmpty
  }

  private mutating func readClass(_ head: Bytes) {
    className = (head.before(":") ?? head.before(" 0x") ?? head).trimmed.string
  }

  private mutating func readField(_ field: Bytes) {
    let field = field.trimmed
    let key = field.prefix(while: \.isWordCharacter)
    let rest = field[key.endIndex...].trimmed
    guard rest.isEmpty || rest.hasPrefix("=") || rest.hasPrefix(":"), values[key.string] == nil else { return }
    values[key.string] = rest.dropFirst().trimmed
  }

  /// Quotes are not escaped, so the text ends at the first one that is followed by another field.
  private static func closingQuote(in text: Bytes) -> Int? {
    var rest = text
    while let end = rest.find("'; ") {
      rest = text[end.upperBound...]
      let key = rest.prefix(while: \.isWordCharacter)
      if !key.isEmpty, rest[key.endIndex...].hasPrefix(" = ") || key.string == "disabled" { return end.lowerBound }
    }
    return text.find("'>")?.lowerBound
  }
}
