import HitCore

/// What the real taps on one target did in one snapshot, taken together.
struct RealTaps {
  /// Whether a handler or a recogniser of the target's own ran.
  var ownHandlerRan: Bool = false
  /// Whether a gesture fired in the opaque view that holds the target. It may have been any gesture there.
  var gestureFired: Bool = false
  /// How many changed the screen, and how many made nothing act and changed nothing.
  var changeCount: Int = 0
  var idleCount: Int = 0
  /// What other views did, each once.
  var otherActions: [Outcome.Action] = []

  var screenChanged: Bool { changeCount > 0 }
  var didNothing: Bool { !ownHandlerRan && !screenChanged && otherActions.isEmpty }

  /// Whether they show that the target did its job. A row that is selected, or a text view, sends no action.
  func showWork(of role: Role) -> Bool {
    ownHandlerRan || gestureFired || (screenChanged && otherActions.isEmpty && role != .control)
  }

  fileprivate mutating func add(_ outcome: Outcome, on target: Int, in scene: Scene) {
    if outcome.changed { changeCount += 1 } else if outcome.actions.isEmpty { idleCount += 1 }
    for action in outcome.actions {
      let isOfOpaqueView = action.kind == .gesture && !scene.views[action.by].isElement
      if !isOfOpaqueView, scene.subtree(of: target).contains(action.by) {
        ownHandlerRan = true
        continue
      }
      if isOfOpaqueView, scene.views[target].isElement || scene.views[target].role == .opaque { gestureFired = true }
      if !otherActions.contains(action) { otherActions.append(action) }
    }
  }
}

/// Follows the fingers of one snapshot. A drag, a cancelled touch and a touch with no outcome prove nothing.
struct RealTapLog {
  /// A finger that is down.
  private struct Press {
    let start: Vector
    let target: Int
    let outcome: Outcome
  }

  private var presses: [Int: Press] = [:]
  private var taps: [Int: RealTaps] = [:]

  @inline(__always)
  mutating func follow(_ touch: Touch, in recorded: @autoclosure () -> RecordedScene, on model: SceneModel) throws {
    guard touch.outcomeHandle != nil || !presses.isEmpty else { return }
    if touch.isTap {
      add(presses.removeValue(forKey: touch.finger), in: model.scene)
      guard let outcome = touch.outcome, let hit = try model.storedHit(of: touch, in: recorded()).view else { return }
      presses[touch.finger] = Press(
        start: touch.point, target: model.target(of: hit, at: touch.point), outcome: outcome)
    } else if let press = presses[touch.finger] {
      let hasStrayed = (touch.point - press.start).length > Touch.wobble
      if hasStrayed || touch.phase == .cancelled { presses[touch.finger] = nil }
    }
  }

  /// By target.
  mutating func finish(in scene: Scene) -> [Int: RealTaps] {
    for finger in presses.keys.sorted() { add(presses[finger], in: scene) }
    return taps
  }

  private mutating func add(_ press: Press?, in scene: Scene) {
    if let press { taps[press.target, default: RealTaps()].add(press.outcome, on: press.target, in: scene) }
  }
}

/// What real taps did on one target in two builds.
struct RealTapChange {
  let before: RealTaps
  let after: RealTaps
  /// A view whose recogniser acted in the new build, and did not in the baseline.
  let newRecognizer: Int?
  /// A view whose recogniser acted in the new build, if only recognisers did and the target still has a handler.
  let onlyRecognizer: Int?
  /// Another element that acted, if only elements did.
  let onlyElement: Int?

  /// Nil unless both builds have the outcome of a tap on it.
  init?(of target: Int, to match: Int, in builds: BuildComparison) {
    guard let before = builds.old.realTaps[target], let after = builds.new.realTaps[match],
      builds.bothObserve(.outcomes)
    else { return nil }
    self.before = before
    self.after = after
    let scene = builds.new.scene
    let others = after.otherActions
    let usual = Set(before.otherActions.compactMap { builds.newView(for: $0.by) })
    newRecognizer = others.first { $0.kind == .recognizer && !usual.contains($0.by) }?.by
    let hasHandler = scene.views[match].actions?.isEmpty != true
    onlyRecognizer = hasHandler && others.allSatisfy { $0.kind == .recognizer } ? others.first?.by : nil
    onlyElement = others.allSatisfy { scene.views[$0.by].isElement } ? others.first?.by : nil
  }
}
