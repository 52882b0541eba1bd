/// Replays the taps of one scene on its counterpart in another build.
struct GateReplay {
  /// One try at a tap in the new build.
  private struct Attempt {
    var point: Vector
    var hit: Int?
    var passes: Bool
    var byDevice: Bool = false
    var scrolled: [ScrollPosition] = []
  }

  private let builds: BuildComparison
  private let options: CheckOptions
  private let receivers: (old: Receivers, new: Receivers)
  private var device: DeviceAnswers?
  private var ledger: Ledger
  /// By target; empty once something has been dragged.
  private var carriers: [TapCarrier?]

  static func run(_ pair: ScenePair, options: CheckOptions) throws -> SceneOutcome {
    let old = options.implementation.stage(try pair.old.load())
    guard let record = pair.new else { return try missing(pair.old, on: old, options: options) }
    let builds = try BuildComparison(pair, old: old, new: record, implementation: options.implementation)
    var replay = try GateReplay(builds, options: options)
    var drags = DragTracker(on: old)
    try pair.old.touches(viewCount: old.scene.views.count) { touches in
      for touch in touches {
        if touch.isTap { try replay.judge(touch) }
        if let drag = drags.follow(touch) { replay.repeat(drag) }
      }
    }
    return replay.ledger.outcome(matchedRules: builds.matchedRules)
  }

  private init(_ builds: BuildComparison, options: CheckOptions) throws {
    (self.builds, self.options, receivers) = (builds, options, (builds.old.receivers, builds.new.receivers))
    let answers = try DeviceAnswers(builds.newRecord, on: builds.new)
    device = answers.isEmpty ? nil : answers
    ledger = Ledger(sceneName: builds.pair.old.name, baseline: builds.old.scene, options: options)
    carriers = Array(repeating: nil, count: builds.old.scene.views.count)
  }

  private static func missing(_ recorded: RecordedScene, on stage: Stage, options: CheckOptions) throws -> SceneOutcome
  {
    var ledger = Ledger(sceneName: recorded.name, baseline: stage.scene, options: options)
    try recorded.touches(viewCount: stage.scene.views.count) { touches in
      for tap in touches where tap.isTap {
        if tap.observed == nil { ledger.tally.computed += 1 } else { ledger.tally.observed += 1 }
        ledger.recordMissingScene(recorded, tap: tap.point)
      }
    }
    return ledger.outcome(matchedRules: stage.matchedRules)
  }

  private mutating func `repeat`(_ drag: DragTracker.Drag) {
    guard drag.start != drag.end else { return }
    if let match = builds.matching.new(of: drag.view) { builds.new.drag(match, from: drag.start, to: drag.end) }
    (carriers, device) = ([], nil)
  }

  private mutating func judge(_ tap: Touch) throws {
    let stored = try tap.requireStoredHit(in: builds.pair.old).view
    if tap.observed == nil { ledger.tally.computed += 1 } else { ledger.tally.observed += 1 }
    if let probe = tap.probe, !receivers.old.receives(stored, probe.control) { return ledger.pass(probe.control) }

    let target = stored.map { receivers.old[$0] }
    let match = target.flatMap(builds.matching.new)
    if let target, match == nil { return recordLost(target, tap: tap) }
    let attempt = attempt(tap, target: target, match: match)
    if attempt.byDevice { ledger.tally.decidedByDevice += 1 }
    guard attempt.passes, attempt.byDevice || isReproduced(tap) else {
      return record(attempt, of: tap, target: target, match: match)
    }
    ledger.pass(target)
    if !attempt.scrolled.isEmpty { ledger.tally.scrolled += 1 }
    if let match, builds.new.scene.views[match].role == .opaque { ledger.tally.opaque += 1 }
  }

  /// Whether the model gave the stored hit at import, or does now. If it never did, it cannot judge this tap.
  private func isReproduced(_ tap: Touch) -> Bool {
    tap.computed == tap.stored || Hit(builds.old.hit(at: tap.point)) == tap.stored
  }

  private func reaches(_ hit: Int?, _ match: Int?) -> Bool {
    match.map { receivers.new.receives(hit, $0) } ?? (hit == nil)
  }

  private func ask(at point: Vector, for match: Int?, scrolled: [ScrollPosition] = []) -> Attempt {
    let hit = builds.new.hit(at: point)
    return Attempt(point: point, hit: hit, passes: reaches(hit, match), scrolled: scrolled)
  }

