#if canImport(UIKit)
  import HitChecks
  import HitCore
  import HitProject
  import HitTesting
  import TestSupport
  import Testing
  import UIKit

  @testable import HitRecorder

  /// Record an app, break a handler and leave every hit as it was, record it again, and ask the gate.
  @MainActor @Suite struct WholeLoopTests {
    private let baseline = CaptureFolder()
    private let newBuild = CaptureFolder()
    private let list = OrderList()
    private let page = UIView(frame: rect(0, 0, 390, 844))
    private let orders: UIWindow

    init() {
      page.accessibilityIdentifier = "page"
      page.addSubview(list.table)
      orders = window(around: [page])
    }

    private func capture(into folder: CaptureFolder) {
      let session = Session(name: "OrderTests", observes: Trials.uiKit.proven(among: [.recognizers, .actions]))
      orders.layoutIfNeeded()
      Recorder<UIKitToolkit>(session: session, folder: folder.url) { Issue.record("\($0)") }
        .capture([orders], as: "orders")
    }

    private func gate() throws -> Report {
      func read(_ folder: CaptureFolder) throws -> Source {
        try Source(paths: [folder.url.path], options: CheckOptions()) { Issue.record("\($0)") }
      }
      return try read(baseline).verify(against: read(newBuild), options: CheckOptions()).report
    }

    private func addTapToDismiss(cancels: Bool = true) {
      let tap = UITapGestureRecognizer()
      tap.cancelsTouchesInView = cancels
      page.addGestureRecognizer(tap)
    }

    @Test func aTapToDismissInterceptsTheRows() throws {
      capture(into: baseline)
      addTapToDismiss()
      capture(into: newBuild)
      let report = try gate()
      #expect(report.status == .failed)
      #expect(report.findings.map(\.cause) == [.intercepted])
      #expect(report.findings.first?.expected?.identifier == "order")
      #expect(report.findings.first?.culprit?.identifier == "page")
    }

    @Test func oneThatDoesNotCancelTouchesPasses() throws {
      capture(into: baseline)
      addTapToDismiss(cancels: false)
      capture(into: newBuild)
      #expect(try gate().status == .passed)
    }

    @Test func aLiveWindowIsCheckedForItToo() throws {
      capture(into: baseline)
      addTapToDismiss()
      let failure = try #require(throws: HitFailure.self) {
        try verifyHits(in: baseline.url.path, scene: "orders", on: orders)
      }
      #expect(failure.report.contains(#""order" is reached, and no longer acts"#))
    }

    // Only UIKit can make a real event.
    #if !canImport(ObjectiveC)
      /// Its handlers are unknown to a snapshot, so only a touch can tell.
      private final class PayButton: UIButton, OverridesTracking {}

      private func recordTapOnPay(isWired: Bool, into folder: CaptureFolder) {
        let pay = PayButton(frame: rect(20, 700, 350, 50))
        pay.accessibilityIdentifier = "pay"
        if isWired { pay.addAction(UIAction { _ in }, for: .touchUpInside) }
        let app = RecordedApp(window(around: [pay]), folder: folder)
        app.tap(100, 720)
        app.wait()
        app.leave()
      }

      @Test func aRealTouchFindsThatAHandlerIsGone() throws {
        recordTapOnPay(isWired: true, into: baseline)
        recordTapOnPay(isWired: false, into: newBuild)
        let report = try gate()
        #expect(report.status == .failed)
        #expect(report.findings.map(\.cause) == [.noAction])
        #expect(report.findings.map(\.evidence) == [.device])
      }

      @Test func aRealTouchThatStillActsPasses() throws {
        for folder in [baseline, newBuild] { recordTapOnPay(isWired: true, into: folder) }
        #expect(try gate().status == .passed)
      }
    #endif
  }
#endif
