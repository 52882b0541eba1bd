import Foundation
import HitCore

/// An import is one transaction: afterwards the database is wholly old or wholly new.
extension Database {
  /// Adds to `file` what `body` gives the importer, creating the file if need be.
  package static func importing(
    into file: String, options: ImportOptions, _ body: (Importer) throws -> Void
  ) throws -> ImportSummary {
    try importing(into: file, schema: Schema(), options: options, body)
  }

  /// The same import, into a database that vanishes afterwards. This is how files are read without importing them.
  package static func temporary(options: ImportOptions, _ body: (Importer) throws -> Void) throws -> Database {
    let name = "temporary storage"
    let connection = try blaming(name) { try begin(path: "") }
    _ = try fill(connection, file: name, schema: Schema(), options: options, body)
    return try Database(connection, file: name)
  }

  static func importing(
    into file: String, schema: Schema, options: ImportOptions, _ body: (Importer) throws -> Void
  ) throws -> ImportSummary {
    let path = URL(fileURLWithPath: file).path
    let existed = FileManager.default.fileExists(atPath: path)
    var connection = try blaming(file) { try begin(path: path) }
    // A rival that created the file and failed has removed it again.
    while connection.hasMoved { connection = try blaming(file) { try begin(path: path) } }
    let isNew = try blaming(file) { try schema.version(of: connection) == 0 } && !existed
    do {
      return try fill(connection, file: file, schema: schema, options: options, body)
    } catch {
      // While the lock is still held, so that no rival writes into a file that is about to go.
      if isNew { try? FileManager.default.removeItem(atPath: path) }
      // After an I/O error SQLite has already ended the transaction, and restores the file on the next read.
      try? connection.execute("ROLLBACK")
      if !isNew { _ = try? schema.version(of: connection) }
      throw error
    }
  }

  private static func begin(path: String) throws -> Connection {
    let connection = try Connection(path: path, mode: .create)
    // What is deleted is overwritten, so that labels do not outlive `--replace --redact`.
    try connection.execute("PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE")
    return connection
  }

  private static func fill(
    _ connection: Connection, file: String, schema: Schema, options: ImportOptions, _ body: (Importer) throws -> Void
  ) throws -> ImportSummary {
    let importer = try blaming(file) {
      // Read under the lock: a rival may have made the tables while this import waited.
      let version = try schema.version(of: connection)
      try Schema.checkPages(of: connection)
      try schema.migrate(connection, from: version)
      return try Importer(connection, file: file, options: options)
    }
    try body(importer)
    return try blaming(file) {
      try importer.finish()
      try connection.execute("COMMIT")
      return importer.summary
    }
  }
}

package struct ImportOptions: Sendable {
  /// Works out `computed` for taps that lack it.
  package var implementation: Implementation
  /// Other content under a known name takes the place of the old.
  package var replaces: Bool
  package var dropsLabels: Bool

  package init(implementation: Implementation = Implementation(), replaces: Bool = false, dropsLabels: Bool = false) {
    (self.implementation, self.replaces, self.dropsLabels) = (implementation, replaces, dropsLabels)
  }
}

package struct ImportSummary: Sendable {
  package var sessions: Int = 0
  package var scenes: Int = 0
  package var taps: Int = 0
  package var observedTaps: Int = 0
  /// Observed taps for which the model gives the same view.
  package var reproducedTaps: Int = 0
  package var matchedRules: Set<Int> = []
  /// What was already there, was replaced, or was added beside a namesake.
  package var notes: [String] = []
}
