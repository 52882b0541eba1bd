import HitCore

/// The verdict on a target that both builds have: does a tap still get there, and does the target still act on it?
extension Judge {
  /// The share of a target's area whose loss fails.
  private static let failingLoss: Double = 0.1 - 1e-9
  /// The same for a backdrop, of which any new bar takes a part.
  private static let failingLossOfBackdrop: Double = 0.5
  /// The side, in points, under which a row is a sliver.
  private static let leastSideOfCell: Double = 8

  func judge(kept target: KeptTarget, wasObserved: Bool) -> Judgement {
    var faults = faults(of: target.taps)
    if case .newOneIsMissing(targetIsDeadInAll: true) = target.snapshots {
      // The test never got to that state, since the target that leads there never came to life.
      for index in faults.indices where faults[index].doubt == .snapshotMissing {
        if target.taps.missed[index].hasRealTap { faults[index].doubt = nil }
      }
    }
    for fault in faultsOfReach(target) where !faults.contains(where: { $0.alreadyTells(fault) }) {
      faults.append(fault)
    }
    faults += wasObserved ? faultsOfAction(target) : [Fault(.notObserved, doubt: .notObserved)]

    if case .newOneIsFurther(let hasWorked) = target.snapshots {
      // It may show another state, so only what a real touch did counts. Even that is no fault if the target worked for
      // another tap: a second tap on a segment does nothing, and a test tries again once a spinner has gone.
      return Judgement(hasWorked ? [] : faults.filter { $0.answer.isByDevice && $0.doubt != .notNew }, proof: nil)
    }
    let wasDeadToo = faults.contains {
      ($0.doubt == .notNew && !$0.isMinor) || ($0.doubt == .didNothing && target.before.isDead)
    }
    guard !wasDeadToo || faults.contains(where: { $0.doubt == nil }) else { return .exempt(warnings: faults) }
    if case .silent = target.after, target.before.proof != nil { return Judgement(faults, proof: nil) }
    return Judgement(faults, proof: target.after.proof ?? target.taps.proof)
  }

  // MARK: Does a tap get there?

  private func faultsOfReach(_ target: KeptTarget) -> [Fault] {
    switch target.after {
    case .blocked(let miss):
      // Where the taps arrive, they show more than the model's areas do.
      return target.before.isDead || target.taps.hasArrivalByDevice ? [] : [Fault(.unreachable, miss)]
    case .rimOnly(let miss, let probes):
      return target.before.isDead ? [] : [Fault(.missesProbes(probes), miss)]
    case .silent(let miss) where target.ownedGesture:
      return [Fault(.unreachable, miss)]
    case .silent(let miss) where target.before.proof != nil:
      return faults(of: target.area, target) + [Fault(.silent, miss, doubt: .minor)]
    case .silent, .reached, .notMeasured:
      return faults(of: target.area, target)
    }
  }

  /// The certain ones first, since a fault is left out if an earlier one tells of it.
  private func faults(of area: AreaChange?, _ target: KeptTarget) -> [Fault] {
    var faults: [Fault] = []
    if let (share, miss) = area?.loss {
      let fails = share >= (target.kind == .backdrop ? Self.failingLossOfBackdrop : Self.failingLoss)
      faults.append(Fault(.lostArea(share: share), miss, doubt: fails ? nil : .minor))
    }
    if let (miss, probes) = area?.lostProbe, target.kind != .element || target.ownedGesture {
      // Inside SwiftUI the probes are all that there is to go by, so there it fails.
      faults.append(Fault(.missesProbes(probes), miss, doubt: target.kind == .element ? nil : .minor))
    }
    if let (old, new, doubt) = area?.sides, Axis.allCases.contains(where: { hasShrunk(old[$0], new[$0], target.kind) })
    {
      faults.append(Fault(.shrank(from: old, to: new), Blame(cause: .shrunk, culprit: target.view), doubt: doubt))
    }
    return faults.filter { $0.doubt != .minor } + faults.filter { $0.doubt == .minor }
  }

  private func hasShrunk(_ old: Double, _ new: Double, _ kind: TargetKind) -> Bool {
    guard kind != .cell else { return new < Self.leastSideOfCell && new <= old / 2 }
    return policy.isLargeEnough(old) ? !policy.isLargeEnough(new) : new <= old * 0.75 + 1e-9
  }

