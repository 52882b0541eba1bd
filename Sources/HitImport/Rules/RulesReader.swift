import Foundation
import HitCore

/// Reads a rules file: JSON with comments and trailing commas.
package enum RulesReader {
  package static func read(_ data: Data, file: String, warn: (Problem) -> Void) throws(Problem) -> RuleSet {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    let (document, lines): (Document, [Int])
    do throws(Problem) {
      let text = try data.utf8Text()
      let outline = JSONOutline(text, depth: 2)
      guard let decoded = try? decoder.decode(Document.self, from: text) else {
        throw outline.syntaxProblem(by: decoder)
      }
      (document, lines) = (decoded, outline.objects.map(\.line))
    } catch {
      throw error.at(file: file)
    }
    guard let decodedRules = document.rules else {
      throw Problem("a rules file is {\"rules\": [{\"match\": {…}, \"set\": {…}}]}", file: file, line: 1)
    }
    var rules: [Rule] = []
    for (position, decoded) in decodedRules.enumerated() {
      let line = position < lines.count ? lines[position] : nil
      for complaint in decoded.unknown.sorted() { warn(Problem(complaint, file: file, line: line)) }
      rules.append(try decoded.rule.mapError { $0.at(file: file, line: line) }.get())
      rules[position].line = line
    }
    return RuleSet(rules, file: file)
  }

  private struct Document: Decodable {
    let rules: [DecodedRule]?

    init(from decoder: any Decoder) {
      rules = try? decoder.container(keyedBy: Field.self).decode([DecodedRule].self, forKey: .rules)
    }
  }
}

private struct DecodedRule: Decodable {
  private(set) var rule: Result<Rule, Problem> = .failure(Problem("a rule needs \"match\" and \"set\""))
  private(set) var unknown: Set<String> = []

  private static let ruleFields: JSONObject.Vocabulary = .init("a rule", [.match, .set])
  private static let matchFields: JSONObject.Vocabulary = .init("\"match\"", [.class, .identifier, .id, .state])
  private static let setFields: JSONObject.Vocabulary = .init(
    "\"set\"",
    [.hidden, .alpha, .enabled, .clips, .interactive, .role, .level, .shape, .routing, .overflow, .forward, .draggable])
  private static let fixedFields: [Field] = [.frame, .bounds, .center, .anchor, .transform, .children]

  init(from decoder: any Decoder) {
    var (pattern, changes, strays): (ViewPattern?, Rule.Changes?, Set<String>) = (nil, nil, [])
    do throws(Problem) {
      let object = try JSONObject(from: decoder)
      try object.read(Self.ruleFields, unknown: &strays) { field, key in
        guard let inner = try object.object(key) else { return }
        if field == .match { pattern = try Self.pattern(inner) } else { changes = try self.changes(inner) }
      }
      if let pattern, let changes { rule = .success(Rule(match: pattern, changes: changes)) }
    } catch {
      rule = .failure(error)
    }
    if pattern == ViewPattern() { unknown.insert(#"this "match" has no condition, so it matches every view"#) }
    unknown.formUnion(strays)
  }

  private static func pattern(_ object: JSONObject) throws -> ViewPattern {
    var (pattern, strays) = (ViewPattern(), Set<String>())
    try object.read(matchFields, unknown: &strays) { field, key in
      switch field {
      case .class: pattern.className = try object.text(key).map(Wildcard.init)
      case .identifier: pattern.identifier = try object.text(key).map(Wildcard.init)
      case .id: pattern.id = try object.text(key).map(Wildcard.init)
      default: pattern.state = try object.value(key) ?? [:]
      }
    }
    // Passing over a mistyped condition would make the rule match more than was meant.
    if let stray = strays.min() { throw Problem(stray) }
    return pattern
  }

  private mutating func changes(_ object: JSONObject) throws -> Rule.Changes {
    if let fixed = Self.fixedFields.first(where: { object.values.contains(.init(stringValue: $0.rawValue)) }) {
      throw Problem("a rule cannot set \"\(fixed.rawValue)\": geometry and children come from the capture")
    }
    var (changes, strays) = (Rule.Changes(), Set<String>())
    try object.read(Self.setFields, unknown: &strays) { field, key in
      switch field {
      case .hidden: changes.isHidden = try object.flag(key)
      case .enabled: changes.isEnabled = try object.flag(key)
      case .clips: changes.clips = try object.flag(key)
      case .interactive: changes.isInteractive = try object.flag(key)
      case .overflow: changes.overflows = try object.flag(key)
      case .draggable: changes.isDraggable = try object.flag(key)
      case .alpha: changes.alpha = try object.number(key)
      case .level: changes.level = try object.number(key)
      case .role: changes.role = try object.choice(key)
      case .routing: changes.routing = try object.choice(key) ?? .normal
      case .shape: changes.shape = try object.shape(key, unknown: &unknown) ?? .bounds
      default:
        var forwards: [Rule.ForwardRule] = []
        try object.forEachObject(key) { forwards.append(try forward($0)) }
        changes.forwards = forwards
      }
    }
    unknown.formUnion(strays)
    // Unlike JSON, JSON5 can spell infinity and NaN.
    guard changes.alpha?.isFinite != false, changes.level?.isFinite != false, changes.shape?.isFinite != false else {
      throw Problem("a rule has a number that is not finite")
    }
    return changes
  }

  private mutating func forward(_ object: JSONObject) throws -> Rule.ForwardRule {
    var (target, condition): (Rule.ForwardRule.Target?, Forward.Condition?)
    try object.read(SceneDecoder.forwardFields, unknown: &unknown) { field, key in
      guard field == .to else { return condition = try object.choice(key) }
      guard let match = try? object.object(key) else { return target = try object.value(key).map { .view($0) } }
      // Both {"class": …} and {"match": {"class": …}} are met with.
      target = .match(try Self.pattern(match.object(.init(stringValue: Field.match.rawValue)) ?? match))
    }
    guard let target, let condition else { throw Problem.incompleteForward }
    return Rule.ForwardRule(target: target, condition: condition)
  }
}
