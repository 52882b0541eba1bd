import HitCore

/// Sessions, and the list of each one's scenes.
struct SessionTable {
  /// A row of `scenes`.
  struct StoredScene {
    let id: Int
    let session: Int
    let snapshot: Int
    let header: SceneHeader

    fileprivate static let select: String = "SELECT id, session_id, snapshot_id, name, source, file FROM scenes"

    fileprivate init(row: inout Row) throws {
      id = try row.required("id")
      session = try row.required("session_id")
      snapshot = try row.required("snapshot_id")
      header = try SceneHeader(name: row.required("name"), source: row.required("source"), file: row.text())
    }
  }

  let connection: Connection

  private static let insertSession: String = insertion(into: "sessions", columns: SessionFields.columns.names)

  /// Returns its id.
  func add(_ session: Session) throws -> Int {
    var statement = try connection.statement(Self.insertSession)
    try SessionFields.write(session, to: &statement)
    try statement.run()
    return connection.lastInsertedID
  }

  /// Returns the scene's id.
  func addScene(_ header: SceneHeader, snapshot: Int, to session: Int) throws -> Int {
    try connection.insert(
      "INSERT INTO scenes (session_id, snapshot_id, name, source, file) VALUES (?, ?, ?, ?, ?)", .integer(session),
      .integer(snapshot), .text(header.name), .text(header.source.rawValue), .text(header.file))
  }

  /// In the order of their import.
  func all() throws -> [(id: Int, session: Session)] {
    try connection.rows("SELECT id, \(selection) FROM sessions ORDER BY id") { row in
      try (id: row.required("id"), session: SessionFields.read(from: &row))
    }
  }

  func session(withID id: Int) throws -> Session? {
    let query = "SELECT \(selection) FROM sessions WHERE id = ?"
    return try connection.rows(query, .integer(id)) { try SessionFields.read(from: &$0) }.first
  }

  /// The ids above `last` of the sessions that have the name and the device of this one, in order.
  func namesakes(of session: Session, after last: Int = 0) throws -> [Int] {
    try connection.integers(
      "SELECT id FROM sessions WHERE name = ? AND device IS ? AND id > ? ORDER BY id", .text(session.name),
      .text(session.device), .integer(last))
  }

  func firstNamesake(of session: Session) throws -> Int? {
    try connection.integer(
      "SELECT min(id) FROM sessions WHERE name = ? AND device IS ?", .text(session.name), .text(session.device))
  }

  /// In order.
  func scenes(of session: Int) throws -> [StoredScene] {
    try connection.rows(
      "\(StoredScene.select) WHERE session_id = ? ORDER BY id", .integer(session), read: StoredScene.init)
  }

  /// In order.
  func allScenes() throws -> [StoredScene] {
    try connection.rows("\(StoredScene.select) ORDER BY id", read: StoredScene.init)
  }

  /// With its scenes and their touches. Snapshots may be shared, and are left.
  func delete(_ session: Int) throws {
    for scene in try connection.integers("SELECT id FROM scenes WHERE session_id = ?", .integer(session)) {
      try TouchTable(connection: connection).deleteAll(of: scene)
    }
    try connection.run("DELETE FROM scenes WHERE session_id = ?", .integer(session))
    try connection.run("DELETE FROM sessions WHERE id = ?", .integer(session))
  }

  private var selection: String { SessionFields.columns.selection }
}
