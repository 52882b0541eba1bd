import Foundation
import HitCore

/// Reads touches from CSV, as scripts write it and as spreadsheets save it.
package enum TapLogReader {
  package static func read(_ data: Data, warn: (Problem) -> Void, each: (LoggedTouch) throws -> Void) throws {
    let text = try data.utf8Text()
    guard let header = TapLogHeader(in: Array(text.prefix(TapLogHeader.reach))[...]) else {
      throw Problem("a tap log needs a header that names its columns; add a first row such as x,y,hit", line: 1)
    }
    for warning in try header.validate() { warn(warning) }
    var decoder = RowDecoder(header)
    try text.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
      var row = RowScanner(
        bytes, delimiter: header.delimiter, from: header.line.text.startIndex, line: header.line.number)
      while row.advance() {
        if row.isBlank() || decoder.isHeader(row) { continue }
        if decoder.isCutOff(row) { return warn(Problem.cutOff.at(line: row.line)) }
        try each(decoder.touch(in: row))
      }
    }
  }
}

private struct RowDecoder {
  private let x: Int?
  private let y: Int?
  private let scene: Int?
  private let phase: Int?
  private let finger: Int?
  private let time: Int?
  private let hit: Int?
  /// Up to the last column with a name.
  private let namedWidth: Int
  private let width: Int
  private var style: NumberStyle

  init(_ header: TapLogHeader) {
    (x, y, scene, phase) = (header[.x], header[.y], header[.scene], header[.phase])
    (finger, time, hit) = (header[.finger], header[.time], header[.hit])
    (namedWidth, width) = ((header.names.lastIndex { !$0.isEmpty } ?? 0) + 1, header.names.count)
    style = NumberStyle(delimiter: header.delimiter)
  }

  /// Logs that were joined with `cat` repeat it.
  func isHeader(_ row: RowScanner) -> Bool {
    guard let name = row[x], name == "x" || name == "X" else { return false }
    return row[y]?.lowercased() == "y"
  }

  func isCutOff(_ row: RowScanner) -> Bool {
    row.endsInQuotes || (row.isUnterminated && row.count < namedWidth && !row.hasOpenQuote)
  }

  mutating func touch(in row: RowScanner) throws(Problem) -> LoggedTouch {
    do {
      try checkShape(of: row)
      var touch = Touch(at: try Vector(coordinate(row[x], .x), coordinate(row[y], .y)))
      if let text = row[phase] { touch.phase = try Self.phase(text) }
      if let text = row[finger] { touch.finger = try finger(text) }
      if let text = row[time] { touch.time = try style.number(text, in: .time) }
      return LoggedTouch(line: row.line, scene: row[scene], touch: touch, hit: row[hit].map(Self.answer))
    } catch {
      throw error.at(line: row.line)
    }
  }

  private func checkShape(of row: RowScanner) throws(Problem) {
    guard !row.hasOpenQuote else { throw Problem("a quote opens in this row and never closes; close or remove it") }
    // A stray comma has shifted the cells after it, and there is no telling which.
    guard row.count > width, "," ~= row.delimiter, !row.isBlank(from: width) else { return }
    let cells = (0..<min(row.count, 20)).map { row[$0] ?? "" }.joined(separator: ",")
    throw Problem(
      "the row \(cells.quoted) has \(row.count) cells and the header has \(width); "
        + "write decimals with a point, or put quotes around a value that holds a comma")
  }

  private mutating func coordinate(_ text: String?, _ column: TapLogHeader.Column) throws(Problem) -> Double {
    guard let text else { throw Problem("this row has no \(column); give it one, or remove the row") }
    return try style.number(text, in: column)
  }

  private mutating func finger(_ text: String) throws(Problem) -> Int {
    if let finger = Int(text) { return finger }
    if let finger = Int(exactly: try style.number(text, in: .finger)) { return finger }
    throw Problem("finger is \(text.quoted); number the fingers 0, 1, 2 and so on")
  }

  private static func phase(_ text: String) throws(Problem) -> Touch.Phase {
    if let phase = Touch.Phase(rawValue: text) ?? Touch.Phase(rawValue: text.lowercased()) { return phase }
    if text.lowercased() == "canceled" { return .cancelled }
    throw Problem("phase is \(text.quoted); use began, moved, ended or cancelled")
  }

  private static func answer(_ text: String) -> LoggedTouch.Answer {
    guard text.utf8.first == UInt8(ascii: "#") else { return .name(text) }
    if let index = Int(text.dropFirst()), index >= 0 { return .index(index) }
    return text.lowercased() == "#none" ? .noView : .name(text)
  }
}
