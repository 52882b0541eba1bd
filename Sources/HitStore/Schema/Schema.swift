import HitCore

/// Tells a hitreplay database from any other, and brings it up to date.
struct Schema: Sendable {
  /// The schema's version is the number of these that have run.
  var migrations: [String] = embeddedMigrations

  /// "HitR".
  static let applicationID: Int = 0x4869_7452

  /// 0 for a database with nothing in it. A foreign or newer one is refused.
  func version(of connection: Connection) throws -> Int {
    let version = try connection.integer("PRAGMA user_version") ?? 0
    let application = try connection.integer("PRAGMA application_id")
    if version == 0, application == 0 {
      if try connection.integer("SELECT count(*) FROM sqlite_master") == 0 { return 0 }
      if let restored = try versionByColumns(of: connection) { return restored }
    }
    guard application == Self.applicationID, version > 0 else {
      throw Problem(
        "this is another program's SQLite database; name a hitreplay database, or a new file to import into")
    }
    guard version <= migrations.count else {
      throw Problem(
        "the database has schema version \(version), and this hitreplay reads up to \(migrations.count); "
          + "update hitreplay")
    }
    return version
  }

  /// A dump keeps neither number of the header, so a database that was restored from one is known by its tables.
  private func versionByColumns(of connection: Connection) throws -> Int? {
    func columns(of table: String?, in database: Connection) throws -> [String?] {
      try database.rows("SELECT name FROM pragma_table_info(?) ORDER BY cid", .text(table)) { try $0.text() }
    }
    let model = try Connection.temporary()
    var found: Int?
    for (index, migration) in migrations.enumerated() {
      try model.execute(migration)
      let tables = try model.rows("SELECT name FROM sqlite_master WHERE type = 'table'") { try $0.text() }
      if try tables.allSatisfy({ try columns(of: $0, in: model) == columns(of: $0, in: connection) }) {
        found = index + 1
      }
    }
    return found
  }

  /// Runs within the caller's transaction, so a migration that fails halfway leaves no trace.
  func migrate(_ connection: Connection, from version: Int) throws {
    for migration in migrations[version...] { try connection.execute(migration) }
    try connection.execute("PRAGMA application_id = \(Self.applicationID); PRAGMA user_version = \(migrations.count)")
  }
}
