import HitCore
import HitMatch

/// Replays the taps of one scene on its counterpart in another build, and sorts the results by target.
final class TapReplay {
  /// The taps that were for one view of the baseline.
  final class Target {
    /// The views of the new build that it is or could be, the likeliest first.
    let candidates: [NewView]
    /// One for each candidate.
    @exclusivity(unchecked) fileprivate(set) var results: [ReplayedTaps]
    @exclusivity(unchecked) fileprivate(set) var taps = TapSet()
    /// Whether they had no effect to lose: it is a bare backdrop, or its own probes show it to be dead.
    let didNothing: Bool

    fileprivate init(candidates: [NewView], didNothing: Bool) {
      self.candidates = candidates
      self.didNothing = didNothing
      results = candidates.map { _ in ReplayedTaps() }
    }
  }

  /// By view of the baseline.
  @exclusivity(unchecked) private(set) var targets: [Target?]
  private(set) var tapsOnNoView = TapSet()
  private(set) var resultsOnNoView = ReplayedTaps()
  /// What the stored hits rest on, and how many probes were idle.
  @exclusivity(unchecked) private(set) var tally = Tally()

  private let builds: BuildComparison
  private let oldModel: SceneModel
  private let finger: Finger

  init(_ compared: BuildComparison, options: CheckOptions) throws {
    var builds = compared
    if DragTracker(on: compared.old.model).isNeeded {
      // A drag moves views for good, and all other evidence is about where they were captured.
      builds = try BuildComparison(
        compared.old.copy(implementation: options.implementation),
        compared.new.copy(implementation: options.implementation), of: compared.pair, matching: compared.matching)
    }
    self.builds = builds
    oldModel = builds.old.model
    finger = Finger(builds, keepsScreenPoints: options.keepsScreenPoints)
    targets = Array(repeating: nil, count: builds.old.scene.views.count)

    var drags = DragTracker(on: oldModel)
    try builds.old.forEachTouch { touch in
      if touch.isTap { try replay(touch) }
      if let drag = drags.follow(touch) { finger.repeat(drag) }
    }
  }

  /// Who gets the taps of a target that is gone.
  func answer(inPlaceOf target: Target) throws -> HitAnswer {
    let answers = try target.taps.sample.map { try finger.attemptWithoutTarget(at: $0).answer }
    return answers.first(where: \.isByDevice) ?? answers.first ?? HitAnswer()
  }

  private func replay(_ tap: Touch) throws {
    let hit = try oldModel.storedHit(of: tap, in: builds.old.recorded).view
    tally.countStoredHit(of: tap)
    if let probe = tap.probe, oldModel.isIdle(probeOf: probe.control, hit: hit, at: tap.point) {
      tally.idle += 1
      return
    }
    guard let hit else { return try replayOnNoView(tap) }

    let view = OldView(oldModel.target(of: hit, at: tap.point))
    let target = targets[view.index] ?? addTarget(view)
    target.taps.add(tap.point)
    for position in target.candidates.indices {
      let match = target.candidates[position]
      let attempt = try finger.attempt(tap, target: view, match: match)
      if attempt.isByDevice { target.results[position].tally.decidedByDevice += 1 }
      if !attempt.isByDevice, !isReproduced(tap, hit: hit) {
        target.results[position].add(Miss(blame: .unknown, answer: attempt.answer, doubt: .neverReproduced), of: tap)
      } else if attempt.passes || staysWithTarget(attempt.hit, of: tap, target: view, match: match) {
        target.results[position].addArrival(of: tap, attempt.answer, isByDevice: attempt.isByDevice)
        if !attempt.scrolled.isEmpty { target.results[position].tally.scrolled += 1 }
      } else if isOffScreenBeyondEdge(tap, at: attempt.point) {
        target.results[position].tally.idle += 1
      } else if target.didNothing {
        target.results[position].add(Miss(blame: .unknown, answer: attempt.answer, doubt: .didNothing), of: tap)
      } else {
        let forwarder = builds.old.forwarder(at: tap.point).flatMap(builds.matching.new)
        target.results[position].add(builds.miss(of: view, match: match, attempt.answer, forwarder: forwarder), of: tap)
      }
    }
  }

