#if os(iOS)
  import HitCore
  import HitRecorder
  import SwiftUI
  import UIKit

  extension TouchRecorder {
    private static var hasPassedTouchTrial: Bool = false
    /// Tests run side by side on the main actor, and only one window can be in front.
    private static var isTapping: Bool = false

    /// Sends a real touch to each control of a screen, and records what it did. **The controls' handlers really run.**
    ///
    /// ```swift
    /// try await TouchRecorder.tapEveryControl(as: "cart") { CartViewController(items: .sample) }
    /// ```
    ///
    /// It skips private views and UIKit's destructive buttons, and taps a few rows of a list. It needs a simulator and a host
    /// app, and does nothing unless `HITREPLAY_OUTPUT` is set.
    ///
    /// - Parameters:
    ///   - name: The scene's name, by which it is paired with the same scene of another build.
    ///   - device: The screen to show it on; by default the simulator's own.
    ///   - identifiers: Controls not to tap, or views around them. `*` is a wildcard.
    ///   - recordsText: Whether to record the text of labels, buttons and fields that are not secure.
    ///   - fileID: With `function`, names the session. A helper passes on those of its caller.
    ///   - function: The test.
    ///   - screen: Builds the screen. It is called once for each control, and must give the same screen each time.
    /// - Returns: What was tapped and what was skipped, which is also logged.
    /// - Throws: ``TapFailure`` if real touches do not work here, or nothing could be tapped.
    @discardableResult
    public static func tapEveryControl(
      as name: String, on device: HitDevice? = nil, skipping identifiers: [String] = [], recordsText: Bool = false,
      fileID: String = #fileID, function: String = #function, screen: @escaping @MainActor () -> UIViewController
    ) async throws -> TapReport {
      guard let settings else {
        log("tapped nothing in \"\(name)\", as HITREPLAY_OUTPUT is not set")
        return TapReport()
      }
      while isTapping { try await Task.sleep(nanoseconds: 50_000_000) }
      isTapping = true
      defer { isTapping = false }
      enableSwiftUI()
      try await tryTouches()

      let test = RecorderSettings.sessionName(fileID: fileID, function: function)
      let session = session(named: test, on: device?.name, wanting: .ofTouches, settings: settings)
      let recorder = Recorder<UIKitToolkit>(session: session, folder: settings.folder) { log($0) }
      recorder.observeOutcomes()
      let stage = try UIKitStage(on: device, recordsText: recordsText, build: screen)
      let tapper = ControlTapper(on: stage, recorder: recorder, observes: session.observes, recordsText: recordsText)
      let report = try await tapper.run(as: name, skipping: identifiers)
      log("in \"\(name)\", \(report)")
      return report
    }

    /// The same for a SwiftUI view. SwiftUI does not tell which buttons are destructive, so list those in `skipping`.
    @discardableResult
    public static func tapEveryControl(
      as name: String, on device: HitDevice? = nil, skipping identifiers: [String] = [], recordsText: Bool = false,
      fileID: String = #fileID, function: String = #function, view: @escaping @MainActor () -> some SwiftUI.View
    ) async throws -> TapReport {
      try await tapEveryControl(
        as: name, on: device, skipping: identifiers, recordsText: recordsText, fileID: fileID, function: function,
        screen: { UIHostingController(rootView: view()) })
    }

    private static func tryTouches() async throws {
      guard !hasPassedTouchTrial else { return }
      let trial = TouchTrial()
      let size = CGSize(width: TouchTrial.screenSize.x, height: TouchTrial.screenSize.y)
      let stage = try UIKitStage(on: HitDevice(size: size), recordsText: false) { TouchTrialController(for: trial) }
      try await trial.run(on: stage) { $0.observeOutcomes() }
      hasPassedTouchTrial = true
    }
  }
#endif
