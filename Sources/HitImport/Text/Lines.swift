struct Line {
  let number: Int
  /// Without its line break.
  let text: Bytes
}

/// The lines of a text, whether they end in LF, CRLF or CR.
struct Lines: Sequence, IteratorProtocol {
  private var rest: Bytes
  private var number: Int = 0

  init(_ text: Bytes) { rest = text }

  mutating func next() -> Line? {
    guard !rest.isEmpty else { return nil }
    let text = rest.prefix { !$0.isLineBreak }
    rest = rest[text.endIndex...]
    rest = rest.dropFirst(rest.hasPrefix("\r\n") ? 2 : 1)
    number += 1
    return Line(number: number, text: text)
  }
}

/// Text cut at the lines that open an entry. An entry runs on to the next, since its strings may hold line breaks.
struct Entries<Opening>: Sequence, IteratorProtocol {
  struct Entry {
    let opening: Opening
    let line: Int
    let text: Bytes
    let isLast: Bool
  }

  private let text: Bytes
  private let open: (Bytes) -> Opening?
  private var lines: Lines
  private var upcoming: (opening: Opening, line: Line)?

  init(in text: Bytes, openedBy open: @escaping (Bytes) -> Opening?) {
    (self.text, self.open, lines) = (text, open, Lines(text))
    advance()
  }

  mutating func next() -> Entry? {
    guard let (opening, line) = upcoming else { return nil }
    advance()
    let end = upcoming?.line.text.startIndex ?? text.endIndex
    return Entry(opening: opening, line: line.number, text: text[line.text.startIndex..<end], isLast: upcoming == nil)
  }

  private mutating func advance() {
    upcoming = nil
    while upcoming == nil, let line = lines.next() { upcoming = open(line.text).map { ($0, line) } }
  }
}
