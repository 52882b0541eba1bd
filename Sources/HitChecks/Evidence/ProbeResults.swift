import HitCore

/// How many of the probes inside a target missed it.
struct ProbeCount {
  let missed: Int
  let total: Int
}

/// What the device's own probes say of each target of one scene.
struct ProbeResults {
  /// A point that was tried, and what the device answered.
  struct Probe: Equatable {
    let slot: Int
    let point: Vector
    let hit: Int?
    /// How many drags came before it.
    let dragCount: Int

    var answer: HitAnswer { HitAnswer(point: point, hit: hit, isByDevice: true) }
  }

  /// What the probes of one target show.
  enum Result {
    /// There are none, or those that missed are no surprise to the model.
    case undecided
    /// A probe inside it, or a real tap, got through.
    case reached
    /// None did, not even this one, which the model expects to.
    case dead(Probe)
    /// The same for an element, whose probes did get as far as SwiftUI.
    case silent(Probe)
  }

  private let model: SceneModel
  /// Whether probes hold SwiftUI's own answers, which alone tell one element from another.
  private let askedSwiftUI: Bool
  /// By view.
  private var probes: [[Probe]]
  private var wasTapped: [Bool]

  init(on model: SceneModel, askedSwiftUI: Bool) {
    self.model = model
    self.askedSwiftUI = askedSwiftUI
    probes = Array(repeating: [], count: model.scene.views.count)
    wasTapped = Array(repeating: false, count: model.scene.views.count)
  }

  mutating func add(_ probe: Probe, of target: Int) {
    if probes[target].isEmpty { probes[target].reserveCapacity(ProbeSlot.pattern.count) }
    probes[target].append(probe)
  }

  /// Notes the device's answer to a real tap. Which element such a tap was for is only the model's guess.
  mutating func addRealTap(on hit: Int) {
    if !model.node(hit).isElement { wasTapped[model.receivers[hit]] = true }
  }

  subscript(target: Int) -> Result {
    if wasTapped[target] || probes[target].contains(where: { reaches($0, target) && isInside($0, target) }) {
      return .reached
    }
    let missed = probes[target].filter { isInside($0, target) }
    let unexpected = missed.filter { modelExpects($0, target) && !model.isOnTarget(inside: target, hit: $0.hit) }
    guard !unexpected.isEmpty else { return missed.isEmpty && reachedBeyondEdge(target) ? .reached : .undecided }
    // The middle one is the likeliest to show a reader what is wrong.
    let probe = unexpected[unexpected.count / 2]
    let isInSwiftUI = model.scene.host(of: target).map { model.scene.arrives(probe.hit, inside: $0) } ?? false
    return isInSwiftUI ? .silent(probe) : .dead(probe)
  }

  var isEmpty: Bool { probes.allSatisfy(\.isEmpty) }

  func probe(of target: Int, inSlot slot: Int) -> Probe? { probes[target].last { $0.slot == slot } }

  func wasReachedByProbe(_ target: Int) -> Bool { probes[target].contains { reaches($0, target) } }

  func reachedBeyondEdge(_ target: Int) -> Bool {
    probes[target].contains { reaches($0, target) && !isInside($0, target) }
  }

  /// The probes inside a target that reached it.
  func hits(inside target: Int) -> [Probe] { probes[target].filter { reaches($0, target) && isInside($0, target) } }

  /// The probes inside a target that missed it.
  func misses(inside target: Int) -> [Probe] { probes[target].filter { !reaches($0, target) && isInside($0, target) } }

  func count(inside target: Int) -> ProbeCount {
    ProbeCount(missed: misses(inside: target).count, total: probes[target].count { isInside($0, target) })
  }

  /// Whether a probe reached a cell itself, and not only a control in it; nil if it has no probes.
  func reachedItself(_ cell: Int) -> Bool? {
    probes[cell].isEmpty ? nil : probes[cell].contains { model.deviceReaches(cell, hit: $0.hit) }
  }

  /// Whether a view that has one index in two builds had the same probes, with the same answers.
  func areTheSame(as other: ProbeResults, of target: Int) -> Bool { probes[target] == other.probes[target] }

  /// Whether the model gives some probes inside a target to `cover`, and the device gave them all to the target.
  func passThrough(_ cover: Int, to target: Int) -> Bool {
    let under = probes[target].filter { isInside($0, target) && model.hit(at: $0.point) == cover }
    return !under.isEmpty && under.allSatisfy { reaches($0, target) }
  }

  /// Whether a probe reached the target where the model says that it cannot.
  func contradictsModel(about target: Int) -> Bool { hits(inside: target).contains { !modelExpects($0, target) } }

  /// Whether the model gives a probe's point to its target.
  func modelExpects(_ probe: Probe, _ target: Int) -> Bool {
    model.keepsArea(of: target, hit: model.hit(at: probe.point), at: probe.point)
  }

  private func isInside(_ probe: Probe, _ target: Int) -> Bool {
    model.scene.convert(probe.point, into: target).map(model.scene.views[target].placement.bounds.contains) ?? false
  }

  private func reaches(_ probe: Probe, _ target: Int) -> Bool {
    if probe.hit == target, askedSwiftUI || !model.node(target).isElement { return true }
    if askedSwiftUI, model.scene.isSwiftUIElement(target) { return model.deviceReaches(target, hit: probe.hit) }
    return model.keepsArea(of: target, hit: probe.hit, at: probe.point)
  }
}
