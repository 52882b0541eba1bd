import HitChecks
import HitCore

/// Which view gets a point, and why the others do not.
package struct Explanation: Sendable {
  /// One view of the walk.
  package struct Step: Sendable {
    package let view: Int
    package let depth: Int
    /// In the view's bounds.
    package let point: Vector?
    /// Nil for a view under the point that was never asked.
    package let outcome: WalkStep.Outcome?
    package let reason: String
    package let customCode: String?
    /// Whether the view, or one inside it, lies under the point. The rest are of little interest.
    package let isUnderPoint: Bool
    package let guesses: [String]
  }

  package let header: SceneHeader
  package let scene: Scene
  package let point: Vector
  package let hit: Int?
  /// Where it is not the hit view itself.
  package let receiver: Int?
  /// Nil where no view gets the point, or the session saw neither recognisers nor handlers.
  package let handling: Handling?
  /// In the order of asking: each view before its children, and those front to back.
  package private(set) var steps: [Step] = []
  /// Targets under the point that do not get it, and why.
  package private(set) var misses: [(view: Int, reason: String)] = []

  private static let mostMisses: Int = 8

  package init(_ header: SceneHeader, on model: SceneModel, at point: Vector, observes: Set<Technique> = []) {
    let hit = model.hit(at: point)
    self.header = header
    self.scene = model.scene
    self.point = point
    self.hit = hit
    let target = hit.map { model.target(of: $0, at: point) }
    receiver = target == hit ? nil : target
    handling = hit.flatMap { Handling(hit: $0, target: target ?? $0, in: model.scene, observes: observes) }

    let underPoint = scene.views.indices.filter { isUnderPoint($0, on: model) }
    let targets = underPoint.filter { scene.views[$0].role.isTarget }
    misses = misses(among: targets, on: model)
    steps = steps(on: model, targets: targets, underPoint: Set(underPoint))
  }

  private func isUnderPoint(_ view: Int, on model: SceneModel) -> Bool {
    guard let local = scene.convert(point, into: view) else { return false }
    return model.walk.shape(of: view, contains: local) || scene.views[view].placement.bounds.contains(local)
  }

  /// Front to back.
  private func misses(among targets: [Int], on model: SceneModel) -> [(view: Int, reason: String)] {
    let missed = targets.reversed().filter { target in
      !model.keepsArea(of: target, hit: hit, at: point)
        && !isApplesPartOfHit(target)
    }
    let diagnosis = Diagnosis(on: model)
    return missed.prefix(Self.mostMisses).map { target in
      let fault = diagnosis.examine(target, at: point, actual: hit)
      let decision = fault.cause == .implementationChanged ? model.customDecision(at: point) : nil
      return (target, decision ?? Wording(model: model, target: target).explanation(of: fault))
    }
  }

  /// As the inner button of a bar button is.
  private func isApplesPartOfHit(_ target: Int) -> Bool {
    guard let whole = scene.barOrControl(aroundPart: target) else { return false }
    return whole == (receiver ?? hit) && scene.views[whole].role == .control
  }

  private func steps(on model: SceneModel, targets: [Int], underPoint: Set<Int>) -> [Step] {
    let asked = Dictionary(model.steps(at: point).map { ($0.view, $0) }) { first, _ in first }
    let ofInterest = targets + [hit].compactMap { $0 } + asked.keys
    let shown = Set(ofInterest.flatMap(scene.lineage))
    let leadingUnderPoint = Set(underPoint.flatMap(scene.lineage))

    var steps: [Step] = []
    var waiting = scene.windowsBackToFront.map { (view: $0, depth: 0) }
    while let (view, depth) = waiting.popLast() {
      guard shown.contains(view) else { continue }
      let step = asked[view]
      steps.append(
        Step(
          view: view, depth: depth, point: scene.convert(point, into: view), outcome: step?.outcome,
          reason: step.map(reason) ?? reasonForNoStep(at: view, isTraced: !asked.isEmpty), customCode: step?.customCode,
          isUnderPoint: leadingUnderPoint.contains(view) || view == hit,
          guesses: underPoint.contains(view) ? model.guesses(about: view, at: point) : []))
      waiting += scene.children(of: view).map { ($0, depth + 1) }
    }
    return steps
  }

  private func reasonForNoStep(at view: Int, isTraced: Bool) -> String {
    if view == hit { return "gets the tap" }
    if scene.views[view].isElement {
      return scene.views[view].skip == nil ? "an element, which only SwiftUI can rank" : "skipped: disabled"
    }
    return isTraced ? "never asked" : "the custom hit test does not tell"
  }

  private func reason(for step: WalkStep) -> String {
    let view = scene.views[step.view]
    switch step.outcome {
    case .skipped(.hidden): return "skipped: hidden"
    case .skipped(.transparent): return "skipped: alpha \(view.alpha)"
    case .skipped(.interactionDisabled): return "skipped: not interactive"
    case .skipped(.controlDisabled): return "skipped: disabled"
    case .skipped(.neverAnswers): return "skipped: its routing is none"
    case .skipped(.flattened): return "skipped: its transform has no inverse"
    case .outside where step.customCode != nil: return "no answer"
    case .outside where view.shape == .bounds:
      let offset = view.placement.offset == .zero ? "" : " at \(view.placement.offset.brief)"
      return "outside its \(view.placement.size.briefSize) bounds\(offset)"
    case .outside: return "outside its shape"
    case .passedThrough: return "inside, but passes the touch through"
    case .childAnswered: return "asks its children"
    case .forwarded(let target): return "hands the touch to \(scene.title(of: target))"
    case .answered: return view.routing == .selfOnly ? "gets the tap, without asking its children" : "gets the tap"
    }
  }
}
