import Foundation
import HitCore

/// A database open for reading. It holds a read lock for as long as it lives, so it never sees half an import.
/// Threads take turns at the connection, and decode what they read outside the lock.
package final class Database: @unchecked Sendable {
  private let connection: Connection
  private let file: String
  private let lock: NSLock = NSLock()
  private let usesPackedCopies: Bool

  /// Up to this size every page is checked on opening. Beyond it, only what is read is, by checksums.
  private static let largestFullyChecked: Int = 2 << 20

  /// Changes no byte of the file, except to undo an import that was killed.
  package convenience init(readingFile path: String, shownAs file: String? = nil) throws {
    try self.init(readingFile: path, shownAs: file ?? path, schema: Schema())
  }

  convenience init(readingFile path: String, shownAs file: String, schema: Schema) throws {
    let connection = try blaming(file) {
      let (connection, version) = try Self.openRecovering(path, schema: schema)
      guard version > 0 else { throw Problem("the database is empty; import a capture into it") }
      let pages = try connection.integers("PRAGMA page_count") + connection.integers("PRAGMA page_size")
      if pages.reduce(1, *) <= Self.largestFullyChecked { try Schema.checkPages(of: connection) }
      guard version < schema.migrations.count else { return connection }
      let copy = try Connection(path: "", mode: .create)
      try connection.copy(into: copy)
      try schema.migrate(copy, from: version)
      return copy
    }
    try self.init(connection, file: file)
  }

  init(_ connection: Connection, file: String) throws {
    (self.connection, self.file) = (connection, file)
    usesPackedCopies = try blaming(file) { try Schema.guardsPackedCopies(connection) }
  }

  private static func openRecovering(_ file: String, schema: Schema) throws -> (Connection, version: Int) {
    func open(_ mode: Connection.Mode) throws -> (Connection, version: Int) {
      let connection = try Connection(path: URL(fileURLWithPath: file).path, mode: mode)
      try connection.execute("BEGIN")
      return (connection, try schema.version(of: connection))
    }
    do {
      return try open(.read)
    } catch let error as SQLiteError where error.needsRollback {
      // SQLite rolls a journal back when a connection that may write first reads.
      do { _ = try open(.write) } catch is SQLiteError { throw error }
      return try open(.read)
    }
  }

  /// Session by session, in the order of their import.
  package func scenes() throws -> [RecordedScene] {
    let query = """
      SELECT scenes.id, snapshot_id, session_id, sessions.name, app, build, device, os, scenes.name, source, file
      FROM scenes JOIN sessions ON sessions.id = session_id ORDER BY session_id, scenes.id
      """
    return try reading {
      try connection.rows(query) { row in
        let (id, snapshot, number) = try (row.integer() ?? 0, row.integer() ?? 0, row.integer() ?? 0)
        let session = try Session(
          name: row.text() ?? "", app: row.text(), build: row.text(), device: row.text(), os: row.text())
        let header = try SceneHeader(name: row.text() ?? "", source: row.choice("source") ?? .capture, file: row.text())
        return RecordedScene(
          session: session, sessionNumber: number, header: header, load: { try self.load(snapshot: snapshot) },
          readTouches: { try self.readTouches(of: id, $0) })
      }
    }
  }

  private func load(snapshot: Int) throws -> Scene {
    let table = SnapshotTable(connection: connection)
    guard usesPackedCopies, let copy = try reading({ try table.packedCopy(of: snapshot) }) else {
      return try reading { try table.loadRows(of: snapshot) }
    }
    return try blaming(file) { try Scene(packed: copy.verifiedBytes()) }
  }

  private func readTouches(of scene: Int, _ batch: ([Touch]) throws -> Void) throws {
    let table = TouchTable(connection: connection)
    let parts = usesPackedCopies ? try reading { try table.packedParts(of: scene) } : []
    for part in parts {
      let copy = try reading { try table.packedCopy(part: part) }
      try batch(blaming(file) { try TouchFields.unpack(copy.verifiedBytes()) })
    }
    guard parts.isEmpty else { return }
    var last: TouchTable.StoredTouch?
    while case let rows = try reading({ try table.rows(of: scene, after: last) }), !rows.isEmpty {
      try batch(rows.map(\.touch))
      last = rows.last
    }
  }

  private func reading<Value>(_ body: () throws -> Value) throws -> Value {
    try lock.withLock { try blaming(file, body) }
  }
}
