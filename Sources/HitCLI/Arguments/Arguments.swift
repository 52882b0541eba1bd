import Foundation
import HitCore

/// The words after a command's name, sorted into operands and options.
struct Arguments {
  let verb: Verb
  private(set) var operands: [String] = []
  /// By the option's name. One that takes no value has an empty list.
  private var values: [String: [String]] = [:]

  init(_ words: ArraySlice<String>, of verb: Verb) throws(Problem) {
    self.verb = verb
    var rest = words
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      if Self.isFlag(word) {
        try readOption(word, followedBy: &rest)
      } else {
        operands.append(word)
      }
    }
    let inputs = operands + all(.against)
    guard verb.name == Verb.record.name || inputs.count(where: { $0 == "-" }) <= 1 else {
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
    let decoration = CharacterSet(charactersIn: " ()")
    let numbers = text.components(separatedBy: ",").map { Double($0.trimmingCharacters(in: decoration)) }
    guard numbers.count == 2, let x = numbers[0], let y = numbers[1], x.isFinite, y.isFinite else {
      throw Problem("\(option.name) takes a point such as 195,765 or 20.5,44, not \"\(text)\"")
    }
    return Vector(x, y)
  }

  /// Says what is wrong, and how the command is used.
  func misuse(_ what: String) -> Problem { Problem("\(what). Usage: \(verb.name) \(verb.operands)") }

  // MARK: Parsing

  /// Neither `-`, which is standard input, nor a negative number is a flag.
  private static func isFlag(_ word: String) -> Bool {
    word.hasPrefix("--") || (word.hasPrefix("-") && word.dropFirst().first?.isLetter == true)
  }

  /// `word` is `--name` or `--name=value`. Takes from `rest` the values that follow it.
  private mutating func readOption(_ word: String, followedBy rest: inout ArraySlice<String>) throws(Problem) {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    let name = parts[0]
    guard let option = verb.option(named: name) else { throw unknownFlag(name) }

    var given = Array(parts.dropFirst())
    while option.arity.takesMore(after: given.count), let next = rest.first, !Self.isFlag(next) {
      given.append(rest.removeFirst())
    }
    try validate(given, for: option)
    values[name, default: []] += given
  }

  private func validate(_ given: [String], for option: Option) throws(Problem) {
    guard let valueName = option.valueName else {
      guard given.isEmpty else { throw misuse("\(option.name) takes no value") }
      return
    }
    guard let value = given.first else { throw misuse("\(option.name) needs a value: \(option.name) \(valueName)") }
    if option.arity == .one, let earlier = self[option], earlier != value {
      throw misuse("\(option.name) is given twice")
    }
    if !option.choices.isEmpty, !option.choices.contains(value) {
      let hint = Spelling.hint(for: value, in: option.choices)
      throw Problem("\(option.name) is one of \(option.choices.joined(separator: ", "))\(hint)")
    }
  }

  private func unknownFlag(_ flag: String) -> Problem {
    let complaint = "\(verb.name) has no flag \(flag)"
    let owners = Verb.all.filter { $0.option(named: flag) != nil }.map(\.name)
    guard owners.isEmpty else { return Problem("\(complaint); it goes with \(owners.joined(separator: ", "))") }
    let hint = Spelling.hint(for: flag, in: verb.options.map(\.name))
    return Problem(hint.isEmpty ? "\(complaint); `\(verb.name) --help` lists them" : complaint + hint)
  }
}
