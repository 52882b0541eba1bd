/// The columns of a record, in the order of its fields, for making SQL.
struct Columns: FieldVisitor {
  private(set) var names: [String] = []

  /// `visitFields` shows it any one record.
  init(_ visitFields: (inout Columns) throws -> Void) {
    // Only reading and writing can fail.
    try? visitFields(&self)
  }

  /// The names as a `SELECT` lists them.
  var selection: String { names.joined(separator: ", ") }

  mutating func visit<Value: Storable>(_ value: inout Value?, _ column: String) { names.append(column) }
  mutating func visit<Value: Storable>(_ value: inout Value, _ column: String, usually usual: Value) {
    names.append(column)
  }
  mutating func visit<Value: Storable>(required value: inout Value, _ column: String) { names.append(column) }
}

/// An `INSERT` of so many rows, each with a parameter for every column.
func insertion(into table: String, columns: [String], rows: Int = 1) -> String {
  let row = "(" + Array(repeating: "?", count: columns.count).joined(separator: ", ") + ")"
  let values = Array(repeating: row, count: rows).joined(separator: ", ")
  // The whole import is rolled back on failure, so a statement need not keep a journal of its own.
  return "INSERT OR ROLLBACK INTO \(table) (\(columns.joined(separator: ", "))) VALUES \(values)"
}
