import HitCore
import HitMatch

/// Works out what to ask a live screen, so that it can stand as the new build of a baseline.
package struct LiveQuestions {
  private let live: RecordedScene
  private let implementation: Implementation

  /// `live` is the screen's snapshot.
  package init(about live: RecordedScene, implementation: Implementation) {
    self.live = live
    self.implementation = implementation
  }

  /// Asks `hitTest` wherever a tap of the baseline lands now. The answers come as a recorder would have written them.
  package func answers(for baseline: [RecordedScene], hitTest: (Vector) -> Int?) throws -> [Touch] {
    var asked: Set<Touch> = []
    var answers: [Touch] = []
    for question in try baseline.flatMap(questions) where asked.insert(question).inserted {
      answers.append(Touch(at: question.point, observed: Hit(hitTest(question.point)), probe: question.probe))
    }
    return answers
  }

  private func questions(from recorded: RecordedScene) throws -> [Touch] {
    let pair = ScenePair(old: recorded, new: live)
    guard let builds = try BuildComparison(pair, implementation: implementation) else { return [] }
    var questions: [Touch] = []
    try recorded.touches(viewCount: builds.old.scene.views.count) { touches in
      questions += touches.filter(\.isTap).compactMap { question(for: $0, in: builds) }
    }
    return questions
  }

  /// Nil for a probe that missed its control, which passes unasked.
  private func question(for tap: Touch, in builds: BuildComparison) -> Touch? {
    let model = builds.old.model
    let stored = (model.observedHit(of: tap, in: builds.old.recorded.session) ?? tap.computed)?.view
    if let probe = tap.probe, model.isIdle(probeOf: probe.control, hit: stored, at: tap.point) { return nil }
    let target = stored.map { OldView(model.target(of: $0, at: tap.point)) }
    guard let target, let match = builds.matching.new(of: target) else {
      return Touch(at: tap.point)
    }
    let (from, to) = builds.carryingViews(for: tap.point, target: target, match: match)
    let probe = tap.probe.flatMap { probe in
      builds.matching.new(of: OldView(probe.control)).map { Touch.Probe(control: $0.index, slot: probe.slot) }
    }
    return Touch(at: TapCarrier(from: from, to: to, in: builds).carry(tap.point), probe: probe)
  }
}
