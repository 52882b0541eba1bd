import Foundation
import HitCore
import HitDisk

// An import is one transaction: afterwards the database is wholly old or wholly new.

extension Database {
  /// Adds to `file` what `body` gives the importer, creating the file if need be. With `replacing`, other content
  /// under a known name takes the place of the old.
  package static func importing(
    into file: String, replacing: Bool = false, _ body: (Importer) throws -> Void
  ) throws -> ImportSummary {
    try ImportTransaction(file: file, replaces: replacing).run(body)
  }
}

/// Opens, migrates and commits around an `Importer`, and leaves no trace if anything fails.
struct ImportTransaction {
  let file: String
  var replaces: Bool = false
  var schema = Schema()

  func run(_ body: (Importer) throws -> Void) throws -> ImportSummary {
    try FileLock.holding(file) {
      guard FileStatus(of: file) == nil else { return try runOnFile(body) }
      do {
        // SQLite writes the header last. With one in place, the file is known for a database wherever this is killed.
        try blaming(file) { try createEmptyDatabase() }
        return try runOnFile(body)
      } catch {
        removeIfEmpty()
        throw error
      }
    }
  }

  private func createEmptyDatabase() throws {
    let connection = try Connection(path: file, mode: .create)
    try connection.beginWriting()
    if try schema.version(of: connection) == 0 { try connection.execute("PRAGMA user_version = 0") }
    try connection.execute("COMMIT")
  }

  /// No connection is open by then, which Apple's SQLite insists on.
  private func removeIfEmpty() {
    guard (try? schema.version(of: Connection(path: file, mode: .write))) == 0, let path = realpath(file, nil) else {
      return
    }
    unlink(path)
    free(path)
  }

  private func runOnFile(_ body: (Importer) throws -> Void) throws -> ImportSummary {
    let connection = try blaming(file) { try Connection(path: file, mode: .create) }
    do {
      return try run(on: connection, body)
    } catch {
      try? connection.execute("ROLLBACK")
      // After an I/O error SQLite has already ended the transaction, and restores the file on the next read.
      if connection.hasBegunWriting { _ = try? schema.version(of: connection) }
      throw error
    }
  }

  private func run(on connection: Connection, _ body: (Importer) throws -> Void) throws -> ImportSummary {
    let importer = try blaming(file) {
      try connection.beginWriting()
      // Read under the lock: a rival may have made the tables while this import waited.
      let version = try schema.version(of: connection)
      if version > 0 { try dropDoubtfulCopies(from: connection, schemaVersion: version) }
      try schema.migrate(connection, from: version)
      return try Importer(connection, file: file, replaces: replaces)
    }
    try body(importer)
    return try blaming(file) {
      try importer.finish()
      try Seal.renew(in: connection)
      try connection.execute("COMMIT")
      if importer.compactsAfterwards { try connection.execute("VACUUM") }
      return importer.summary
    }
  }

  /// Deletes the packed copies unless the seal vouches for them. It refuses a damaged file, for which the new seal would vouch.
  private func dropDoubtfulCopies(from connection: Connection, schemaVersion: Int) throws {
    let inspection = Inspection(connection: connection)
    connection.disableTriggers()
    if schemaVersion < schema.migrations.count {
      try inspection.checkPages()
    } else if try inspection.checkedCatalog(beforeWriting: true).usesCopies {
      return
    }
    try connection.execute("DELETE FROM packed_views; DELETE FROM packed_touches")
  }
}
