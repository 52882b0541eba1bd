import HitCore
import HitMatch

/// One try at a tap in the new build.
struct TapAttempt {
  let point: Vector
  let hit: NewView?
  let passes: Bool
  var isByDevice: Bool = false
  var scrolled: [ScrollPosition] = []

  var answer: HitAnswer { HitAnswer(point: point, hit: hit?.index, scrolled: scrolled, isByDevice: isByDevice) }
}

/// Makes the old build's taps in the new one, as a person would: it follows the target, and scrolls if need be. Where
/// the device has answered, it takes the device's word.
final class Finger {
  private let builds: BuildComparison
  private let keepsScreenPoints: Bool
  private let hasDevice: Bool
  private let askedSwiftUI: (before: Bool, after: Bool)
  /// Made for the first tap that no probe's slot answers.
  private var deviceAnswers: DeviceAnswers?
  private var dragCount: Int = 0
  /// By old view, to its match; empty once something has been dragged.
  private var carriers: [TapCarrier?]
  /// By new view, what its probes show. It is kept, since it is asked for every tap.
  private var probeResults: [NewView: ProbeResults.Result] = [:]

  init(_ builds: BuildComparison, keepsScreenPoints: Bool) {
    self.builds = builds
    self.keepsScreenPoints = keepsScreenPoints
    hasDevice = builds.new.hasObservedHits
    askedSwiftUI = (builds.old.observes(.gestures), builds.new.observes(.gestures))
    carriers = Array(repeating: nil, count: builds.old.scene.views.count)
  }

  /// Makes in the new build a drag that was made in the old.
  func `repeat`(_ drag: DragTracker.Drag) {
    if let match = builds.matching.new(of: OldView(drag.view)) {
      builds.new.model.drag(match.index, from: drag.start, to: drag.end)
    }
    carriers = []
    if drag.start != drag.end { dragCount += 1 }
  }

  func attempt(_ tap: Touch, target: OldView, match: NewView) throws -> TapAttempt {
    let inSlot = askDevice(inSlotOf: tap, target: target, match: match)
    if let inSlot, inSlot.passes { return inSlot }
    guard !keepsScreenPoints else {
      let byModel = askModel(at: tap.point, for: match)
      return try inSlot ?? askDevice(near: byModel, match: match) ?? missOfDeadTarget(target, match) ?? byModel
    }
    let (from, to) = builds.carryingViews(for: tap.point, target: target, match: match)
    let carrier = carrier(from: from, to: to)
    var byModel = askModel(carrying: tap.point, by: carrier, for: match)
    let byDevice = try inSlot ?? askDevice(near: byModel, match: match)
    if let byDevice {
      // A miss that the model explains at the device's own point may still be one that scrolling mends.
      if !byDevice.passes, byModel.passes { byModel = askModel(at: byDevice.point, for: match) }
      if byDevice.passes || byModel.passes { return byDevice }
    }
    if let miss = missOfDeadTarget(target, match) { return byDevice ?? miss }
    if byModel.passes { return byModel }
    if byDevice == nil, let through = passingThroughCover(byModel, to: match) { return through }

    if let centred = askModel(centring: tap.point, by: carrier, for: match) {
      return try askDevice(near: centred, match: match) ?? centred
    }
    let search = ScrollSearch(for: tap.point, movingFrom: from, to: to, in: builds)
    let scrolled = search.attempt(after: byModel) { positions in
      let carrier = TapCarrier(from: from, to: to, in: builds)
      let carried = askModel(carrying: tap.point, by: carrier, for: match)
      var attempt = carried.passes ? carried : askModel(centring: tap.point, by: carrier, for: match) ?? carried
      attempt.scrolled = positions
      return attempt
    }
    // Scrolled or not, the same view is in the way, and the device has seen it there.
    if let byDevice, !scrolled.passes, scrolled.scrolled.isEmpty || scrolled.hit == byDevice.hit { return byDevice }
    return scrolled
  }

  /// A tap on no view passes if it still finds none.
  func attemptOnNoView(_ tap: Touch) throws -> TapAttempt {
    let byModel = askModel(at: tap.point, for: nil)
    return try askDevice(near: byModel, match: nil) ?? byModel
  }

  /// Who gets a tap whose target is gone.
  func attemptWithoutTarget(at point: Vector) throws -> TapAttempt {
    let hit = builds.new.hit(at: point)
    guard let answer = try answer(near: point, about: [hit]) else {
      return TapAttempt(point: point, hit: hit, passes: false)
    }
    return TapAttempt(point: point, hit: answer.hit, passes: false, isByDevice: true)
  }

  // MARK: The model

  private func carrier(from old: OldView, to new: NewView) -> TapCarrier {
    guard !carriers.isEmpty, builds.matching.new(of: old) == new else {
      return TapCarrier(from: old, to: new, in: builds)
    }
    if let known = carriers[old.index] { return known }
    let carrier = TapCarrier(from: old, to: new, in: builds)
    carriers[old.index] = carrier
    return carrier
  }

  private func askModel(at point: Vector, for match: NewView?) -> TapAttempt {
    let hit = builds.new.hit(at: point)
    let passes = match.map { builds.new.model.modelReaches($0.index, hit: hit?.index, at: point) } ?? (hit == nil)
    return TapAttempt(point: point, hit: hit, passes: passes)
  }

