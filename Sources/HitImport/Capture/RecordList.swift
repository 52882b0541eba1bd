import Foundation
import HitCore

/// A capture that is one JSON list, as the files of a baseline are. Its records are decoded one by one, so that
/// a message can name the line of each.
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

  func forEachRecord(_ body: (NumberedRecord) throws -> Void) throws {
    for object in outline.objects {
      guard let record = try? decoder.decode(DecodedRecord.self, from: Data(object.text)) else {
        throw syntaxProblem
      }
      try body((object.line, record))
    }
  }

  private var syntaxProblem: Problem {
    Problem(mergeConflictIn: text) ?? outline.syntaxProblem(by: decoder)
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
