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

  /// The ids above `last` of the sessions of one recording, in order.
  func sessions(of recording: RecordingName, after last: Int = 0) throws -> [Int] {
    let query = "SELECT id, os FROM sessions WHERE name = ? AND device IS ? AND variant IS ? AND id > ? ORDER BY id"
    let rows = try connection.rows(
      query, .text(recording.session), .text(recording.device), .text(recording.variant), .integer(last)
    ) { row in try (id: row.required("id") as Int, os: row.text()) }
    return rows.filter { $0.os.map(RecordingName.majorVersion) == recording.system }.map(\.id)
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
    try connection.run("DELETE FROM runs WHERE session_id = ?", .integer(session))
    try connection.run("DELETE FROM sessions WHERE id = ?", .integer(session))
  }

  private var selection: String { SessionFields.columns.selection }
}
