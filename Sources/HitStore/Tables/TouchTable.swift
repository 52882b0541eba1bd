import HitCore

/// The touches of scenes: their rows, and the packed copies of those. A scene has copies of all its rows or none.
struct TouchTable {
  /// A row of `touches`.
  struct StoredTouch {
    let position: Int
    let tapLog: Int?
    let touch: Touch
  }

  let connection: Connection

  /// The most touches that are packed together or loaded at once.
  static let batchSize: Int = 8192
  private static let columns: [String] = ["scene_id", "position", "tap_log_id"] + TouchFields.columns.names
  /// Every build of SQLite allows a statement 999 parameters.
  private static let rowsInStatement: Int = 999 / columns.count
  private static let insertOne: String = insertion(into: "touches", columns: columns)
  private static let insertMany: String = insertion(into: "touches", columns: columns, rows: rowsInStatement)

  // MARK: Writing

  /// A new scene's touches have the positions 0, 1, 2 and so on.
  func append(_ touches: [Touch], to scene: Int, tapLog: Int?) throws {
    let first = try nextPosition(in: scene, withRoomFor: touches.count)
    var done = 0
    while done < touches.count {
      let hasMany = touches.count - done >= Self.rowsInStatement
      let end = done + (hasMany ? Self.rowsInStatement : 1)
      var statement = try connection.statement(hasMany ? Self.insertMany : Self.insertOne)
      for index in done..<end {
        statement.put(scene)
        statement.put(first + index)
        statement.put(.integer(tapLog))
        try TouchFields.write(touches[index], to: &statement)
      }
      try statement.run()
      done = end
    }
    for start in stride(from: 0, to: touches.count, by: Self.batchSize) {
      try pack(touches[start...].prefix(Self.batchSize), of: scene, from: first + start)
    }
  }

  /// Changes only the row. The caller repacks the scene, once for all its outcomes.
  func setOutcome(_ outcome: Outcome, at position: Int, of scene: Int) throws {
    var statement = try connection.statement("UPDATE touches SET outcome = ? WHERE scene_id = ? AND position = ?")
    try Outcome.Handle(outcome).write(to: &statement)
    statement.put(scene)
    statement.put(position)
    try statement.run()
  }

  func delete(fromTapLogs logs: [Int], of scene: Int) throws {
    for log in logs {
      try connection.run("DELETE FROM touches WHERE scene_id = ? AND tap_log_id = ?", .integer(scene), .integer(log))
    }
    try repack(scene: scene)
  }

  /// Appends the touches that tap logs gave one scene to another.
  func copyLogged(from scene: Int, to heir: Int) throws {
    try forEachBatchOfRows(of: scene) { rows in
      for (log, rows) in Dictionary(grouping: rows, by: \.tapLog).sorted(by: { $0.key ?? 0 < $1.key ?? 0 })
      where log != nil {
        try append(rows.map(\.touch), to: heir, tapLog: log)
      }
    }
  }

  func deleteAll(of scene: Int) throws {
    try connection.run("DELETE FROM touches WHERE scene_id = ?", .integer(scene))
    try connection.run("DELETE FROM packed_touches WHERE scene_id = ?", .integer(scene))
  }

  private func nextPosition(in scene: Int, withRoomFor count: Int) throws -> Int {
    let query = "SELECT max(position) FROM touches WHERE scene_id = ?"
    guard let last = try connection.integer(query, .integer(scene)) else { return 0 }
    guard last < Int.max - count else { throw Problem.damaged("a touch has an impossible position") }
    return last + 1
  }

  // MARK: Reading rows

  /// The batch of rows that follows `previous`, or the first.
  func rows(of scene: Int, after previous: StoredTouch?) throws -> [StoredTouch] {
    guard previous?.position != Int.max else { return [] }
    let start = previous.map { $0.position + 1 } ?? Int.min
    let query = """
      SELECT position, tap_log_id, \(TouchFields.columns.selection) FROM touches
      WHERE scene_id = ? AND position >= ? ORDER BY position LIMIT ?
      """
    do {
      return try connection.rows(query, .integer(scene), .integer(start), .integer(Self.batchSize)) { row in
        try StoredTouch(position: row.required("position"), tapLog: row.integer(), touch: TouchFields.read(from: &row))
      }
    } catch let problem as Problem {
      throw Problem("the touches with scene_id \(scene) make no sense: \(problem.message)")
    }
  }

  /// How many of a scene's touches came from tap logs.
  func countLogged(of scene: Int) throws -> Int {
    guard try connection.integer("SELECT 1 FROM tap_logs LIMIT 1") != nil else { return 0 }
    return try connection.integer("SELECT count(tap_log_id) FROM touches WHERE scene_id = ?", .integer(scene)) ?? 0
  }

  /// No batch is empty.
  func forEachBatchOfRows(of scene: Int, _ body: ([StoredTouch]) throws -> Void) throws {
    var batch = try rows(of: scene, after: nil)
    while let last = batch.last {
      try body(batch)
      batch = try rows(of: scene, after: last)
    }
  }

  // MARK: Packed copies

  /// By scene, each one's in order. A scene's are always written in order, so their row ids are in order too.
  func copies() throws -> [Int: [PackedCopy.Entry]] {
    var copies: [Int: [PackedCopy.Entry]] = [:]
    try connection.forEachRow("SELECT scene_id, rowid, checksum FROM packed_touches ORDER BY rowid", []) { row in
      let scene: Int = try row.required("scene_id")
      let entry = try PackedCopy.Entry(rowID: row.required("rowid"), checksum: row.required("checksum"))
      copies[scene, default: []].append(entry)
    }
    return copies
  }

  func packedCopy(_ entry: PackedCopy.Entry) throws -> PackedCopy {
    try PackedCopy(entry, in: "packed_touches", on: connection)
  }

  /// Rows have no checksum, so whoever relies on them while there are copies calls this first.
  func compareCopiesWithRows(of scene: Int) throws {
    var ofCopies = Digest()
    let query = "SELECT checksum, bytes FROM packed_touches WHERE scene_id = ? ORDER BY first_position"
    try connection.forEachRow(query, [.integer(scene)]) { row in
      for touch in try TouchFields.unpack(PackedCopy(row: &row).verifiedBytes()) {
        try TouchFields.write(touch, to: &ofCopies)
      }
    }
    let hasCopies = ofCopies != Digest()
    guard hasCopies else { return }
    var ofRows = Digest()
    try forEachBatchOfRows(of: scene) { rows in
      for row in rows { try TouchFields.write(row.touch, to: &ofRows) }
    }
    guard ofRows == ofCopies else { throw Problem.rowsDifferFromCopy }
  }

  /// Packs the scenes whose touches were edited or migrated.
  func packWhatIsMissing() throws {
    let unpacked = "SELECT id FROM scenes WHERE id NOT IN (SELECT scene_id FROM packed_touches)"
    for scene in try connection.integers(unpacked) { try repack(scene: scene) }
  }

  func repack(scene: Int) throws {
    try connection.run("DELETE FROM packed_touches WHERE scene_id = ?", .integer(scene))
    try forEachBatchOfRows(of: scene) { rows in
      try pack(rows.lazy.map(\.touch), of: scene, from: rows[0].position)
    }
  }

  private func pack(_ touches: some Sequence<Touch>, of scene: Int, from position: Int) throws {
    let copy = PackedCopy(try TouchFields.pack(touches))
    try connection.run(
      "INSERT INTO packed_touches VALUES (?, ?, ?, ?)", .integer(scene), .integer(position), .integer(copy.checksum),
      copy.blob)
  }
}
