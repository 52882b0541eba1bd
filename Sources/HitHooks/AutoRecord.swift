import Foundation
import HitCore
import HitRecorder

/// Called by HitAutoStart as the library is loaded, on the main thread, and only where `HITREPLAY_OUTPUT` is set.
@_cdecl("hitreplay_auto_start")
public func hitreplayAutoStart(libraryPath: UnsafePointer<CChar>) {
  #if canImport(UIKit) && (os(iOS) || os(Linux))
    let library = String(cString: libraryPath)
    if Thread.isMainThread { MainActor.assumeIsolated { AutoRecord.start(library: library) } }
  #endif
}

#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitSimulator
  import UIKit

  /// Records with no call from the app or its tests: in a test's process what it renders, and in an app its touches.
  @MainActor
  enum AutoRecord {
    private static let renders = RenderLog<UIKitToolkit>()
    /// How many renders are under way. Only the outermost is a snapshot.
    private static var depth: Int = 0
    /// Nil until the hooks have been tried.
    private static var areHooksProven: Bool?
    /// While the hooks are being tried: the views that they saw.
    private static var seenInTrial: [UIView]?
    /// Whether SwiftUI answers for a view that lies outside its window, where swift-snapshot-testing may put it.
    private static var answersOffScreen: Bool = false

    static func start(library: String) {
      guard let settings = TouchRecorder.settings, ProcessClaim.claim("HOOKS") else { return }
      let launch = LaunchEnvironment(settings: settings, library: library)
      guard TestRuntime.isInTestProcess, !launch.isOfThisProcess else {
        return TouchRecorder.start(recordsText: settings.recordsText)
      }

      TouchRecorder.didCapture = { scene in
        if let test = RunningTest.name { renders.noteCapture(of: scene, in: test) }
      }
      TestRuntime.observeTests(willBegin: prepare) { RunningTest.xcTestName = $0 }
      if TestRuntime.isUITestRunner {
        let isHooked = TestRuntime.observeLaunches { launch.added(to: $0, test: RunningTest.name) }
        if !isHooked {
          report("launch", failedAs: "XCUIApplication has no launch or no launchEnvironment", settings: settings)
        }
      } else {
        TestRuntime.observeRenders(willBegin: { depth += 1 }, didEnd: didRender)
      }
    }

    /// Runs the trials that need the run loop, before the first test.
    private static func prepare() {
      guard !TestRuntime.isUITestRunner, let settings = TouchRecorder.settings, hooksWork(settings) else { return }
      #if os(iOS)
        guard TouchRecorder.enableSwiftUI().observesGestures else { return }
        let far = CGPoint(x: 10_000, y: 10_000)
        answersOffScreen =
          (try? TrialScreen.show(settles: true, at: far, check: ElementTrial<UIKitToolkit>.checkGestures)) != nil
      #endif
    }

    /// It runs once the pixels are drawn, and so can change none.
    private static func didRender(_ view: UIView?) {
      depth -= 1
      guard depth == 0, let view else { return }
      guard seenInTrial == nil else { return seenInTrial?.append(view) ?? () }
      guard !TouchRecorder.isCapturing, let settings = TouchRecorder.settings, let test = RunningTest.name,
        let window = view.window ?? view as? UIWindow, hooksWork(settings)
      else { return }

      let isOnScreen = window.bounds.intersects(view.convert(view.bounds, to: nil))
      let techniques = Set<Technique>.ofScenes.subtracting(isOnScreen || answersOffScreen ? [] : [.gestures])
      let session = TouchRecorder.session(named: test, wanting: techniques, settings: settings)
      renders.noteRender(of: view, in: session, recordsText: settings.recordsText) {
        Recorder(session: session, folder: settings.folder, log: TouchRecorder.log)
      }
    }

    /// Each hook must tell of a view that is rendered once, and of none inside it.
    private static func hooksWork(_ settings: RecorderSettings) -> Bool {
      if let areHooksProven { return areHooksProven }
      let view = UIView(frame: CGRect(x: 0, y: 0, width: 1, height: 1))
      view.addSubview(UIView(frame: view.bounds))
      seenInTrial = []
      defer { seenInTrial = nil }
      let renderer = UIGraphicsImageRenderer(bounds: view.bounds, format: UIGraphicsImageRendererFormat())
      _ = renderer.jpegData(withCompressionQuality: 0) { context in
        view.layer.render(in: context.cgContext)
        _ = view.drawHierarchy(in: view.bounds, afterScreenUpdates: false)
      }
      let works = seenInTrial == [view, view]
      if !works {
        report("rendering", failedAs: "the hooks saw \(seenInTrial?.count ?? 0) of 2 renders", settings: settings)
      }
      areHooksProven = works
      return works
    }

    private static func report(_ hook: String, failedAs reason: String, settings: RecorderSettings) {
      TouchRecorder.log("not recording by the hook on \(hook), which failed a trial on this system: \(reason)")
      var session = TouchRecorder.session(named: "HitAutoRecord", wanting: [], settings: settings)
      session.failedTrials[hook] = reason
      Recorder<UIKitToolkit>(session: session, folder: settings.folder, log: TouchRecorder.log).writeSession()
    }
  }
#endif
