import HitCore

/// Gives a target its verdict, from the evidence in its row alone. The manual's tables of verdicts say the same in words.
///
/// Every switch here is exhaustive, so a new kind of evidence does not compile until it has a verdict.
struct Judge {
  let policy: Policy

  func judge(_ row: TargetRow) -> Judgement {
    switch row.facts {
    case .kept(let target):
      return judge(kept: target, wasObserved: row.unobserved.isEmpty)
    case .new(let target):
      return judge(new: target)
    case .gone(let doubt, let answer):
      let isRemoved = ![.ambiguous, .scrolledAway, .notObserved, .didNothing].contains(doubt)
      let blame = isRemoved ? Blame(cause: .removed, culprit: row.old?.index) : .unknown
      return Judgement([Fault(.gone, blame, doubt: doubt, at: answer)], proof: nil)
    case .tapsOnly(let taps):
      return Judgement(faults(of: taps), proof: taps.proof)
    case .deadInBaseline:
      return .exempt(warnings: [])
    }
  }

  /// One fault for each cause and culprit of the taps that missed.
  func faults(of taps: ReplayedTaps) -> [Fault] {
    // A neighbour that comes nearer takes a side of a grown hit area, and the target is no worse for it.
    let keepsGrownArea = taps.lostEdges.count <= taps.keptEdges.subtracting(taps.lostEdges).count
    return taps.missed.map { missed in
      var fault = Fault(.missesTaps(missed.taps), missed.miss)
      fault.answer.isByDevice = missed.isByDevice
      if missed.isOnlyBeyondEdges, keepsGrownArea, fault.doubt == nil { fault.doubt = .minor }
      return fault
    }
  }
}
