import HitChecks
import HitCore
import HitProject
import TestSupport
import Testing

/// Record an app, import the files, change the app, record it again, and ask the gate.
@MainActor @Suite struct WholeLoopTests {
  private let repository = CaptureFolder()
  private let baseline: Source
  private var options = CheckOptions()

  init() throws {
    baseline = try Source(repository.database(of: Shop().record()))
    options.implementation.rules = try RuleSet(file: repository.write(Shop.padding, to: "rules.json")) {
      Issue.record($0)
    }
  }

  private func gate(_ build: Shop) throws -> Report {
    let captures = try build.record()
    return try withExtendedLifetime(captures) {
      try baseline.verify(against: Source(captures.url.path), options: options).report
    }
  }

  @Test func theModelReproducesWhatWasRecorded() throws {
    let report = try baseline.verify(options: options).report
    #expect(baseline.scenes.map(\.name) == ["CartViewController", "cart"])
    #expect(report.status == .passed)
    #expect(report.tally.passed == 1 + 2 * 17)
    #expect(report.tally.observed == report.tally.passed)
  }

  @Test func anOverrideThatNoRuleDeclaresIsAGapInTheModel() throws {
    let report = try baseline.verify(options: CheckOptions()).report
    #expect(report.status == .failed)
    #expect(report.findings.map(\.isModelGap) == [true])
    #expect(report.findings.first?.expected?.identifier == "close")
  }

  @Test(arguments: [[20, 740, 350, 50], [100, 500, 190, 64]])
  func aButtonMayMoveAndChangeSize(to frame: [Double]) throws {
    let report = try gate(Shop(payFrame: frame, additions: [view("Banner", [0, 120, 390, 80])]))
    #expect(report.status == .passed)
    #expect(report.tally.passed == 1 + 2 * 17)
  }

  @Test func anOverlayFailsTheGate() throws {
    let report = try gate(Shop(additions: [Shop.scrim]))
    #expect(report.status == .failed)
    #expect(
      report.outline == ["CartViewController: pay covered PromoScrim, device", "cart: pay covered PromoScrim, device"])
    #expect(report.findings.map(\.count) == [1, 9])
  }

  @Test func aMissUnderALayerTransformIsCalledAGuess() throws {
    let card = view("FlippedCard", [0, 600, 390, 244]) { $0.hasLayerTransform = true }
    let recording = try Shop(additions: [card]).record()
    let probesRemoved = try recording.text().split(separator: "\n").filter { !$0.contains(#""type":"touch""#) }
    let scenesOnly = try repository.write(probesRemoved.joined(separator: "\n"), to: "scenes.jsonl")
    let report = try baseline.verify(against: Source(scenesOnly), options: options).report
    let notes = report.findings.flatMap(\.words.notes)
    #expect(notes.contains { $0.contains("has a 3D transform or a sublayerTransform") })
  }

  /// The snapshots are the same and the rule still declares the padding, so only the probes can tell.
  @Test func aBrokenOverrideFailsTheGateOnTheDevicesWord() throws {
    let report = try gate(Shop(closeButton: HitView.self))
    #expect(report.status == .failed)
    #expect(report.outline == ["cart: close implementation-changed -, device"])
    #expect(report.tally.regressed == 4)
  }
}
