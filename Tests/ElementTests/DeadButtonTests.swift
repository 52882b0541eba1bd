import HitChecks
import HitCore
import HitProject
import HitRecorder
import TestSupport
import Testing

@testable import HitTesting

/// The whole loop: record a sound screen, change it, and gate on a second recording and on the live window.
@MainActor @Suite struct DeadButtonTests {
  enum Change: Sendable {
    case moved, removed, disabled, clearOverlay, clippedImage, lostContentShape, hitTestingOff, underCard
  }

  private nonisolated static let faults: [(Change, Cause)] = [
    (.removed, .removed), (.disabled, .controlDisabled), (.clearOverlay, .insideBlocked),
    (.clippedImage, .insideBlocked), (.lostContentShape, .insideBlocked), (.hitTestingOff, .insideBlocked),
    (.underCard, .insideBlocked),
  ]

  private let both: Set<Technique> = [.elements, .gestures]

  private func cart(_ change: Change? = nil, hostClass: String = "_UIHostingView") throws -> PretendApp {
    let app = try PretendApp(hostClass: hostClass)
    let frame = box(20, change == .moved ? 300 : 600, 350, 50)
    app.addButton("close", box(330, 60, 44, 44))
    switch change {
    case .removed: break
    case .hitTestingOff: app.addButton("pay", frame, taking: .nothing)
    case .lostContentShape: app.addButton("pay", frame, taking: box(170, 615, 50, 20))
    case .disabled: app.addButton("pay", frame).traits.insert(.notEnabled)
    default: app.addButton("pay", frame)
    }
    if change == .clearOverlay { app.host.layers.append(.gesture(box(0, 500, 390, 344))) }
    if change == .clippedImage { app.host.layers.append(.content(box(0, 615, 390, 200))) }
    if change == .underCard { app.addButton("card", box(0, 500, 390, 300)) }
    return app
  }

  /// The report on a recording of `new`, and the one on its live window.
  private func reports(
    from old: PretendApp, observing oldTechniques: Set<Technique>, to new: PretendApp,
    observing newTechniques: Set<Technique>
  ) throws -> [Report] {
    let folders = [old.record(observing: oldTechniques), new.record(observing: newTechniques)]
    return try withExtendedLifetime(folders) {
      let baseline = try Source(paths: [folders[0].url.path], options: CheckOptions()) { _ in }
      let recorded = try Source(paths: [folders[1].url.path], options: CheckOptions()) { _ in }
      let session = Session(name: "live", observes: newTechniques)
      let live = LiveReplay<PretendToolkit>(window: new.window, sceneName: "cart", session: session)
      return [
        try baseline.verify(against: recorded, options: CheckOptions()).report,
        try live.verify(baseline.scenes, options: CheckOptions()).report,
      ]
    }
  }

  @Test(arguments: faults) func aDeadButtonFails(change: Change, cause: Cause) throws {
    for report in try reports(from: cart(), observing: both, to: cart(change), observing: both) {
      #expect(report.status != .passed)
      #expect(report.findings.map(\.cause) == [cause])
    }
  }

  @Test(arguments: [[.elements], [.elements, .gestures]] as [Set<Technique>])
  func aButtonMayMove(techniques: Set<Technique>) throws {
    for report in try reports(from: cart(), observing: techniques, to: cart(.moved), observing: techniques) {
      #expect(report.status == .passed)
      #expect(report.findings.isEmpty)
    }
  }

  @Test(arguments: [[], [.elements]] as [Set<Technique>])
  func whatWasNotObservedIsNoPass(techniques: Set<Technique>) throws {
    for report in try reports(from: cart(), observing: both, to: cart(.clearOverlay), observing: techniques) {
      #expect(report.status != .passed)
      #expect(report.tally.regressed == 0)
    }
  }

  @Test(arguments: [(Change.disabled, [Cause.controlDisabled]), (.moved, []), (.underCard, [])])
  func aToolkitThatSwiftUIDoesNotAnswerForIsCheckedByItsElements(change: Change, causes: [Cause]) throws {
    let old = try cart(hostClass: "FlutterView")
    let new = try cart(change, hostClass: "FlutterView")
    old.host.layers = []
    new.host.layers = []
    for report in try reports(from: old, observing: both, to: new, observing: both) {
      #expect(report.findings.map(\.cause) == causes)
      #expect((report.status == .passed) == causes.isEmpty)
    }
  }
}
