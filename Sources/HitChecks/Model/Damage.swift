import HitCore

/// How badly one fault has hurt a target. Accepting it accepts nothing worse.
package struct Damage: Equatable, Sendable {
  /// One way to say how much of a target is left. The raw values are in accepted files.
  package enum Measure: String, CaseIterable, Sendable {
    /// The sides of its hit area, in points.
    case width, height
    /// Percentages of its hit area, and of its taps and probes.
    case area, taps

    /// How much less is still the same, since layouts round differently from one system to the next.
    fileprivate var tolerance: Double { self == .width || self == .height ? 0.5 : 2 }
  }

  package var lost: Extent
  /// Empty where nothing is left, or nothing was measured.
  package var left: [Measure: Double] = [:]

  package init(lost: Extent, left: [Measure: Double] = [:]) {
    self.lost = lost
    self.left = lost == .everything ? [:] : left
  }

  func isNoWorse(than limit: Damage) -> Bool {
    lost <= limit.lost
      && limit.left.allSatisfy { measure, least in left[measure, default: least] >= least - measure.tolerance }
  }

  /// The worse of the two in every respect.
  func worst(with other: Damage) -> Damage {
    Damage(lost: max(lost, other.lost), left: left.merging(other.left, uniquingKeysWith: min))
  }
}

extension Damage {
  /// `extent` is what the target lost.
  init(of fault: Fault, in row: TargetRow, extent: Extent) {
    var left: [Measure: Double] = [:]
    func note(_ measure: Measure, share: Double) { left[measure] = (share * 100).rounded() }
    func note(_ sides: Vector) {
      left[.width] = (sides.x * 10).rounded() / 10
      left[.height] = (sides.y * 10).rounded() / 10
    }

    if case .kept(let target) = row.facts {
      if let loss = target.area?.loss, loss.miss.blame == fault.blame { note(.area, share: 1 - loss.share) }
      if let sides = target.area?.sides, fault.blame.cause.isOfShape { note(sides.new) }
    }
    switch fault.symptom {
    case .missesTaps(let missed): note(.taps, share: 1 - Double(missed.count) / Double(max(row.taps.count, 1)))
    case .missesProbes(let probes): note(.taps, share: 1 - Double(probes.missed) / Double(max(probes.total, 1)))
    case .partlyReachable(let share): note(.area, share: share)
    case .tooSmall(let sides): note(sides)
    default: break
    }
    self.init(lost: extent, left: left)
  }
}
