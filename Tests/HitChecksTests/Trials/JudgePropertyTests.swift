import HitChecks
import HitCore
import HitInspect
import TestSupport
import Testing

/// What must hold of every verdict, on made-up screens with faults of reach and of handling.
@Suite struct JudgePropertyTests {
  private static let seeds = 0..<60
  private static let techniques: Set<Technique> = [.recognizers, .actions, .outcomes]

  /// One build's scene with all that a recorder may add to it.
  private struct Recording {
    var scene: Scene
    var touches: [Touch]
    var observes = JudgePropertyTests.techniques

    var recorded: [RecordedScene] { [scene.recorded(touches, observing: observes)] }
  }

  /// A trial's two builds, with handlers and a real tap. Some also lose a handler, gain a rival, or die on the device.
  private func builds(seed: Int) throws -> (old: Recording, new: Recording) {
    let trial = try Trial(seed: seed, hasText: seed % 3 == 0)
    var random = SeededRandom(seed: seed)
    var old = wired(trial.old)
    var new = wired(trial.new)
    let controls = new.scene.views.indices.filter { new.scene.views[$0].role == .control }
    let victim = try #require(controls.randomElement(using: &random))
    switch random.integer(0...5) {
    case 0: new.scene.update(victim) { $0.actions = [] }
    case 1: new.scene.update(0) { $0.recognizers = [Recognizer(kind: .tap)] }
    case 2: new.scene.update(victim) { $0.recognizers = [Recognizer(kind: .tap)] }
    case 3:
      for index in new.touches.indices where new.touches[index].probe?.control == victim {
        new.touches[index].observed = Hit(0)
      }
    case 4:
      let truth = new.scene.views[victim].state["truth"]
      if let before = old.scene.views.firstIndex(where: { $0.state["truth"] == truth }) {
        old.touches.append(press(before, in: old.scene, acting: true))
        new.touches.append(press(victim, in: new.scene, acting: false))
      }
    default: break
    }
    return (old, new)
  }

  private func wired(_ original: Scene) -> Recording {
    var scene = original
    for view in scene.views.indices {
      scene.update(view) {
        if $0.role == .control { $0.actions = ["tapped:"] }
        if $0.role == .cell { $0.isSelectable = true }
      }
    }
    return Recording(scene: scene, touches: Trial.probes(on: scene))
  }

  private func press(_ target: Int, in scene: Scene, acting: Bool) -> Touch {
    let point = scene.screenFrame(of: target).middle
    var touch = tap(point.x, point.y, hit: Walk(scene).hit(at: point))
    touch.outcome = Outcome(actions: acting ? [Outcome.Action(by: target, kind: .control)] : [], changed: acting)
    return touch
  }

  private func check(_ old: Recording, _ new: Recording) throws -> Report {
    var options = CheckOptions()
    options.listsTargets = true
    return try Report.check(old.recorded, new.recorded, options: options)
  }

  @Test(arguments: seeds) func theCountsAddUp(seed: Int) throws {
    let (old, new) = try builds(seed: seed)
    let report = try check(old, new)
    let verdicts = report.targets.map(\.verdict)
    #expect(report.tally.total == verdicts.count)
    #expect(report.tally.passed == verdicts.count { $0 == .passed })
    #expect(report.tally.undetermined == report.doubts.values.reduce(0, +))
    #expect(report.tally.regressed == Set(report.findings.filter { $0.verdict == .regressed }.map(\.targetKey)).count)
    #expect((report.status == .failed) == (report.tally.regressed > 0))
    #expect(try #require(report.coverage).checked <= report.tally.passed + report.tally.regressed)

    let replay = try Report.verify(old.recorded, against: new.recorded, options: CheckOptions()).tally
    #expect(replay.total == old.touches.count)
    #expect(replay.taps == old.touches.count)
  }

  @Test(arguments: seeds) func checkFailsWheneverAnotherCommandWould(seed: Int) throws {
    let (old, new) = try builds(seed: seed)
    let options = CheckOptions()
    let others = try [
      Report.verify(old.recorded, against: new.recorded, options: options),
      Report.diff(old.recorded, new.recorded, options: options),
    ]
    if others.contains(where: { $0.status == .failed }) { #expect(try check(old, new).status == .failed) }

    let steady = try cart().recorded(as: "steady")
    let withNewScene = try Report.check([steady], [steady] + new.recorded, options: options)
    let audited = try Report.audit(new.recorded, options: options).findings.filter { $0.verdict == .regressed }
    #expect(Set(audited.map(\.id)).isSubset(of: withNewScene.findings.filter { $0.verdict == .regressed }.map(\.id)))
  }

  @Test(arguments: seeds) func explainAndCheckAgreeOnATarget(seed: Int) throws {
    var new = try builds(seed: seed).new
    new.touches = []
    let scene = new.scene
    let steady = try cart().recorded(as: "steady")
    var options = CheckOptions()
    options.listsTargets = true
    // As a new scene, and as one that has not changed.
    for baseline in [[steady], [steady] + new.recorded] {
      let report = try Report.check(baseline, [steady] + new.recorded, options: options)
      let passed = Set(report.targets.filter { $0.scene == "s" && $0.verdict == .passed }.map(\.title))
      for target in scene.views.indices where scene.views[target].role.isTarget && !scene.isHidden(target) {
        let model = Implementation().model(of: scene)
        let point = model.bringIntoView(target)
        let explanation = Explanation(SceneHeader(name: "s"), on: model, at: point, observes: Self.techniques)
        let isReached = explanation.receiver ?? explanation.hit == target
        let isIntercepted = isReached && explanation.handling?.sentence.hasPrefix("It is intercepted") == true
        let findings = report.findings.filter { $0.scene == "s" && $0.after?.target == target }
        if isIntercepted { #expect(!passed.contains(scene.title(of: target))) }
        if isReached, !isIntercepted { #expect(!findings.contains { $0.verdict == .regressed }) }
      }
    }
  }

  @Test(arguments: seeds) func takingEvidenceAwayNeverTurnsAFailureIntoASilentPass(seed: Int) throws {
    let (old, new) = try builds(seed: seed)
    guard try check(old, new).status == .failed else { return }
    let removals: [(inout Recording) -> Void] =
      [{ $0.touches.removeAll { $0.probe != nil } }, { $0.touches.removeAll { $0.probe == nil } }]
      + Self.techniques.map { technique in { $0.observes.remove(technique) } }
    for remove in removals {
      var (poorerOld, poorerNew) = (old, new)
      remove(&poorerOld)
      remove(&poorerNew)
      for report in try [check(poorerOld, new), check(old, poorerNew)] where report.status == .passed {
        #expect(!report.findings.isEmpty || report.warnings.contains { !$0.isDetail })
      }
    }
  }
}
