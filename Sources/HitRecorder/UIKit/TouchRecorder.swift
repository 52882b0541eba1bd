#if canImport(UIKit) && (os(iOS) || os(Linux))
  import Foundation
  import HitCore
  import UIKit

  /// Records touches and scenes for `hitreplay`.
  ///
  /// It does nothing unless the environment variable `HITREPLAY_OUTPUT` names a folder. A full disk or a bad value
  /// stops a recording with a line in the log, and the app goes on.
  @preconcurrency @MainActor
  public enum TouchRecorder {
    package static var settings: RecorderSettings? = RecorderSettings(environment: ProcessInfo.processInfo.environment)
    private(set) static var recorders: [RecordingName: Recorder<UIKitToolkit>] = [:]
    /// Whether a test's own call is being recorded, which may render a screenshot.
    package private(set) static var isCapturing: Bool = false
    /// Is told of each scene that a test captures with a call of its own.
    package static var didCapture: (Scene) -> Void = { _ in }
    private static var isStarted: Bool = false

    /// Records every touch from now on, with the views on the screen, the one that got it, and what it did. Call
    /// it at launch.
    ///
    /// - Parameter recordsText: Whether to record the text of labels, buttons and fields that are not secure.
    public static func start(recordsText: Bool = false) {
      guard let settings, !isStarted, ProcessClaim.claim("TOUCHES") else { return }
      isStarted = true
      ViewRuntime.observeEvents { application, event in
        // Not before the first event: trials make views, and at launch there may be no application yet.
        let recorder = recorder(forSession: settings.touchSessionName, wanting: .ofTouches, settings: settings)
        recorder.record(event, in: application, recordsText: recordsText)
      }
    }

    /// Records a named scene from a test, and returns once it is in the file.
    ///
    /// - Parameters:
    ///   - window: A window that is not hidden, or any other view to stand as one. It is laid out first.
    ///   - name: The scene's name, by which it is paired with the same scene of another build.
    ///   - probes: Whether to ask the real `hitTest` about points in and around each control. Switch it off if an
    ///     override has side effects.
    ///   - recordsText: Whether to record the text of labels, buttons and fields that are not secure.
    ///   - savesScreenshot: Whether to save a picture for the HTML report. It shows all text outside private views.
    ///   - fileID: With `function`, names the session. A helper passes on those of its caller.
    ///   - function: The test.
    public static func capture(
      _ window: UIView, as name: String, probes: Bool = true, recordsText: Bool = false,
      savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) {
      capture(
        window, on: nil, as: name, probes: probes, recordsText: recordsText, savesScreenshot: savesScreenshot,
        fileID: fileID, function: function)
    }

    /// `device` takes the place of the simulator's name.
    static func capture(
      _ window: UIView, on device: String?, as name: String, probes: Bool, recordsText: Bool, savesScreenshot: Bool,
      fileID: String, function: String
    ) {
      guard let settings else { return }
      if window.isHidden { log("nothing in \"\(name)\" can be tapped, as its window is hidden; set isHidden to false") }
      window.layoutIfNeeded()
      let sessionName = RecorderSettings.sessionName(fileID: fileID, function: function)
      let recorder = recorder(forSession: sessionName, on: device, wanting: .ofScenes, settings: settings)
      let camera: @MainActor (ScreenshotPlan) -> Data = { $0.jpeg(of: window) }
      isCapturing = true
      defer { isCapturing = false }
      let scene = recorder.capture(
        [window], as: name, probes: probes, recordsText: recordsText, camera: savesScreenshot ? camera : nil)
      if let scene { didCapture(scene) }
    }

    private static func recorder(
      forSession name: String, on device: String? = nil, wanting techniques: Set<Technique>, settings: RecorderSettings
    ) -> Recorder<UIKitToolkit> {
      let key = RecordingName(session: name, device: device)
      if let known = recorders[key] { return known }
      let session = session(named: name, on: device, wanting: techniques, settings: settings)
      let recorder = Recorder<UIKitToolkit>(session: session, folder: settings.folder) { log($0) }
      recorder.observeOutcomes()
      recorders[key] = recorder
      return recorder
    }

    /// It observes those of `techniques` that pass their trials, and lists the others.
    package static func session(
      named name: String, on device: String? = nil, wanting techniques: Set<Technique>, settings: RecorderSettings
    ) -> Session {
      var session = settings.session(
        named: name, device: UIDevice.current.model, os: UIDevice.current.systemVersion,
        language: Bundle.main.preferredLocalizations.first, observes: Trials.uiKit.proven(among: techniques))
      session.device = device ?? session.device
      for technique in techniques { session.failedTrials[technique.rawValue] = Trials.uiKit.failures[technique] }
      return session
    }

    package nonisolated static func log(_ message: String) { NSLog("hitreplay: %@", message) }
  }
#endif
