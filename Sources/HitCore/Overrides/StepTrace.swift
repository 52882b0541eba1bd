/// Watches a hit test go through a tree of `HitView`s, and tells where overrides made a difference. It sees a call
/// that the base class makes and a call that reaches the base class; an override is whatever lies between the two.
final class StepTrace {
  private(set) var isOn: Bool = false
  private var steps: [WalkStep] = []
  private var calls: [Call] = []

  /// A call of `hitTest` that has not returned.
  private struct Call {
    let view: HitView
    let point: Vector
    /// Nil for a view that is not in the scene.
    let step: Int?
    var isInSuper: Bool = false
    var fromSuper: (point: Vector, answer: HitView.Answer)?
    var fromSubview: HitView?
    var customCode: String?
  }

  func steps(during hitTest: () -> Void) -> [WalkStep] {
    (isOn, steps) = (true, [])
    defer { isOn = false }
    hitTest()
    return steps
  }

  func watchHitTest(of view: HitView, at point: Vector, _ hitTest: () -> HitView?) -> HitView? {
    calls.append(Call(view: view, point: point, step: view.sceneIndex == nil ? nil : steps.count))
    if let index = view.sceneIndex { steps.append(WalkStep(view: index, point: point, outcome: .outside)) }
    let hit = hitTest()
    finish(calls.removeLast(), with: hit)
    if let caller = calls.indices.last, calls[caller].view === view.superview, let hit {
      calls[caller].fromSubview = hit
    }
    return hit
  }

  func watchSuper(of view: HitView, at point: Vector, _ hitTest: () -> HitView.Answer) -> HitView? {
    guard let call = calls.indices.last, calls[call].view === view, !calls[call].isInSuper else {
      // Another view's override asked this one directly.
      return watchHitTest(of: view, at: point) { watchSuper(of: view, at: point, hitTest) }
    }
    calls[call].isInSuper = true
    let answer = hitTest()
    (calls[call].isInSuper, calls[call].fromSuper) = (false, (point, answer))
    return answer.view
  }

  /// A shape that follows its children departs whenever theirs do, so the first to depart takes the blame.
  func noteShape(of view: HitView, at point: Vector, isInside: Bool) {
    guard let call = calls.indices.last, calls[call].customCode == nil, type(of: view) != HitView.self,
      isInside != view.declaredShapeContains(point)
    else { return }
    calls[call].customCode = "\(type(of: view)).point(inside:) said \(isInside ? "yes" : "no")"
  }

  private func finish(_ call: Call, with hit: HitView?) {
    guard let step = call.step else { return }
    let method = "\(type(of: call.view)).hitTest"
    if let (point, answer) = call.fromSuper, answer.view === hit {
      steps[step].outcome = answer.outcome
      steps[step].customCode = point == call.point ? call.customCode : "\(method) gave super another point"
    } else {
      let result = hit == nil ? "nil" : hit === call.view ? "itself" : "another view"
      steps[step].outcome = Self.outcome(of: call, overriddenWith: hit)
      steps[step].customCode = "\(method) returned \(result)"
    }
    if case .skipped = steps[step].outcome { steps[step].point = nil }
  }

  /// The declared outcome that is nearest to what the override did.
  private static func outcome(of call: Call, overriddenWith hit: HitView?) -> WalkStep.Outcome {
    guard let index = hit?.indexInScene else {
      if let skip = call.view.declared.skip { return .skipped(skip) }
      return call.fromSuper != nil || call.view.declaredShapeContains(call.point) ? .passedThrough : .outside
    }
    if index == call.view.sceneIndex { return .answered }
    return hit === call.fromSubview ? .childAnswered : .forwarded(to: index)
  }
}
