import HitCore

/// Is shown the fields of a record, in order. Each kind of record lists its fields once, in a function that takes a
/// visitor, and that list then names its columns, writes it and reads it, both as a row and as a packed copy.
///
///     try visitor.visit(&view.label, "label")
///     try visitor.visit(&view.isHidden, "hidden", usually: false)
///
/// The compiler specialises a list for each visitor, so loading is as quick as if it were written out by hand.
protocol FieldVisitor {
  /// A field that may be NULL.
  mutating func visit<Value: Storable>(_ value: inout Value?, _ column: String) throws
  /// A field with a default, which must also be its value in the record that a reader starts from.
  mutating func visit<Value: Storable>(_ value: inout Value, _ column: String, usually usual: Value) throws
  /// A field that every record has.
  mutating func visit<Value: Storable>(required value: inout Value, _ column: String) throws
}

extension FieldVisitor {
  /// Two columns, which count only together.
  @inline(__always)
  mutating func visit(_ vector: inout Vector?, _ xColumn: String, _ yColumn: String) throws {
    var x = vector?.x
    var y = vector?.y
    try visit(&x, xColumn)
    try visit(&y, yColumn)
    if let x, let y { vector = Vector(x, y) }
  }
}

/// Takes a record's values in order.
protocol FieldWriter: FieldVisitor {
  /// A row spells out its defaults, for people's queries; a packed copy leaves them out.
  static var omitsDefaults: Bool { get }
  mutating func putNull()
  mutating func put(_ value: Int)
  mutating func put(_ value: Double)
  mutating func put(_ value: String)
}

extension FieldWriter {
  @inline(__always)
  mutating func visit<Value: Storable>(_ value: inout Value?, _ column: String) throws {
    guard let value else { return putNull() }
    try value.write(to: &self)
  }

  @inline(__always)
  mutating func visit<Value: Storable>(_ value: inout Value, _ column: String, usually usual: Value) throws {
    if Self.omitsDefaults || Value.defaultIsNull, value == usual { return putNull() }
    try value.write(to: &self)
  }

  @inline(__always)
  mutating func visit<Value: Storable>(required value: inout Value, _ column: String) throws {
    try value.write(to: &self)
  }
}

/// Gives a record's values in order, with nil for NULL. As a visitor, it leaves a field alone where there is none.
protocol FieldReader: FieldVisitor {
  mutating func integer() throws -> Int?
  mutating func real() throws -> Double?
  mutating func text() throws -> String?
}

extension FieldReader {
  @inline(__always)
  mutating func visit<Value: Storable>(_ value: inout Value?, _ column: String) throws {
    if let stored = try Value.read(from: &self, column: column) { value = stored }
  }

  @inline(__always)
  mutating func visit<Value: Storable>(_ value: inout Value, _ column: String, usually usual: Value) throws {
    if let stored = try Value.read(from: &self, column: column) { value = stored }
  }

  @inline(__always)
  mutating func visit<Value: Storable>(required value: inout Value, _ column: String) throws {
    value = try required(column)
  }

  /// The next value, which cannot be NULL.
  @inline(__always)
  mutating func required<Value: Storable>(_ column: String) throws -> Value {
    guard let stored = try Value.read(from: &self, column: column) else {
      throw Problem("the column \(column) must not be NULL")
    }
    return stored
  }
}
