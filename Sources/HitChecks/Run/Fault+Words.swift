import HitCore

/// A fault in words.
extension Fault {
  /// What happened to the target: "no longer gets its taps".
  func predicate(hasTaps: Bool, isNew: Bool) -> String {
    switch symptom {
    case .missesTaps where doubt == .minor:
      return "lost a part of the hit area beyond its edge"
    case .missesTaps, .gone, .notObserved:
      if blame.cause == .unknown { return "was not judged" }
      guard hasTaps else { return "can no longer be tapped" }
      return doubt == nil ? "no longer gets its taps" : "may have lost its taps"
    case .unreachable: return isNew ? "cannot be tapped" : "can no longer be tapped"
    case .silent: return "answers none of its probes"
    case .missesProbes(let probes): return "misses \(probes.missed) of its \(probes.total.counted("probe"))"
    case .lostArea(let share): return "lost \((share * 100).rounded().brief)% of its hit area"
    case .partlyReachable(share: 0): return "leaves all its taps to the controls inside it"
    case .partlyReachable(let share): return "can be tapped on only \((share * 100).rounded(.down).brief)% of its area"
    case .shrank(let old, let new): return "shrank from \(old.briefSize) to \(new.briefSize) pt"
    case .tooSmall(let sides): return "is only \(sides.briefSize) pt"
    case .doesNotAct where isNew || doubt == .notNew:
      return doubt == .contested ? "is reached, and may not act" : "is reached, and does not act"
    case .doesNotAct: return doubt == nil ? "is reached, and no longer acts" : "is reached, and may no longer act"
    case .noEffect: return "acts, and no longer changes the screen"
    case .tapDidNothing: return "did nothing when it was tapped"
    case .lostHandler(let name): return "lost its handler \"\(name.clipped(to: 60))\""
    case .noHandler: return "has no handler"
    case .hiddenOnSomeDevices: return "can no longer be tapped on every device"
    case .rowsContested: return "may no longer let its rows be selected"
    }
  }

  /// Why, naming the culprit.
  func explanation(by wording: Wording, unobserved: [Technique]) -> String {
    switch symptom {
    case _ where doubt == .notObserved && !unobserved.isEmpty:
      return "the new build's recorder did not observe \(unobserved.map(\.rawValue).joined(separator: " or "))"
    case .noEffect: return "the screen changed after this tap in the baseline, and did not in the new build"
    case .tapDidNothing: return "no handler ran, and the screen did not change"
    case .lostHandler: return "it has fewer handlers than it had"
    case .noHandler: return "it has no target and action, and no gesture recogniser"
    default: break
    }
    if blame.cause == .unknown, let doubt { return doubt.explanation }
    if blame.cause == .implementationChanged, !answer.isByDevice, let point = answer.point,
      let decision = wording.model.scrolled(to: answer.scrolled, { wording.model.customDecision(at: point) })
    {
      return decision
    }
    return wording.explanation(of: blame, isCertain: doubt != .contested, isByDevice: answer.isByDevice)
  }

  /// The usual way to mend it, if there is one.
  var advice: [String] {
    guard case .missesProbes = symptom, blame == Blame(cause: .insideBlocked) else { return [] }
    return ["a SwiftUI button takes taps only where it draws; give its label .contentShape(Rectangle())"]
  }
}
