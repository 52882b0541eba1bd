/// A JSON object that a person may have typed. A key that is not known is an error, since one that is passed over would
/// change what passes.
package struct StrictObject<Name: RawRepresentable<String> & CaseIterable> {
  /// Any key.
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private let fields: KeyedDecodingContainer<Key>

  /// `noun` is what a key is called in a message: "setting".
  package init(from decoder: any Decoder, noun: String = "field") throws {
    fields = try decoder.container(keyedBy: Key.self)
    guard let unknown = fields.allKeys.map(\.stringValue).filter({ Name(rawValue: $0) == nil }).min() else { return }
    let names = Name.allCases.map(\.rawValue)
    let hint = Spelling.hint(for: unknown, in: names)
    throw Problem(
      "there is no \(noun) \"\(unknown)\"" + (hint.isEmpty ? "; there are: \(names.joined(separator: ", "))" : hint))
  }

  /// Nil where it is left out. `form` says what it must be.
  package func value<Value: Decodable>(_ name: Name, _ form: String, where isValid: (Value) -> Bool = { _ in true })
    throws(Problem) -> Value?
  {
    let key = Key(stringValue: name.rawValue)
    guard fields.contains(key) else { return nil }
    do {
      let value = try fields.decode(Value.self, forKey: key)
      if isValid(value) { return value }
    } catch let problem as Problem {
      throw Problem("in \"\(name.rawValue)\", \(problem.message)")
    } catch {}
    throw Problem("\"\(name.rawValue)\" must be \(form)")
  }
}
