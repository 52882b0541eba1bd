import HitCore

/// Where a point on the screen went.
struct HitAnswer {
  var point: Vector?
  var hit: Int?
  /// The offsets at which it did, where those are not the captured ones.
  var scrolled: [ScrollPosition] = []
  var isByDevice: Bool = false
}

/// A point that did not reach its target, and why.
struct Miss {
  let blame: Blame
  let answer: HitAnswer
  /// Why the files cannot prove it; nil if they can.
  var doubt: Doubt?
}

/// Who saw that a target works.
enum Proof {
  case device, model
}

/// Whether a finger can get to a target in one build.
enum Reach {
  case reached(Proof)
  /// No probe inside it gets through, and only a rim of it is left.
  case rimOnly(Miss, ProbeCount)
  /// It is an element, and SwiftUI gives it none of its probes. It may own no gesture, as a row of a `List` does not.
  case silent(Miss)
  case blocked(Miss)
  /// No probe decides, and the check measures no areas.
  case notMeasured

  var proof: Proof? {
    guard case .reached(let proof) = self else { return nil }
    return proof
  }

  var isDead: Bool {
    switch self {
    case .rimOnly, .blocked: true
    case .reached, .silent, .notMeasured: false
    }
  }
}

extension Build {
  /// Whether a finger can get to a target. This is the one place where the device's word is put before the model's.
  ///
  /// - Parameters:
  ///   - measure: Gives the target's hit area. Nil leaves the model unasked.
  ///   - explain: Finds the cause of a miss.
  func reach(of view: Index, measure: (() -> HitArea)?, explain: (HitAnswer) -> Miss) -> Reach {
    let target = view.index
    switch probes[target] {
    case .reached: return .reached(.device)
    case .dead(let probe): return .blocked(explain(probe.answer))
    case .silent(let probe): return .silent(explain(probe.answer))
    case .undecided: break
    }
    guard let measure else { return .notMeasured }
    let missed = probes.misses(inside: target)
    if missed.isEmpty, meter.reachesMiddle(of: target) { return .reached(.model) }

    let area = measure()
    if let probe = probeShowingOnlyARim(of: target, among: missed, area: area) {
      return .rimOnly(explain(probe.answer), probes.count(inside: target))
    }
    guard !area.isReachable else { return .reached(.model) }
    var answer = meter.greatestLoss(of: target, in: area)
    answer.isByDevice = missed.contains { $0.hit == answer.hit }
    return .blocked(explain(answer))
  }

  /// Reach, where no earlier build is there to tell what changed.
  func reach(of view: Index, measures: Bool = true) -> Reach {
    func measure() -> HitArea {
      let area = meter.measure(view.index)
      measuredAreas[view.index] = area
      return area
    }
    return reach(of: view, measure: measures ? measure : nil) { miss(of: view, $0) }
  }

  /// Whether a finger can reach any of a view, as far as the device and the model tell.
  func canBeTapped(_ view: Index) -> Bool {
    switch reach(of: view) {
    case .reached, .rimOnly: true
    case .blocked, .silent, .notMeasured: false
    }
  }

  /// Finds the cause of a miss from this scene alone.
  func miss(of view: Index, _ answer: HitAnswer) -> Miss {
    Miss(blame: Diagnosis(on: model).examine(view.index, answer), answer: answer, doubt: source.doubtWithoutBaseline)
  }

  /// One of the probes inside a target, none of which reached it, if all that a finger has left is a rim. A probe counts
  /// neither way if it lands on a target inside this one, or on something that scrolling would clear.
  private func probeShowingOnlyARim(of target: Int, among missed: [ProbeResults.Probe], area: HitArea)
    -> ProbeResults.Probe?
  {
    // An element's frame may be larger than what it draws, and a backdrop is meant to be mostly covered.
    guard !scene.views[target].isElement, !scene.fillsMostOfWindow(target) else { return nil }
    guard area.isReachable || probes.reachedBeyondEdge(target), area.area < (area.shapeArea - area.nestedArea) / 2
    else {
      return nil
    }
    let counted = missed.filter {
      !model.isOnTarget(inside: target, hit: $0.hit) && !meter.scrollingFrees($0.point, of: target)
    }
    return counted.isEmpty ? nil : counted[counted.count / 2]
  }
}

extension Diagnosis {
  /// Finds why a point that went elsewhere did not reach a target, at the offsets at which it was asked.
  func examine(_ target: Int, _ answer: HitAnswer, forwarder: Int? = nil) -> Blame {
    guard let point = answer.point else { return .unknown }
    return model.scrolled(to: answer.scrolled) {
      examine(target, at: point, actual: answer.hit, isByDevice: answer.isByDevice, forwarder: forwarder)
    }
  }
}
