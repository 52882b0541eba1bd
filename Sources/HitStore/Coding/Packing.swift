import HitCore

// A packed copy is a count of records, a table of strings, and the records. Each record is a 64-bit mask of the
// fields that it has, then those fields: a number as 8 bytes, an integer or a string's place as a varint.
// Databases hold these bytes, so a change of layout needs a migration that deletes the copies.

struct Packer: FieldWriter {
  static var omitsDefaults: Bool { true }

  private var records: [UInt8] = []
  private var count: Int = 0
  private var strings: [UInt8] = []
  /// By bytes, since `String` equates text that is spelled in different ways.
  private var places: [[UInt8]: Int] = [:]
  private var mask: UInt64 = 0
  private var nextField: UInt64 = 1

  mutating func record(_ writeFields: (inout Packer) throws -> Void) rethrows {
    let start = records.count
    records.append(word: 0)
    (mask, nextField, count) = (0, 1, count + 1)
    try writeFields(&self)
    let mask = mask.littleEndian
    records.withUnsafeMutableBytes { $0.storeBytes(of: mask, toByteOffset: start, as: UInt64.self) }
  }

  var bytes: [UInt8] {
    var header: [UInt8] = []
    header.append(varint: count)
    header.append(varint: places.count)
    return header + strings + records
  }

  mutating func put(_ value: Int?) {
    if let value = mark(value) { records.append(varint: value) }
  }

  /// SQLite does not keep the sign of zero, and the copy must equal the rows.
  mutating func put(_ value: Double?) {
    if let value = mark(value) { records.append(word: (value + 0).bitPattern) }
  }

  mutating func put(_ value: String?) {
    guard let value = mark(value) else { return }
    let text = Array(value.utf8)
    let place = places[text] ?? places.count
    if place == places.count {
      places[text] = place
      strings.append(varint: text.count)
      strings += text
    }
    records.append(varint: place)
  }

  private mutating func mark<Value>(_ value: Value?) -> Value? {
    if value != nil { mask |= nextField }
    nextField <<= 1
    return value
  }
}

struct Unpacker: FieldReader {
  private let bytes: UnsafeRawBufferPointer
  private var position: Int = 0
  private var strings: [String] = []
  private var mask: UInt64 = 0

  private static let garbled: Problem = .damaged("a packed copy of its rows is garbled")

  /// Calls `body` with the number of records, each of which starts with `beginRecord()`.
  static func read<Value>(_ packed: [UInt8], _ body: (inout Unpacker, _ count: Int) throws -> Value) throws -> Value {
    try packed.withUnsafeBytes { bytes in
      var unpacker = Unpacker(bytes: bytes)
      let count = try unpacker.length()
      for _ in try 0..<unpacker.length() {
        let length = try unpacker.length()
        unpacker.strings.append(String(decoding: bytes[unpacker.position...].prefix(length), as: UTF8.self))
        unpacker.position += length
      }
      return try body(&unpacker, count)
    }
  }

  private init(bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

  @inline(__always)
  mutating func beginRecord() throws { mask = try word() }

  @inline(__always)
  mutating func integer() throws -> Int? { hasField() ? try varint() : nil }

  @inline(__always)
  mutating func real() throws -> Double? { hasField() ? Double(bitPattern: try word()) : nil }

  @inline(__always)
  mutating func text() throws -> String? {
    guard let place = try integer() else { return nil }
    guard strings.indices.contains(place) else { throw Self.garbled }
    return strings[place]
  }

  @inline(__always)
  private mutating func hasField() -> Bool {
    defer { mask >>= 1 }
    return mask & 1 != 0
  }

  @inline(__always)
  private mutating func word() throws -> UInt64 {
    guard bytes.count - position >= 8 else { throw Self.garbled }
    defer { position += 8 }
    return UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: position, as: UInt64.self))
  }

  @inline(__always)
  private mutating func varint() throws -> Int {
    var (zigzag, shift) = (UInt64(0), UInt64(0))
    while position < bytes.count {
      let byte = bytes[position]
      position += 1
      zigzag |= UInt64(byte & 0x7f) &<< shift
      if byte < 0x80 { return Int(truncatingIfNeeded: zigzag >> 1 ^ (0 &- (zigzag & 1))) }
      shift &+= 7
    }
    throw Self.garbled
  }

  /// A number of things that must all fit in what is left.
  private mutating func length() throws -> Int {
    let length = try varint()
    guard length >= 0, length <= bytes.count - position else { throw Self.garbled }
    return length
  }
}

extension [UInt8] {
  fileprivate mutating func append(word: UInt64) {
    Swift.withUnsafeBytes(of: word.littleEndian) { append(contentsOf: $0) }
  }

  fileprivate mutating func append(varint value: Int) {
    var zigzag = UInt64(truncatingIfNeeded: Int64(value) << 1 ^ Int64(value) >> 63)
    while zigzag >= 0x80 {
      append(UInt8(truncatingIfNeeded: zigzag) | 0x80)
      zigzag >>= 7
    }
    append(UInt8(zigzag))
  }
}
