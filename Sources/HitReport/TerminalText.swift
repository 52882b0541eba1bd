/// Lines for a terminal or a log. Whatever is added is made inert first, so only this type can add colour.
package struct TerminalText {
  package enum Style: String {
    case plain = ""
    case bold = "1"
    case dim = "2"
    case bad = "1;31"
    case good = "1;32"
    case warning = "33"
  }

  package private(set) var text: String = ""
  private let usesColor: Bool

  package init(usesColor: Bool) { self.usesColor = usesColor }

  package mutating func line(_ content: String = "", _ style: Style = .plain) { line([(content, style)]) }

  package mutating func line(_ parts: [(text: String, style: Style)]) {
    // GitHub's runner takes a line that starts with two colons for a command.
    let start = parts.map(\.text).joined().unicodeScalars.drop { $0.properties.isWhitespace }
    if start.starts(with: "::".unicodeScalars) { text += "\\" }
    for (content, style) in parts {
      text += usesColor && style != .plain ? "\u{1b}[\(style.rawValue)m\(content.inert)\u{1b}[0m" : content.inert
    }
    text += "\n"
  }
}
