import HitCore

/// The verdict on a target that has no baseline, from its own evidence.
extension Judge {
  func judge(new target: NewTarget) -> Judgement {
    switch target.reach {
    case .reached(let proof):
      return Judgement(target.flaws.map { fault(of: $0, target) }, proof: proof)
    case .blocked(let miss):
      return judge(dead: target, Fault(.unreachable, miss))
    case .rimOnly(let miss, let probes):
      return judge(dead: target, Fault(.missesProbes(probes), miss))
    case .silent(let miss):
      return Judgement([Fault(.silent, miss, doubt: .minor)], proof: nil)
    case .notMeasured:
      return .exempt(warnings: [])
    }
  }

  private func judge(dead target: NewTarget, _ fault: Fault) -> Judgement {
    var fault = fault
    switch target.excuse {
    case .behindModal, .partOfControl:
      return .exempt(warnings: [])
    case .ownParts:
      return .works(.model, warnings: [])
    case .controlsInside:
      return .works(.model, warnings: [Fault(.partlyReachable(share: 0), fault.blame, doubt: .minor, at: fault.answer)])
    // Without a baseline, nothing shows that the app did not always mean it.
    case .switchedOff(looksLikeAMistake: true) where target.past == .absent:
      break
    case .possibleModal, .switchedOff:
      fault.doubt = .minor
    case nil:
      break
    }

    switch target.past {
    case .unknown, .absent, .reachable(mayBeInTransition: false):
      break
    case .reachable(mayBeInTransition: true):
      fault.doubt = fault.doubt ?? .minor
    case .dead:
      fault.doubt = fault.doubt ?? .notNew
      return .exempt(warnings: [fault])
    }
    return Judgement([fault], proof: nil)
  }

  private func fault(of flaw: Flaw, _ target: NewTarget) -> Fault {
    switch flaw {
    case .partlyCovered(let share, let miss):
      return Fault(.partlyReachable(share: share), miss, doubt: .minor)
    case .tooSmall(let sides):
      return Fault(.tooSmall(sides: sides), Blame(cause: .tooSmall, culprit: target.view), doubt: .minor)
    case .mostlyWithoutGesture(let miss, let probes, let isTrailingEnd):
      return Fault(.missesProbes(probes), miss, doubt: isTrailingEnd ? .minor : nil)
    case .intercepted(let rival, let mayBeMeant):
      let blame = Blame(cause: .intercepted, culprit: rival)
      return Fault(.doesNotAct, blame, doubt: mayBeMeant ? .contested : nil, at: target.middle)
    case .noHandler:
      // A test of one view may leave the wiring to its owner.
      return Fault(.noHandler, Blame(cause: .noAction, culprit: target.view), doubt: .minor, at: target.middle)
    case .tapDidNothing:
      var seen = target.middle
      seen.isByDevice = true
      return Fault(.tapDidNothing, Blame(cause: .noAction, culprit: target.view), doubt: .noEffect, at: seen)
    }
  }
}
