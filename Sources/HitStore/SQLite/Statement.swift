import CHitSQLite
import HitCore

enum SQLValue {
  case integer(Int?)
  case text(String?)
  case blob([UInt8])
}

/// A compiled statement. Parameters are bound in order, by `put`; one that is passed over is NULL.
final class Statement {
  private let handle: OpaquePointer
  private var parameter: Int32 = 0
  private var bindingFailure: Int32 = SQLITE_OK

  init(_ sql: String, on connection: OpaquePointer) throws(SQLiteError) {
    var compiled: OpaquePointer?
    guard sqlite3_prepare_v2(connection, sql, -1, &compiled, nil) == SQLITE_OK, let compiled else {
      throw SQLiteError(connection, sql: sql)
    }
    handle = compiled
  }

  deinit { sqlite3_finalize(handle) }

  func bind(_ arguments: [SQLValue]) {
    for argument in arguments {
      switch argument {
      case .integer(let value): put(value)
      case .text(let value): put(value)
      case .blob(let bytes): put(bytes) { hit_sqlite_bind_blob(handle, parameter, $0, UInt64($0.count)) }
      }
    }
  }

  /// Nil after the last row.
  func step() throws(SQLiteError) -> Row? {
    guard bindingFailure == SQLITE_OK else {
      throw SQLiteError(code: bindingFailure, message: String(cString: sqlite3_errstr(bindingFailure)))
    }
    switch sqlite3_step(handle) {
    case SQLITE_ROW: return Row(statement: handle)
    case SQLITE_DONE: return nil
    default: throw SQLiteError(sqlite3_db_handle(handle), sql: String(cString: sqlite3_sql(handle)))
    }
  }

  /// Runs with what was `put`, and is ready to be bound again.
  func run() throws(SQLiteError) {
    defer { reset() }
    _ = try step()
  }

  func reset() {
    sqlite3_reset(handle)
    sqlite3_clear_bindings(handle)
    (parameter, bindingFailure) = (0, SQLITE_OK)
  }

  private func put<Value>(_ value: Value?, bind: (Value) -> Int32) {
    parameter += 1
    if let code = value.map(bind), code != SQLITE_OK { bindingFailure = code }
  }
}

extension Statement: FieldWriter {
  static var omitsDefaults: Bool { false }

  func put(_ value: Int?) { put(value) { sqlite3_bind_int64(handle, parameter, Int64($0)) } }
  func put(_ value: Double?) { put(value) { sqlite3_bind_double(handle, parameter, $0) } }

  /// With its length, so that text may hold a NUL.
  func put(_ value: String?) {
    put(value) { text in
      var text = text
      return text.withUTF8 { hit_sqlite_bind_text(handle, parameter, $0.baseAddress, UInt64($0.count)) }
    }
  }
}

/// The current row of a statement, read column by column. A value of the wrong type is refused, not converted.
struct Row: FieldReader {
  let statement: OpaquePointer
  private var column: Int32 = -1

  init(statement: OpaquePointer) { self.statement = statement }

  mutating func integer() throws -> Int? {
    try advance(to: "a whole number", SQLITE_INTEGER) ? Int(sqlite3_column_int64(statement, column)) : nil
  }

  mutating func real() throws -> Double? {
    try advance(to: "a number", SQLITE_FLOAT, or: SQLITE_INTEGER) ? sqlite3_column_double(statement, column) : nil
  }

  mutating func text() throws -> String? {
    try advance(to: "text", SQLITE_TEXT) ? String(decoding: bytes, as: UTF8.self) : nil
  }

  mutating func blob() throws -> [UInt8]? { try advance(to: "a blob", SQLITE_BLOB) ? Array(bytes) : nil }

  private var bytes: UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(statement, column)
    return UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : Int(sqlite3_column_bytes(statement, column)))
  }

  /// False for NULL.
  private mutating func advance(to what: StaticString, _ type: Int32, or other: Int32? = nil) throws -> Bool {
    column += 1
    let found = sqlite3_column_type(statement, column)
    guard found == type || found == other || found == SQLITE_NULL else {
      throw Problem("the column \(String(cString: sqlite3_column_name(statement, column))) must hold \(what)")
    }
    return found != SQLITE_NULL
  }
}