  // MARK: Does it act?

  /// What real taps did outranks what the snapshots suggest.
  private func faultsOfAction(_ target: KeptTarget) -> [Fault] {
    let bySnapshots = target.handling.map { fault(of: $0, target) }
    guard let taps = target.realTaps else { return bySnapshots }
    var seen = target.arrival
    seen.isByDevice = true
    func stopped(by culprit: Int?, doubt: Doubt? = nil) -> [Fault] {
      let blame = Blame(cause: culprit == nil ? .noAction : .intercepted, culprit: culprit ?? target.view)
      return [Fault(.doesNotAct, blame, doubt: doubt, at: seen)]
    }

    if taps.before.didNothing, taps.after.didNothing, bySnapshots.isEmpty {
      return [Fault(.tapDidNothing, Blame(cause: .noAction, culprit: target.view), doubt: .notNew, at: seen)]
    }
    // As many taps were made, and fewer of them changed the screen.
    if taps.after.idleCount > taps.before.idleCount, taps.after.changeCount < taps.before.changeCount,
      !taps.after.didNothing
    {
      return stopped(by: nil)
    }
    let hasLostEffect = taps.before.screenChanged && !taps.after.screenChanged
    if taps.after.ownHandlerRan { return hasLostEffect ? [Fault(.noEffect, doubt: .noEffect, at: seen)] : [] }
    let rival =
      taps.newRecognizer ?? bySnapshots.first { $0.blame.cause == .intercepted && $0.doubt == nil }?.blame.culprit
    if taps.before.ownHandlerRan {
      if hasLostEffect || taps.after.otherActions.isEmpty { return stopped(by: rival ?? taps.onlyRecognizer) }
      if let element = taps.onlyElement { return stopped(by: element, doubt: .contested) }
      if taps.after.otherActions.allSatisfy({ $0.kind == .recognizer }) {
        return stopped(by: rival ?? taps.onlyRecognizer)
      }
    } else if hasLostEffect || (taps.before.gestureFired && !taps.after.gestureFired) {
      return stopped(by: rival)
    }
    return bySnapshots
  }

  private func fault(of change: HandlingChange, _ target: KeptTarget) -> Fault {
    func fault(_ symptom: Symptom, _ cause: Cause, by culprit: Int? = nil, _ doubt: Doubt?) -> Fault {
      let blame = cause == .unknown ? .unknown : Blame(cause: cause, culprit: culprit ?? target.view)
      return Fault(symptom, blame, doubt: doubt ?? target.doubtAboutHandling, at: target.arrival)
    }
    return switch change {
    case .lostAllHandlers(let mayStillListen): fault(.doesNotAct, .noAction, mayStillListen ? .noLongerTappable : nil)
    case .lostHandler(let name, let isInStoryboard):
      fault(.lostHandler(name), .noAction, isInStoryboard ? .connectedInCode : .lostHandler)
    case .stillNoHandler: fault(.noHandler, .noAction, .notNew)
    case .noLongerSelectable: fault(.doesNotAct, .noAction, .noLongerTappable)
    case .noLongerTappable: fault(.doesNotAct, .unknown, .noLongerTappable)
    case .gainedRival(let view, let isCertain): fault(.doesNotAct, .intercepted, by: view, isCertain ? nil : .contested)
    case .keptRival(let view): fault(.doesNotAct, .intercepted, by: view, .notNew)
    case .filledByScrollView(let view): fault(.doesNotAct, .intercepted, by: view, .contested)
    case .hiddenBySizeClass(let view): fault(.hiddenOnSomeDevices, .hidden, by: view, .firstState)
    case .gainedRivalOverRows(let view): fault(.rowsContested, .intercepted, by: view, .contested)
    }
  }
}

extension Fault {
  /// Whether `other` would only say again what this fault says of the same target.
  fileprivate func alreadyTells(_ other: Fault) -> Bool {
    // A target that is smaller, or has another shape, loses area and taps to one and the same change.
    let isSameChange = blame == other.blame || (blame.cause.isOfShape && other.blame.cause.isOfShape)
    guard doubt == nil else { return isSameChange && (doubt == other.doubt || other.doubt == .minor) }
    return isSameChange || other.symptom.isTotal
  }
}
