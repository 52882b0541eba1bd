import HitCore

/// The row that names a tap log's columns.
struct TapLogHeader {
  enum Column: String, CaseIterable {
    case x, y, scene, phase, finger, time, hit
  }

  let line: Line
  let delimiter: UInt8
  /// In lower case; empty for a column without a name.
  let names: [String]

  /// How far into a file the header may stand.
  static let reach: Int = 64 << 10

  /// The first row that names both x and y; failing that, the first that comes close, to say what it lacks.
  init?(in text: Bytes) {
    var delimiters = Array(",;\t".utf8)
    var nearMiss: TapLogHeader?
    for line in Lines(text).prefix(200) {
      if let declared = Self.declaredDelimiter(in: line.text) { delimiters = [declared] }
      for delimiter in delimiters {
        let header = TapLogHeader(line: line, delimiter: delimiter)
        if header.hasPoint {
          self = header
          return
        }
        if header.knownCount > nearMiss?.knownCount ?? 0 { nearMiss = header }
      }
    }
    guard let nearMiss else { return nil }
    self = nearMiss
  }

  private init(line: Line, delimiter: UInt8) {
    (self.line, self.delimiter) = (line, delimiter)
    names = line.text.withUnsafeBytes { bytes in
      var row = RowScanner(bytes, delimiter: delimiter)
      return row.advance() ? (0..<row.count).map { row[$0]?.lowercased() ?? "" } : []
    }
  }

  /// Excel's `sep=;`.
  private static func declaredDelimiter(in line: Bytes) -> UInt8? {
    let line = line.drop { "\"" ~= $0 }
    return line.prefix(4).string.lowercased() == "sep=" ? line.dropFirst(4).first : nil
  }

  subscript(column: Column) -> Int? { names.firstIndex(of: column.rawValue) }

  var hasPoint: Bool { self[.x] != nil && self[.y] != nil }
  private var knownCount: Int { Column.allCases.count { self[$0] != nil } }

  /// Whether it tells of taps, and not of any other table with an x and a y.
  var isDistinctive: Bool {
    let hasOnlyOurs = names.allSatisfy { $0.isEmpty || Column(rawValue: $0) != nil }
    return hasPoint && (hasOnlyOurs || [.scene, .phase, .finger, .hit].contains { self[$0] != nil })
  }

  /// Throws what rules out reading the rows, and returns what only looks like a slip.
  func validate() throws(Problem) -> [Problem] {
    if let missing = [Column.x, .y].first(where: { self[$0] == nil }) {
      throw Problem(
        "the header \(line.text.string.quoted) has no column \"\(missing)\"; a tap log needs x and y, in points",
        line: line.number)
    }
    if let twin = Column.allCases.first(where: { self[$0] != names.lastIndex(of: $0.rawValue) }) {
      throw Problem("two columns are named \"\(twin)\"; rename or remove one", line: line.number)
    }
    return Column.allCases.filter { self[$0] == nil }.compactMap { column in
      names.first { Column(rawValue: $0) == nil && Spelling.nearest(to: $0, in: [column.rawValue]) != nil }
        .map { Problem("the column \($0.quoted) is passed over; did you mean \"\(column)\"?", line: line.number) }
    }
  }
}
