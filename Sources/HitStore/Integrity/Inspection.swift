import HitCore

/// Looks for damage in a database that has just been opened, and decides whether its packed copies can be believed.
struct Inspection {
  let connection: Connection

  /// Up to this size, checking every page takes no time to speak of.
  private static let mostBytesFullyChecked: Int = 2 << 20

  /// The catalog of a database of the current schema. A large file whose seal is in force is believed as far as its
  /// checksums go, unless it is about to be written.
  func checkedCatalog(beforeWriting: Bool = false) throws -> Catalog {
    let pageCount = try connection.integer("PRAGMA page_count") ?? 0
    let pageSize = try connection.integer("PRAGMA page_size") ?? 0
    let isThorough = beforeWriting || pageCount * pageSize <= Self.mostBytesFullyChecked
    if isThorough { try checkPages() }
    // A dump may have been edited as text, and its packed copies come back as they were.
    let isRestored = try connection.integer("PRAGMA application_id") != Schema.applicationID
    guard !isRestored, let seal = try Seal(inForceIn: connection) else {
      if !isThorough { try checkPages() }
      return try Catalog(of: connection, usesCopies: false)
    }
    let catalog = try Catalog(of: connection, usesCopies: true)
    guard try catalog.checksum() == seal.checksum else {
      throw Problem.damaged("its list of scenes fails its checksum")
    }
    return catalog
  }

  /// Runs SQLite's own check of the file. Rows that break a constraint are left to the loader, which can say more.
  func checkPages() throws {
    try connection.execute("PRAGMA ignore_check_constraints = ON")
    let verdict = try connection.rows("PRAGMA integrity_check(1)") { try $0.text() }
    guard verdict == ["ok"] else { throw Problem.damaged("some of its pages were overwritten") }
  }
}