  private func askModel(carrying point: Vector, by carrier: TapCarrier, for match: NewView) -> TapAttempt {
    let attempt = askModel(at: carrier.carry(point), for: match)
    guard !attempt.passes, !carrier.isUnmoved else { return attempt }
    // In a flipped view, the inside of an edge lies the other way.
    let flipped = askModel(at: attempt.point - TapCarrier.nudge * 2, for: match)
    return flipped.passes ? flipped : attempt
  }

  /// An icon that grows inside its hit area leaves less of that area beyond its edge, and loses no tap. Nil unless the
  /// tap was beyond the edge, and passes at the same distance from the centre.
  private func askModel(centring point: Vector, by carrier: TapCarrier, for match: NewView) -> TapAttempt? {
    guard let centred = carrier.carryFromCentre(point) else { return nil }
    let attempt = askModel(at: centred, for: match)
    return attempt.passes ? attempt : nil
  }

  // MARK: The device

  /// The new build's probe in the same slot. A probe has such a partner only if it was aimed at the target itself.
  @inline(__always)
  private func askDevice(inSlotOf tap: Touch, target: OldView, match: NewView) -> TapAttempt? {
    guard hasDevice, let aim = tap.probe, aim.control == target.index,
      let probe = builds.new.probes.probe(of: match.index, inSlot: aim.slot)
    else { return nil }
    // UIKit's answer for a control is not compared with SwiftUI's for an element, whose padding may be dead.
    if builds.new[match].isElement, !builds.old[target].isElement || !askedSwiftUI.before { return nil }
    let answer = DeviceAnswers.Answer(
      point: probe.point, hit: probe.hit.map(NewView.init), dragCount: probe.dragCount, isSwiftUIs: askedSwiftUI.after)
    return applies(answer, to: [match]) ? attempt(answer, for: match) : nil
  }

  /// A hit that the device observed where the model was asked; nil if there is none.
  @inline(__always)
  private func askDevice(near byModel: TapAttempt, match: NewView?) throws -> TapAttempt? {
    guard hasDevice, let answer = try answer(near: byModel.point, about: [match, byModel.hit]) else { return nil }
    let nearby = attempt(answer, for: match)
    // Some elements own no gesture, so a probe that misses one counts only against a probe that reached it.
    let isElement = match.map { builds.new[$0].isElement } ?? false
    if isElement, !nearby.passes, byModel.passes, staysInHost(of: match, nearby.hit) { return nil }
    // A miss just across the target's edge, where the model expects one, says nothing about this side of it.
    let isAcrossTheEdge = !nearby.passes && byModel.passes && builds.new.hit(at: nearby.point) == nearby.hit
    return isAcrossTheEdge ? nil : nearby
  }

  private func answer(near point: Vector, about views: [NewView?]) throws -> DeviceAnswers.Answer? {
    if deviceAnswers == nil { deviceAnswers = try DeviceAnswers(on: builds.new) }
    return deviceAnswers?.answer(near: point) { applies($0, to: views) }
  }

  private func attempt(_ answer: DeviceAnswers.Answer, for match: NewView?) -> TapAttempt {
    TapAttempt(point: answer.point, hit: answer.hit, passes: reaches(match, answer), isByDevice: true)
  }

  private func reaches(_ match: NewView?, _ answer: DeviceAnswers.Answer) -> Bool {
    guard let match else { return answer.hit == nil }
    let model = builds.new.model
    // Only SwiftUI's own answer tells one element from another.
    guard answer.isSwiftUIs, model.scene.isSwiftUIElement(match.index) else {
      return model.modelReaches(match.index, hit: answer.hit?.index, at: answer.point)
    }
    return model.deviceReaches(match.index, hit: answer.hit?.index)
  }

  private func staysInHost(of element: NewView?, _ hit: NewView?) -> Bool {
    guard let element, let host = builds.new.scene.host(of: element.index) else { return false }
    return builds.new.scene.arrives(hit?.index, inside: host)
  }

  /// Nil unless the target's probes show that the view which the model takes for a cover lets taps through.
  private func passingThroughCover(_ byModel: TapAttempt, to match: NewView) -> TapAttempt? {
    guard dragCount == 0, let cover = byModel.hit, builds.new.probes.passThrough(cover.index, to: match.index),
      builds.new.model.shape(of: match.index, containsScreenPoint: byModel.point)
    else { return nil }
    return TapAttempt(point: byModel.point, hit: match, passes: true)
  }

  /// Nil unless all of the new build's probes inside the target missed it, where the model expects them not to.
  @inline(__always)
  private func missOfDeadTarget(_ target: OldView, _ match: NewView) -> TapAttempt? {
    guard hasDevice else { return nil }
    let result = probeResults[match] ?? builds.new.probes[match.index]
    probeResults[match] = result
    switch result {
    case .silent where !builds.ownedGesture(target), .reached, .undecided: return nil
    case .dead(let probe), .silent(let probe):
      return TapAttempt(point: probe.point, hit: probe.hit.map(NewView.init), passes: false, isByDevice: true)
    }
  }

  /// An answer from before or after a drag is about another arrangement, if it concerns a view that can be dragged.
  private func applies(_ answer: DeviceAnswers.Answer, to views: @autoclosure () -> [NewView?]) -> Bool {
    guard answer.dragCount != dragCount else { return true }
    let involved = (views() + [answer.hit]).compactMap { $0 }.flatMap(builds.new.lineage)
    return !involved.contains { builds.new[$0].isDraggable }
  }
}
