import Foundation
import HitCore

/// A JSON object, read field by field, with errors that name the field. A value that is `null` reads as nil.
struct JSONObject {
  /// Any name at all, so that those that are no `Field` can be reported.
  struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(_ field: Field) { stringValue = field.rawValue }
    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  /// The fields that one kind of object has.
  struct Vocabulary {
    let noun: String
    let fields: [String: Field]

    init(_ noun: String, _ fields: [Field]) {
      self.noun = noun
      self.fields = Dictionary(fields.map { ($0.rawValue, $0) }) { first, _ in first }
    }

    func complaint(about name: String) -> String {
      "\(noun) has no field \"\(name)\"" + Spelling.hint(for: name, in: fields.keys.sorted())
    }
  }

  let values: KeyedDecodingContainer<Key>

  init(_ values: KeyedDecodingContainer<Key>) { self.values = values }

  init(from decoder: any Decoder) throws(Problem) {
    guard let values = try? decoder.container(keyedBy: Key.self) else { throw Problem("expected a JSON object, {…}") }
    self.values = values
  }

  /// Calls `body` for each known field, and adds a complaint to `unknown` for each other.
  func read(_ vocabulary: Vocabulary, unknown: inout Set<String>, _ body: (Field, Key) throws -> Void) throws(Problem) {
    var failure: (name: String, problem: Problem)?
    for key in values.allKeys {
      guard let field = vocabulary.fields[key.stringValue] else {
        unknown.insert(vocabulary.complaint(about: key.stringValue))
        continue
      }
      do {
        try body(field, key)
      } catch {
        // The keys come in no fixed order, and the message must be the same in every run.
        if let failure, failure.name <= key.stringValue { continue }
        failure = (key.stringValue, Problem(error, in: key))
      }
    }
    if let failure { throw failure.problem }
  }

  func has(_ field: Field) -> Bool { values.contains(Key(field)) }

  func text(_ key: Key) throws -> String? { try unlessNull(key) { try values.decode(String.self, forKey: key) } }
  func flag(_ key: Key) throws -> Bool? { try unlessNull(key) { try values.decode(Bool.self, forKey: key) } }
  func number(_ key: Key) throws -> Double? { try unlessNull(key) { try values.decode(Double.self, forKey: key) } }
  func integer(_ key: Key) throws -> Int? { try values.decodeIfPresent(Int.self, forKey: key) }
  func value<Value: Decodable>(_ key: Key) throws -> Value? { try values.decodeIfPresent(Value.self, forKey: key) }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ key: Key) throws -> Choice? {
    guard let name = try text(key) else { return nil }
    return try Choice(named: name, as: "\"\(key.stringValue)\"")
  }

  func object(_ key: Key) throws -> JSONObject? {
    guard values.contains(key), try !values.decodeNil(forKey: key) else { return nil }
    return JSONObject(try values.nestedContainer(keyedBy: Key.self, forKey: key))
  }

  func forEachObject(_ key: Key, _ body: (JSONObject) throws -> Void) throws {
    guard var list = try unlessNull(key, { try values.nestedUnkeyedContainer(forKey: key) }) else { return }
    while !list.isAtEnd {
      try body(JSONObject(list.nestedContainer(keyedBy: Key.self)))
    }
  }

  func numbers(_ key: Key, count: Int) throws -> [Double]? {
    guard var list = try? values.nestedUnkeyedContainer(forKey: key), list.count == count else {
      if try values.decodeNil(forKey: key) { return nil }
      throw Problem("\"\(key.stringValue)\" must be a list of \(count) numbers")
    }
    return try (0..<count).map { _ in try list.decode(Double.self) }
  }

  /// It asks whether the value is null or absent only once reading it has failed, which saves two lookups of each key.
  private func unlessNull<Value>(_ key: Key, _ read: () throws -> Value) throws -> Value? {
    do {
      return try read()
    } catch {
      if try !values.contains(key) || values.decodeNil(forKey: key) { return nil }
      throw error
    }
  }

  func vector(_ key: Key) throws -> Vector? { try numbers(key, count: 2).map { Vector($0[0], $0[1]) } }

  /// A shape, whose own fields are checked as any object's are.
  func shape(_ key: Key, unknown: inout Set<String>) throws -> Shape? {
    try object(key)?.read(Self.shapeFields, unknown: &unknown) { _, _ in }
    return try value(key)
  }

  private static let shapeFields = Vocabulary(
    "a shape", [.type, .top, .left, .bottom, .right, .width, .height, .d, .evenOdd, .alpha, .threshold])
}

extension Problem {
  /// Words an error of `JSONDecoder`'s about the value of a field.
  fileprivate init(_ error: any Error, in key: JSONObject.Key) {
    let name = "\"\(key.stringValue)\""
    switch error {
    case let problem as Problem: self = problem
    case DecodingError.keyNotFound(let missing, _): self.init("\(name) needs a \"\(missing.stringValue)\"")
    case DecodingError.typeMismatch(let type, _), DecodingError.valueNotFound(let type, _):
      self.init("in \(name), expected \(Self.noun(for: type))")
    case DecodingError.dataCorrupted(let context): self.init("in \(name): \(context.debugDescription)")
    default: self.init("\(name) holds a number that is not finite or not whole, or text that is not UTF-8")
    }
  }

  private static func noun(for type: Any.Type) -> String {
    switch type {
    case is Bool.Type: "true or false"
    case is Double.Type: "a number"
    case is Int.Type: "a whole number"
    case is String.Type, is Data.Type: "a string"
    default: "\(type)".hasPrefix("Array") ? "a list, […]" : "an object, {…}"
    }
  }
}
