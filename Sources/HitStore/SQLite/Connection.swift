import CHitSQLite

/// One SQLite connection, set up for a file that may come from a stranger. One thread uses it at a time.
final class Connection {
  enum Mode {
    case read, write, create
  }

  private let handle: OpaquePointer
  private var statements: [String: Statement] = [:]

  /// Long enough for a rival's import of many millions of taps.
  private static let busyMilliseconds: Int32 = 600_000

  /// `path` is absolute, so that it is never read as a URI; or empty, for a database that vanishes when closed.
  init(path: String, mode: Mode) throws(SQLiteError) {
    let access = mode == .read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
    var opened: OpaquePointer?
    let code = sqlite3_open_v2(
      path, &opened, access | SQLITE_OPEN_NOMUTEX | (mode == .create ? SQLITE_OPEN_CREATE : 0), nil)
    guard code == SQLITE_OK, let opened else {
      sqlite3_close(opened)
      throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
    }
    handle = opened
    sqlite3_extended_result_codes(handle, 1)
    sqlite3_busy_timeout(handle, Self.busyMilliseconds)
    hit_sqlite_configure(handle, SQLITE_DBCONFIG_DEFENSIVE, 1)
    hit_sqlite_configure(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0)
    // A view in place of a table could run for ever.
    hit_sqlite_configure(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0)
  }

  deinit {
    statements = [:]
    sqlite3_close_v2(handle)
  }

  var lastInsertedID: Int { Int(sqlite3_last_insert_rowid(handle)) }

  /// Whether the file was deleted or replaced since it was opened.
  var hasMoved: Bool {
    var moved: Int32 = 0
    return sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK && moved != 0
  }

  func disableTriggers() { hit_sqlite_configure(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0) }

  /// Any number of statements, without parameters.
  func execute(_ sql: String) throws(SQLiteError) {
    guard sqlite3_exec(handle, sql, nil, nil, nil) == SQLITE_OK else { throw SQLiteError(handle, sql: sql) }
  }

  /// Compiled once, and ready to be bound.
  func statement(_ sql: String) throws(SQLiteError) -> Statement {
    if let known = statements[sql] { return known }
    let statement = try Statement(sql, on: handle)
    statements[sql] = statement
    return statement
  }

  func forEachRow(_ sql: String, _ arguments: [SQLValue], _ body: (inout Row) throws -> Void) throws {
    let statement = try statement(sql)
    statement.bind(arguments)
    defer { statement.reset() }
    while var row = try statement.step() { try body(&row) }
  }

  func rows<Value>(_ sql: String, _ arguments: SQLValue..., read: (inout Row) throws -> Value) throws -> [Value] {
    var values: [Value] = []
    try forEachRow(sql, arguments) { values.append(try read(&$0)) }
    return values
  }

  /// The first column of every row, leaving out NULLs.
  func integers(_ sql: String, _ arguments: SQLValue...) throws -> [Int] {
    var values: [Int] = []
    try forEachRow(sql, arguments) { row in if let value = try row.integer() { values.append(value) } }
    return values
  }

  func run(_ sql: String, _ arguments: SQLValue...) throws { try forEachRow(sql, arguments) { _ in } }

  /// Returns the new row's id.
  func insert(_ sql: String, _ arguments: SQLValue...) throws -> Int {
    try forEachRow(sql, arguments) { _ in }
    return lastInsertedID
  }

  func copy(into other: Connection) throws(SQLiteError) {
    guard let backup = sqlite3_backup_init(other.handle, "main", handle, "main") else {
      throw SQLiteError(other.handle)
    }
    let step = sqlite3_backup_step(backup, -1)
    guard sqlite3_backup_finish(backup) == SQLITE_OK, step == SQLITE_DONE else { throw SQLiteError(other.handle) }
  }
}
