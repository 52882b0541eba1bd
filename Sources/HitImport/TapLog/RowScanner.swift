import Foundation

/// Splits delimited text into rows, one at a time, without copying it.
struct RowScanner {
  private struct Cell {
    let range: Range<Int>
    let isQuoted: Bool
  }

  let delimiter: UInt8
  /// Where the current row starts.
  private(set) var line: Int
  /// Whether the text ended before the current row's line break.
  private(set) var isUnterminated: Bool = false
  private(set) var hasOpenQuote: Bool = false

  private let bytes: UnsafeRawBufferPointer
  private var position: Int
  private var nextLine: Int
  private var cells: [Cell] = []

  init(_ bytes: UnsafeRawBufferPointer, delimiter: UInt8, from position: Int = 0, line: Int = 1) {
    (self.bytes, self.delimiter, self.position, self.line, nextLine) = (bytes, delimiter, position, line, line)
  }

  var count: Int { cells.count }

  /// Whether the text ended inside quotes that were opened on its last line.
  var endsInQuotes: Bool { hasOpenQuote && nextLine == line }

  func isBlank(from column: Int = 0) -> Bool { cells.dropFirst(column).allSatisfy(\.range.isEmpty) }

  /// Without quotes and surrounding space; nil if it is empty or the row has no such column.
  subscript(column: Int?) -> String? {
    guard let column, column < cells.count, !cells[column].range.isEmpty else { return nil }
    let content = UnsafeRawBufferPointer(rebasing: bytes[cells[column].range])
    let text = String(decoding: content, as: UTF8.self)
    guard cells[column].isQuoted, content.contains(UInt8(ascii: "\"")) else { return text }
    return text.replacingOccurrences(of: "\"\"", with: "\"", options: .literal)
  }

  /// Moves to the next row; false at the end.
  mutating func advance() -> Bool {
    guard position < bytes.count else { return false }
    cells.removeAll(keepingCapacity: true)
    line = nextLine
    repeat { cells.append(scanCell()) } while take(delimiter)
    isUnterminated = !takeLineBreak()
    return true
  }

  private mutating func scanCell() -> Cell {
    while take(UInt8(ascii: " ")) {}
    let start = position
    let quoted = take(UInt8(ascii: "\"")) ? scanQuoted() : nil
    let afterQuotes = position
    while position < bytes.count, bytes[position] != delimiter, !bytes[position].isLineBreak { position += 1 }
    if let quoted, trimmed(afterQuotes..<position).isEmpty { return Cell(range: trimmed(quoted), isQuoted: true) }
    return Cell(range: trimmed(start..<position), isQuoted: false)
  }

  private mutating func scanQuoted() -> Range<Int> {
    let start = position
    while position < bytes.count {
      if take(UInt8(ascii: "\"")) {
        if !take(UInt8(ascii: "\"")) { return start..<position - 1 }
      } else if !takeLineBreak() {
        position += 1
      }
    }
    hasOpenQuote = true
    return start..<position
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard position < bytes.count, bytes[position] == byte else { return false }
    position += 1
    return true
  }

  private mutating func takeLineBreak() -> Bool {
    let (carriageReturn, lineFeed) = (take(0x0d), take(0x0a))
    if carriageReturn || lineFeed { nextLine += 1 }
    return carriageReturn || lineFeed
  }

  /// Spreadsheets also pad with the no-break space, C2 A0.
  private func trimmed(_ range: Range<Int>) -> Range<Int> {
    var (start, end) = (range.lowerBound, range.upperBound)
    func isNoBreakSpace(at index: Int) -> Bool { end - start > 1 && bytes[index] == 0xc2 && bytes[index + 1] == 0xa0 }
    while start < end, bytes[start].isSpace || isNoBreakSpace(at: start) { start += bytes[start].isSpace ? 1 : 2 }
    while start < end, bytes[end - 1].isSpace || isNoBreakSpace(at: end - 2) { end -= bytes[end - 1].isSpace ? 1 : 2 }
    return start..<end
  }
}
