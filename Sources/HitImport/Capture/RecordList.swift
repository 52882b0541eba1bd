import Foundation
import HitCore

/// A capture that is one JSON list, as the files of a baseline are. Its records are decoded one by one, and without
/// their line breaks, so that a scene is known again in the one line that a recorder writes.
struct RecordList {
  private let text: Data
  private let outline: JSONOutline
  private let decoder = JSONDecoder()

  init(_ data: Data) throws {
    text = try data.utf8Text()
    outline = JSONOutline(text, depth: 1)
    guard let items = try? decoder.decode([DecodedRecord].self, from: outline.withEmptyObjects) else {
      throw syntaxProblem
    }
    guard items.count == outline.objects.count else {
      throw Problem("each item of a capture must be an object, {…}", line: 1)
    }
  }

  func forEachRecord(memo: RecordMemo?, _ body: (NumberedRecord) throws -> Void) throws {
    for object in outline.objects {
      guard let record = DecodedRecord(json: Self.onOneLine(object.text), decoder: decoder, memo: memo) else {
        throw syntaxProblem
      }
      try body((object.line, record))
    }
  }

  private var syntaxProblem: Problem {
    Problem(mergeConflictIn: text) ?? outline.syntaxProblem(by: decoder)
  }

  /// A line that ends in anything but a bracket or a comma keeps its break, which may part two numbers.
  private static func onOneLine(_ text: Bytes) -> Data {
    var joined: [UInt8] = []
    joined.reserveCapacity(text.count)
    var rest = text
    while !rest.isEmpty {
      let line = rest[..<(rest.firstIndex(of: .lineFeed) ?? rest.endIndex)]
      if let last = joined.last, !last.isOne(of: "[]{},") { joined.append(.lineFeed) }
      joined.append(contentsOf: line.trimmed)
      rest = rest[line.endIndex...].dropFirst()
    }
    return Data(joined)
  }
}

extension Problem {
  static let mergeConflict = Problem("a merge left a conflict here")

  /// Nil if the text has no conflict marker.
  package init?(mergeConflictIn text: Data) {
    let lines = Bytes(text).split(separator: .lineFeed, omittingEmptySubsequences: false)
    guard let marker = lines.firstIndex(where: { $0.hasPrefix("<<<<<<< ") }) else { return nil }
    self = Self.mergeConflict.at(line: marker + 1)
  }
}
