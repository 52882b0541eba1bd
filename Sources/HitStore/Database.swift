import Foundation
import HitCore

/// A database open for reading. It holds a read lock for as long as it lives, so it never sees half an import.
/// Threads take turns at the connection, and decode what they read outside the lock.
///
///     for recorded in try Database(readingFile: "baseline.db").scenes() { let scene = try recorded.load() }
package final class Database: @unchecked Sendable {
  private let catalog: Catalog
  private let snapshots: SnapshotTable
  private let touches: TouchTable
  private let file: String
  private let lock = NSLock()

  /// Changes no byte of the file, except to undo an import that was killed. An older schema is read from a
  /// temporary copy that has been migrated.
  package convenience init(readingFile path: String, shownAs file: String? = nil) throws {
    try self.init(readingFile: path, shownAs: file ?? path, schema: Schema())
  }

  /// Reads a copy in temporary storage, so that the file is closed again, and may be deleted, when this returns.
  package convenience init(copyingFile path: String, shownAs file: String) throws {
    try self.init(readingFile: path, shownAs: file, schema: Schema(), copies: true)
  }

  convenience init(readingFile path: String, shownAs file: String, schema: Schema, copies: Bool = false) throws {
    var connection = try blaming(file) { try Self.openRecovering(path, schema: schema) }
    let version = try blaming(file) { try schema.version(of: connection) }
    guard version > 0 else { throw Problem("the database is empty; import a capture into it", file: file) }
    let catalog = try blaming(file) {
      let inspection = Inspection(connection: connection)
      if version == schema.migrations.count {
        let catalog = try inspection.checkedCatalog()
        if copies { connection = try connection.temporaryCopy() }
        return catalog
      }
      try inspection.checkPages()
      connection = try connection.temporaryCopy()
      connection.disableTriggers()
      try schema.migrate(connection, from: version)
      return try Catalog(of: connection, usesCopies: false)
    }
    self.init(connection, catalog: catalog, file: file)
  }

  init(_ connection: Connection, catalog: Catalog, file: String) {
    self.catalog = catalog
    snapshots = SnapshotTable(connection: connection)
    touches = TouchTable(connection: connection)
    self.file = file
  }

  // MARK: Opening

  private static func openRecovering(_ path: String, schema: Schema) throws -> Connection {
    func open(_ mode: Connection.Mode) throws -> Connection {
      let connection = try Connection(path: path, mode: mode)
      try connection.execute("BEGIN")
      // The first read takes the lock.
      _ = try schema.version(of: connection)
      return connection
    }
    do {
      return try open(.read)
    } catch let interrupted as SQLiteError where interrupted.needsRollback {
      do {
        // SQLite rolls a journal back when a connection that may write first reads.
        _ = try open(.write)
      } catch is SQLiteError {
        throw interrupted
      }
      return try open(.read)
    }
  }

  // MARK: Reading

  package func archive() throws -> Archive { Archive(scenes: try scenes(), builds: catalog.builds) }

  /// Session by session, in the order of their import.
  package func scenes() throws -> [RecordedScene] {
    let scenesBySession = Dictionary(grouping: catalog.scenes, by: \.session)
    return catalog.sessions.flatMap { number, session in
      scenesBySession[number, default: []].map { stored in
        var recorded = RecordedScene(
          session: session, sessionNumber: number, header: stored.header,
          load: { try self.load(snapshot: stored.snapshot) },
          readTouches: { try self.readTouches(of: stored.id, $0) })
        recorded.countLoggedTouches = { try self.reading { try self.touches.countLogged(of: stored.id) } }
        return recorded
      }
    }
  }

  private func load(snapshot: Int) throws -> Scene {
    guard let entry = catalog.viewCopies[snapshot] else { return try reading { try snapshots.loadRows(of: snapshot) } }
    let copy = try reading { try snapshots.packedCopy(entry) }
    return try blaming(file) { try Scene(packed: copy.verifiedBytes()) }
  }

  private func readTouches(of scene: Int, _ batch: ([Touch]) throws -> Void) throws {
    guard let entries = catalog.touchCopies[scene] else {
      if !catalog.usesCopies { try readRowsOfTouches(of: scene, batch) }
      return
    }
    for entry in entries {
      let copy = try reading { try touches.packedCopy(entry) }
      try batch(blaming(file) { try TouchFields.unpack(copy.verifiedBytes()) })
    }
  }

  private func readRowsOfTouches(of scene: Int, _ batch: ([Touch]) throws -> Void) throws {
    var rows = try reading { try touches.rows(of: scene, after: nil) }
    while let last = rows.last {
      try batch(rows.map(\.touch))
      rows = try reading { try touches.rows(of: scene, after: last) }
    }
  }

  private func reading<Value>(_ body: () throws -> Value) throws -> Value {
    try lock.withLock { try blaming(file, body) }
  }
}
