import Foundation
import HitCore

/// Takes a record's fields in order. A table row and a packed copy are both written through this, so the two
/// cannot drift apart.
protocol FieldWriter {
  /// A row spells out its defaults, for people's queries; a packed copy leaves them out.
  static var omitsDefaults: Bool { get }
  mutating func put(_ value: Int?)
  mutating func put(_ value: Double?)
  mutating func put(_ value: String?)
}

protocol FieldReader {
  mutating func integer() throws -> Int?
  mutating func real() throws -> Double?
  mutating func text() throws -> String?
}

extension FieldWriter {
  mutating func put(_ value: Int, usually usual: Int) { put(Self.omitsDefaults && value == usual ? nil : value) }
  mutating func put(_ value: Double, usually usual: Double) { put(Self.omitsDefaults && value == usual ? nil : value) }
  mutating func put(_ value: Bool, usually usual: Bool) { put(value ? 1 : 0, usually: usual ? 1 : 0) }

  mutating func put<Choice: RawRepresentable<String> & Equatable>(_ value: Choice, usually usual: Choice) {
    put(Self.omitsDefaults && value == usual ? nil : value.rawValue)
  }

  mutating func put(_ value: Vector?) {
    put(value?.x)
    put(value?.y)
  }

  mutating func put(_ value: Vector, usually usual: Vector) {
    put(value.x, usually: usual.x)
    put(value.y, usually: usual.y)
  }

  mutating func put(json value: (some Encodable)?) throws {
    put(try value.map { String(decoding: try JSONEncoder.stable().encode($0), as: UTF8.self) })
  }
}

extension FieldReader {
  @inline(__always)
  mutating func flag(usually usual: Bool) throws -> Bool { try integer().map { $0 != 0 } ?? usual }

  @inline(__always)
  mutating func vector() throws -> Vector? {
    let (x, y) = try (real(), real())
    guard let x, let y else { return nil }
    return Vector(x, y)
  }

  @inline(__always)
  mutating func vector(usually usual: Vector) throws -> Vector {
    try Vector(real() ?? usual.x, real() ?? usual.y)
  }

  @inline(__always)
  mutating func choice<Choice: RawRepresentable<String> & CaseIterable>(_ column: String) throws -> Choice? {
    guard let name = try text() else { return nil }
    return try Choice(named: name, as: column)
  }

  @inline(__always)
  mutating func json<Value: Decodable>(_ type: Value.Type, _ column: String) throws -> Value? {
    guard let text = try text() else { return nil }
    return try decodeColumn(type, column, from: text)
  }
}

private func decodeColumn<Value: Decodable>(_ type: Value.Type, _ column: String, from text: String) throws
  -> Value
{
  do {
    return try JSONDecoder().decode(type, from: Data(text.utf8))
  } catch {
    throw error as? Problem ?? Problem("the column \(column) does not hold the JSON that it should")
  }
}
