import HitChecks
import HitCore
import HitProject
import HitRecorder
import TestSupport
import Testing

@testable import HitTesting

@MainActor @Suite struct LiveReplayTests {
  private let captures: CaptureFolder
  private let baseline: Source

  init() throws {
    captures = try Shop().record()
    baseline = try Source(captures.url.path)
  }

  private func replay(
    _ scene: String, on build: Shop, from source: Source? = nil, options: CheckOptions = CheckOptions()
  ) throws -> Report {
    let replay = try LiveReplay<HitViewToolkit>(window: build.launch(), sceneName: scene, session: build.session)
    return try replay.verify((source ?? baseline).scenes, options: options).report
  }

  @Test func aTapIsAskedWhereItsTargetNowStands() throws {
    let report = try replay("CartViewController", on: Shop(payFrame: [200, 300, 100, 44]))
    #expect(report.status == .passed)
    #expect(report.tally.passed == 1)
    #expect(report.tally.decidedByDevice == 1)
  }

  @Test func anUndeclaredOverrideNeedsNoRule() throws {
    let report = try replay("cart", on: Shop())
    #expect(report.status == .passed)
    #expect(report.tally.undetermined == 0)
    #expect(report.tally.decidedByDevice == 9 + 13)
  }

  @Test func theFindingsAreThoseOfARecordedBuild() throws {
    let build = Shop(payFrame: [40, 700, 200, 60], closeButton: HitView.self, additions: [Shop.scrim])
    let live = try replay("cart", on: build)
    let recording = try build.record()
    var options = CheckOptions()
    options.scenes = [Wildcard("cart")]
    let recorded = try withExtendedLifetime(recording) {
      try baseline.verify(against: Source(recording.url.path), options: options).report
    }
    #expect(live.findings.map(\.evidence) == [.device, .device])
    #expect(live.findings.map { [$0.id, $0.message] } == recorded.findings.map { [$0.id, $0.message] })
    #expect(live.tally == recorded.tally)
  }

  @Test func aRemovedTargetNamesWhoGetsItsTapsNow() throws {
    let window = try Shop().launch()
    window.nearestView(withIdentifier: "pay")?.removeFromSuperview()
    let report = try LiveReplay<HitViewToolkit>(window: window, sceneName: "cart", session: Shop().session)
      .verify(baseline.scenes, options: CheckOptions()).report
    #expect(report.outline == ["cart: pay removed UIButton, device"])
    #expect(report.findings.first?.actual?.className == "UIView")
  }

  @Test(arguments: [false, true]) func textIsReadOnlyIfTheBaselineHasIt(recordsText: Bool) throws {
    let recording = try Shop().record(recordsText: recordsText)
    let source = try withExtendedLifetime(recording) { try Source(recording.url.path) }
    let cover = view("UIButton", [0, 600, 390, 244], label: "Subscribe")
    let report = try replay("cart", on: Shop(additions: [cover]), from: source)
    #expect(report.findings.map(\.culprit?.label) == [recordsText ? "Subscribe" : nil])
  }

  @Test func otherDevicesAreLeftOutWhileThisOneHasABaseline() throws {
    let both = try Source(Shop(device: "iPad14,1").record(into: captures).url.path)
    #expect(try replay("cart", on: Shop(), from: both).sceneCount == 1)
    let elsewhere = try replay("cart", on: Shop(device: "iPhone12,8"), from: both)
    #expect(elsewhere.sceneCount == 2)
    #expect(elsewhere.warnings.count { $0.text.hasPrefix("the device differs") } == 2)
  }

  @Test func whatBelongsToOtherScenesIsNotCalledStale() throws {
    var options = CheckOptions()
    let rules = #"{"rules": [{"match": {"class": "MapOverlay"}, "set": {"routing": "passThrough"}}]}"#
    options.implementation.rules = try RuleSet(file: captures.write(rules, to: "rules.json")) { Issue.record($0) }
    var entry = Acceptance(id: "0a")
    (entry.check, entry.scene) = (.against, "map")
    options.accepted = Acceptances([entry])
    let report = try replay("cart", on: Shop(), options: options)
    #expect(report.warnings.isEmpty)
    #expect(report.staleEntries.isEmpty)
  }

  @Test func anUnknownSceneGetsASuggestion() {
    let problem = #expect(throws: Problem.self) { try replay("crat", on: Shop()) }
    #expect(problem?.message == #"the baseline has no scene "crat"; did you mean "cart"?"#)
  }
}
