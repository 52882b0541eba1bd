/// What an import leaves so that a reader can tell damage from an edit: SQLite counts every edit in the file's header,
/// with triggers on or off, and damage is counted nowhere.
struct Seal {
  /// Of the `Catalog`.
  let checksum: Int

  /// Nil if there is none, or if anything has written to the file since it was made.
  init?(inForceIn connection: Connection) throws {
    // A backup starts the change counter afresh, and the cookie tells it from its original.
    let checksum = try connection.integer(
      "SELECT checksum FROM seal WHERE change_counter = ? AND schema_cookie = ?", .integer(connection.changeCounter()),
      .integer(connection.integer("PRAGMA schema_version")))
    guard let checksum else { return nil }
    self.checksum = checksum
  }

  /// The last thing that an import writes. Its commit adds one to the change counter.
  static func renew(in connection: Connection) throws {
    try connection.execute("DELETE FROM seal")
    guard let counter = try connection.changeCounter() else { return }
    let catalog = try Catalog(of: connection, usesCopies: true)
    try connection.run(
      "INSERT INTO seal VALUES (?, ?, ?)", .integer(counter + 1), .integer(connection.integer("PRAGMA schema_version")),
      .integer(catalog.checksum()))
  }
}
