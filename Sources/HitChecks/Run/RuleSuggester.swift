import Foundation
import HitCore

/// Looks for one simple rule under which the model gives the device's answer, and spoils no other.
final class RuleSuggester {
  private let recorded: RecordedScene
  private let scene: Scene
  private let rules: RuleSet
  private var attempts: Int = 0
  /// Observed taps that the model reproduces.
  private var witnesses: [Touch]?

  /// Each attempt rebuilds the scene several times.
  private static let mostAttempts: Int = 8
  private static let mostWitnesses: Int = 500

  /// A rule as a rules file spells it.
  private struct Suggestion: Encodable {
    /// What the rule sets.
    struct Changes: Encodable {
      var routing: Routing?
      var overflow: Bool?
      var clips: Bool?
      var interactive: Bool?
      var shape: Shape?
    }

    let match: [String: String]
    let set: Changes

    var rule: Rule {
      var changes = Rule.Changes()
      changes.routing = set.routing
      changes.overflows = set.overflow
      changes.clips = set.clips
      changes.isInteractive = set.interactive
      changes.shape = set.shape
      return Rule(
        match: ViewPattern(className: match["class"], identifier: match["identifier"], id: match["id"]),
        changes: changes)
    }
  }

  private typealias Candidate = (view: Int, changes: Suggestion.Changes)

  /// `scene` has no rules applied.
  init(_ recorded: RecordedScene, scene: Scene, rules: RuleSet) {
    self.recorded = recorded
    self.scene = scene
    self.rules = rules
  }

  /// As JSON, ready for a rules file.
  func rule(for tap: Touch, actual: Int?, fault: Blame) throws -> String? {
    attempts += 1
    guard attempts <= Self.mostAttempts else { return nil }
    let taps = try [tap] + loadWitnesses()
    let candidates = candidates(mending: fault, at: tap.point) + candidates(clearing: actual, for: tap.observed?.view)
    let suggestions = candidates.compactMap { view, changes in
      match(for: view).map { Suggestion(match: $0, set: changes) }
    }
    let working = suggestions.first { suggestion in
      let model = Implementation(rules: RuleSet(rules.rules + [suggestion.rule])).model(of: scene)
      return taps.allSatisfy { Hit(model.hit(at: $0.point)) == $0.observed }
    }
    return try working.map { String(decoding: try JSONEncoder.stable().encode($0), as: UTF8.self) }
  }

  /// Changes that open the way to the target.
  private func candidates(mending fault: Blame, at screenPoint: Vector) -> [Candidate] {
    guard let culprit = fault.culprit else { return [] }
    switch fault.cause {
    case .outsideAncestor:
      return [(culprit, .init(overflow: true, clips: scene.views[culprit].clips ? false : nil))]
    case .interactionDisabled:
      return [(culprit, .init(interactive: true))]
    case .shapeChanged:
      guard let point = scene.convert(screenPoint, into: culprit) else { return [] }
      let bounds = scene.views[culprit].placement.bounds
      let before = bounds.min - point
      let after = point - bounds.max
      let beyond = max(before.x, before.y, after.x, after.y)
      var shapes: [Shape] = [.minimum(size: Vector(44, 44))]
      if beyond < 44 { shapes.append(.insets(Insets(all: -beyond.rounded(.down) - 1))) }
      return shapes.map { (culprit, .init(shape: $0)) }
    default:
      return []
    }
  }

  /// Changes that take the point away from the view that the model gives it to.
  private func candidates(clearing actual: Int?, for expected: Int?) -> [Candidate] {
    guard let actual else { return [] }
    var candidates: [Candidate] = []
    if let expected, scene.subtree(of: expected).contains(actual) {
      candidates.append((expected, .init(routing: .selfOnly)))
    }
    candidates.append((actual, .init(routing: .passThrough)))
    candidates.append((actual, .init(shape: .ellipse)))
    for view in scene.branch(to: actual, awayFrom: expected).prefix(3) {
      candidates.append((view, .init(routing: .never)))
    }
    return candidates
  }

  /// An override belongs to a class of the app's; one of UIKit's own has to be picked out by name.
  private func match(for index: Int) -> [String: String]? {
    let view = scene.views[index]
    if view.kind.vendor != .publicUIKit { return ["class": view.kind.shortName] }
    return view.identifier.map { ["identifier": $0] } ?? view.id.map { ["id": $0] }
  }

  private func loadWitnesses() throws -> [Touch] {
    if let witnesses { return witnesses }
    let model = Implementation(rules: rules).model(of: scene)
    var found: [Touch] = []
    try recorded.touches(viewCount: scene.views.count) { touches in
      found += touches.lazy.filter { $0.isTap && $0.observed == Hit(model.hit(at: $0.point)) }
        .prefix(Self.mostWitnesses - found.count)
    }
    witnesses = found
    return found
  }
}