  /// A tap on no view passes if it still finds none.
  private func replayOnNoView(_ tap: Touch) throws {
    let attempt = try finger.attemptOnNoView(tap)
    let isJudged = attempt.isByDevice || isReproduced(tap, hit: nil)
    tapsOnNoView.add(tap.point)
    if attempt.isByDevice { resultsOnNoView.tally.decidedByDevice += 1 }
    if isJudged, attempt.passes {
      resultsOnNoView.addArrival(of: tap, attempt.answer, isByDevice: attempt.isByDevice)
    } else {
      resultsOnNoView.add(
        Miss(blame: .unknown, answer: attempt.answer, doubt: isJudged ? .didNothing : .neverReproduced), of: tap)
    }
  }

  private func addTarget(_ view: OldView) -> Target {
    var didNothing = builds.old.scene.isBareBackdrop(view.index)
    if case .dead = builds.old.probes[view.index] { didNothing = true }
    let target = Target(candidates: builds.matching.possibleViews(for: view), didNothing: didNothing)
    targets[view.index] = target
    return target
  }

  /// Whether the model gave the stored hit at import, or does now. If it never did, it cannot judge this tap.
  @inline(__always)
  private func isReproduced(_ tap: Touch, hit stored: Int?) -> Bool {
    guard tap.computed != tap.stored else { return true }
    let hit = oldModel.hit(at: tap.point)
    guard let stored, hit != stored else { return hit == stored }
    let isLayered = oldModel.scene.views[stored].isElement || oldModel.scene.isApplesLayering(hit, over: stored)
    return isLayered && oldModel.modelReaches(stored, hit: hit, at: tap.point)
  }

  /// Whether a tap that lands on a view inside its target has still arrived.
  private func staysWithTarget(_ hit: NewView?, of tap: Touch, target: OldView, match: NewView) -> Bool {
    let new = builds.new
    guard let hit, new.view(match, holds: hit) else { return false }
    // A view that has stopped listening leaves its taps to the views inside it.
    if builds.old[target].role == .tappable, new[match].role == .plain { return true }
    // What a recogniser on a row's content view does to the row is a matter of handling.
    if new[match].isSelectable, new.scene.standsForCell(new.model.receivers[hit.index], match.index) { return true }
    // A probe's place in a target is chance, so a button that comes to lie there takes nothing that a finger wanted.
    guard tap.probe != nil, new[match].role.isTarget, new.model.isOnTarget(inside: match.index, hit: hit.index) else {
      return false
    }
    if let isReached = new.probes.reachedItself(match.index) { return isReached }
    let parts = new.scene.subtree(of: match.index).dropFirst().filter { new.scene.views[$0].role.isTarget }
    return parts.map { new.scene.screenFrame(of: $0).area }.reduce(0, +) < new.screenFrame(of: match).area / 2
  }

  /// No finger could have used the part of a grown hit area that lies off the screen.
  private func isOffScreenBeyondEdge(_ tap: Touch, at point: Vector) -> Bool {
    tap.probe.flatMap { ProbeSlot.edge(of: $0.slot) } != nil && !builds.new.scene.screen.contains(point)
  }
}

extension Tally {
  @inline(__always)
  mutating func countStoredHit(of tap: Touch) {
    if tap.observed == nil {
      computed += 1
    } else {
      observed += 1
    }
  }
}

extension Scene {
  /// Whether a view is a nameless plain one of Apple's, on which a tap does nothing.
  fileprivate func isBareBackdrop(_ view: Int) -> Bool {
    views[view].role == .plain && vendor(of: view) != .app && views[view].id == nil && views[view].identifier == nil
  }
}
