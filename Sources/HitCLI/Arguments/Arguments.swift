import Foundation
import HitCore

/// The words after a command's name, sorted into operands and options.
struct Arguments {
  let verb: Verb
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ words: ArraySlice<String>, of verb: Verb) throws(Problem) {
    self.verb = verb
    var rest = words
    func isFlag(_ word: String) -> Bool {
      word.hasPrefix("--") || (word.hasPrefix("-") && word.dropFirst().first?.isLetter == true)
    }
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard isFlag(word) else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = verb.options.first(where: { $0.name == parts[0] }) else { throw unknown(parts[0]) }
      var given = Array(parts.dropFirst())
      switch option.arity {
      case .flag: guard given.isEmpty else { throw misuse("\(option.name) takes no value") }
      case .one, .repeatable: if given.isEmpty, let next = rest.first, !isFlag(next) { given = [rest.removeFirst()] }
      case .several: while let next = rest.first, !isFlag(next) { given.append(rest.removeFirst()) }
      }
      if let value = option.value, given.isEmpty {
        throw misuse("\(option.name) needs a value: \(option.name) \(value)")
      }
      if option.arity == .one, has(option), self[option] != given.first {
        throw misuse("\(option.name) is given twice")
      }
      if let choice = given.first, !option.choices.isEmpty, !option.choices.contains(choice) {
        throw Problem(
          "\(option.name) is one of \(option.choices.joined(separator: ", "))"
            + Spelling.hint(for: choice, in: option.choices))
      }
      values[option.name, default: []] += given
    }
    guard (operands + all(.against)).count(where: { $0 == "-" }) < 2 else {
      throw misuse("standard input can be read only once")
    }
  }

  func has(_ option: Option) -> Bool { values[option.name] != nil }
  func all(_ option: Option) -> [String] { values[option.name] ?? [] }
  subscript(option: Option) -> String? { all(option).first }

  func integer(_ option: Option, in range: ClosedRange<Int>) throws(Problem) -> Int? {
    guard let text = self[option] else { return nil }
    guard let value = Int(text), range.contains(value) else {
      throw Problem("\(option.name) is a whole number from \(range.lowerBound) to \(range.upperBound), not \"\(text)\"")
    }
    return value
  }

  /// "195,765", with or without spaces and brackets, as reports print it.
  static func point(_ text: some StringProtocol, for option: Option) throws(Problem) -> Vector {
    let numbers = text.components(separatedBy: ",").map {
      Double($0.trimmingCharacters(in: CharacterSet(charactersIn: " ()")))
    }
    guard numbers.count == 2, let x = numbers[0], let y = numbers[1], x.isFinite, y.isFinite else {
      throw Problem("\(option.name) takes a point such as 195,765 or 20.5,44, not \"\(text)\"")
    }
    return Vector(x, y)
  }

  func misuse(_ what: String) -> Problem { Problem("\(what). Usage: \(verb.name) \(verb.operands)") }

  private func unknown(_ flag: String) -> Problem {
    let owners = Verb.all.filter { $0.options.contains { $0.name == flag } }.map(\.name)
    let hint =
      owners.isEmpty
      ? Spelling.hint(for: flag, in: verb.options.map(\.name)) : "; it goes with \(owners.joined(separator: ", "))"
    return Problem("\(verb.name) has no flag \(flag)" + (hint.isEmpty ? "; `\(verb.name) --help` lists them" : hint))
  }
}