  private mutating func attempt(_ tap: Touch, target: Int?, match: Int?) -> Attempt {
    guard let target, let match, !options.keepsScreenPoints else {
      let model = ask(at: tap.point, for: match)
      return deviceAttempt(tap, model: model, match: match) ?? model
    }
    let known = carriers.isEmpty ? nil : carriers[target]
    let carrier = known ?? TapCarrier(from: target, in: builds.old.scene, to: match, in: builds.new.scene)
    if known == nil, !carriers.isEmpty { carriers[target] = carrier }
    var model = ask(at: carrier.carry(tap.point), for: match)
    if !model.passes, !carrier.isUnmoved {
      // In a flipped view, the inside of an edge lies the other way.
      if case let other = ask(at: model.point - TapCarrier.nudge * 2, for: match), other.passes { model = other }
    }
    let device = deviceAttempt(tap, model: model, match: match)
    if model.passes || device?.passes == true { return device ?? model }

    var last = model
    for positions in builds.scrollings(for: tap.point, target: target, match: match) {
      last = builds.new.scrolled(to: positions) {
        let carrier = TapCarrier(from: target, in: builds.old.scene, to: match, in: builds.new.scene)
        return ask(at: carrier.carry(tap.point), for: match, scrolled: positions)
      }
      if last.passes { return last }
    }
    // Scrolled or not, the same view is in the way, and the device has seen it there.
    return last.scrolled.isEmpty || last.hit == device?.hit ? device ?? last : last
  }

  private func deviceAttempt(_ tap: Touch, model: Attempt, match: Int?) -> Attempt? {
    guard let device else { return nil }
    let probed = tap.probe.flatMap { probe in
      builds.matching.new(of: probe.control).flatMap { device.answer(to: Touch.Probe(control: $0, slot: probe.slot)) }
    }
    guard let answer = probed ?? device.answer(near: model.point) else { return nil }
    let passes = reaches(answer.hit, match)
    // A miss just across the target's edge, where the model expects one, says nothing about this side of it.
    if probed == nil, !passes, model.passes, builds.new.hit(at: answer.point) == answer.hit { return nil }
    return Attempt(point: answer.point, hit: answer.hit, passes: passes, byDevice: true)
  }

  // MARK: Findings

  /// A tap on no view, or on a bare backdrop, had no effect to lose.
  private func didNothing(_ target: Int?) -> Bool {
    guard let target else { return true }
    let view = builds.old.scene.views[target]
    return view.role == .plain && view.kind.vendor != .app && view.id == nil && view.identifier == nil
  }

  private mutating func recordLost(_ target: Int, tap: Touch) {
    var key = builds.matching.fate(of: target).key(for: target)
    let answer = device?.answer(near: tap.point)
    if didNothing(target) { key = Ledger.Key(target: target, doubt: .didNothing) }
    if key.doubt == nil, answer == nil, !isReproduced(tap) { key.doubt = .neverReproduced }
    key.doubt = key.doubt ?? builds.doubt(about: key.fault, target: target, match: nil)
    let hit = answer.map(\.hit) ?? builds.new.hit(at: tap.point)
    record(
      key, Attempt(point: tap.point, hit: hit, passes: false, byDevice: answer != nil && key.doubt == nil), of: tap)
  }

  private mutating func record(_ attempt: Attempt, of tap: Touch, target: Int?, match: Int?) {
    var key = Ledger.Key(target: target)
    if !attempt.byDevice, !isReproduced(tap) {
      key.doubt = .neverReproduced
    } else if let target, !didNothing(target) {
      let forwarder = builds.old.forwarder(at: tap.point).flatMap(builds.matching.new)
      key.fault = builds.new.scrolled(to: attempt.scrolled) {
        builds.diagnosis.fault(of: match, at: attempt.point, actual: attempt.hit, forwarder: forwarder)
      }
      key.doubt =
        attempt.byDevice && builds.pair.isFirm ? nil : builds.doubt(about: key.fault, target: target, match: match)
    } else {
      key.doubt = .didNothing
    }
    record(key, attempt, of: tap)
  }

  private mutating func record(_ key: Ledger.Key, _ attempt: Attempt, of tap: Touch) {
    let evidence: Evidence = attempt.byDevice ? .device : builds.isApproximate ? .approximate : .model
    ledger.record(key, tap: tap.point, evidence: evidence, judged: builds.new.scene) { [builds] finding in
      builds.describe(&finding, key: key, actual: attempt.hit, point: attempt.point, scrolled: attempt.scrolled)
      finding.predicate =
        key.doubt == nil
        ? "no longer gets its taps" : key.fault.cause == .unknown ? "was not judged" : "may have lost its taps"
      if key.fault.cause == .implementationChanged, builds.new.isCustom, !attempt.byDevice {
        finding.explanation =
          builds.new.scrolled(to: attempt.scrolled) { builds.new.customDecision(at: attempt.point) }
          ?? finding.explanation
      }
    }
  }
}

extension Ledger {
  mutating func recordMissingScene(_ recorded: RecordedScene, tap: Vector?) {
    record(Key(target: nil, doubt: .sceneMissing), tap: tap, evidence: .model, judged: nil) { finding in
      (finding.subject, finding.predicate) = ("The scene", "was not judged")
      finding.before = Finding.Sight(scene: recorded, point: tap)
    }
  }
}
