import HitCore

/// The touches of scenes: their rows, and the packed copies of those. A scene has copies of all its rows or none.
struct TouchTable {
  let connection: Connection

  /// The most touches that are packed together or loaded at once.
  static let batchSize: Int = 8192
  /// 80 rows of 12 values stay within the 999 parameters that every build of SQLite allows.
  private static let rowsInStatement: Int = 80
  private static let columns: String = TouchFields.columns.joined(separator: ", ")
  private static let insertOne: String = insert(rows: 1)
  private static let insertMany: String = insert(rows: rowsInStatement)
  private static let select: String =
    "SELECT position, tap_log_id, \(columns) FROM touches WHERE scene_id = ? AND position >= ? ORDER BY position LIMIT ?"

  private static func insert(rows: Int) -> String {
    let row = "(?, ?, ?\(String(repeating: ", ?", count: TouchFields.columns.count)))"
    // The whole import is rolled back on failure, so a statement need not keep a journal of its own.
    return "INSERT OR ROLLBACK INTO touches (scene_id, position, tap_log_id, \(columns)) VALUES "
      + Array(repeating: row, count: rows).joined(separator: ", ")
  }

  struct StoredTouch {
    let position: Int
    let tapLog: Int?
    let touch: Touch
  }

  func append(_ touches: [Touch], to scene: Int, tapLog: Int?) throws {
    let last = try connection.integers("SELECT max(position) FROM touches WHERE scene_id = ?", .integer(scene)).first
    guard last ?? 0 < Int.max - touches.count else { throw Problem.damaged("a touch has an impossible position") }
    let first = (last ?? -1) + 1
    var done = 0
    while done < touches.count {
      let rows = touches.count - done >= Self.rowsInStatement ? Self.rowsInStatement : 1
      var statement = try connection.statement(rows == 1 ? Self.insertOne : Self.insertMany)
      for index in done..<done + rows {
        statement.put(scene)
        statement.put(first + index)
        statement.put(tapLog)
        TouchFields.write(touches[index], to: &statement)
      }
      try statement.run()
      done += rows
    }
    for start in stride(from: 0, to: touches.count, by: Self.batchSize) {
      try pack(touches[start...].prefix(Self.batchSize), of: scene, from: first + start)
    }
  }

  /// In order.
  func packedParts(of scene: Int) throws -> [Int] {
    try connection.integers(
      "SELECT rowid FROM packed_touches WHERE scene_id = ? ORDER BY first_position", .integer(scene))
  }

  func packedCopy(part: Int) throws -> PackedCopy {
    let copies = try connection.rows("SELECT checksum, bytes FROM packed_touches WHERE rowid = ?", .integer(part)) {
      try PackedCopy(row: &$0)
    }
    guard let copy = copies.first else { throw Problem.damaged("an index names a row that is not there") }
    return copy
  }

  /// The batch of rows that follows `previous`, or the first.
  func rows(of scene: Int, after previous: StoredTouch?) throws -> [StoredTouch] {
    guard previous?.position != Int.max else { return [] }
    let start = previous.map { $0.position + 1 } ?? Int.min
    do {
      return try connection.rows(Self.select, .integer(scene), .integer(start), .integer(Self.batchSize)) { row in
        try StoredTouch(position: row.integer() ?? .max, tapLog: row.integer(), touch: TouchFields.read(from: &row))
      }
    } catch let problem as Problem {
      throw Problem("the touches with scene_id \(scene) make no sense: \(problem.message)")
    }
  }

  func forEachBatchOfRows(of scene: Int, _ body: ([StoredTouch]) throws -> Void) throws {
    var batch = try rows(of: scene, after: nil)
    while !batch.isEmpty {
      try body(batch)
      batch = try rows(of: scene, after: batch.last)
    }
  }

  /// Packs the scenes whose touches were edited.
  func repack() throws {
    for scene in try connection.integers("SELECT id FROM scenes WHERE id NOT IN (SELECT scene_id FROM packed_touches)")
    {
      try repack(scene: scene)
    }
  }

  func repack(scene: Int) throws {
    try connection.run("DELETE FROM packed_touches WHERE scene_id = ?", .integer(scene))
    try forEachBatchOfRows(of: scene) { try pack($0.lazy.map(\.touch), of: scene, from: $0.first?.position ?? 0) }
  }

  func deleteAll(of scene: Int) throws {
    try connection.run("DELETE FROM touches WHERE scene_id = ?", .integer(scene))
    try connection.run("DELETE FROM packed_touches WHERE scene_id = ?", .integer(scene))
  }

  private func pack(_ touches: some Sequence<Touch>, of scene: Int, from position: Int) throws {
    let copy = PackedCopy(TouchFields.pack(touches))
    try connection.run(
      "INSERT INTO packed_touches VALUES (?, ?, ?, ?)", .integer(scene), .integer(position), .integer(copy.checksum),
      copy.blob)
  }
}
