#if canImport(UIKit) && (os(iOS) || os(Linux))
  import Foundation
  import HitCore
  import HitProject
  import HitRecorder
  import UIKit

  /// Replays a scene's recorded taps through the real `hitTest` of a live window, and throws the report unless they
  /// pass.
  ///
  /// ```swift
  /// try verifyHits(in: "baseline.db", scene: "cart/empty", on: window)
  /// ```
  ///
  /// Views are matched, and taps move with them, as under `hitreplay verify --against`. No touch is delivered, and
  /// nothing is scrolled or dragged: where a tap needs that, the model decides.
  ///
  /// - Parameters:
  ///   - baseline: A database, a capture file or a folder of them. A relative path starts at the calling file's folder.
  ///   - scene: The name of the scene in the baseline.
  ///   - window: A window that is not hidden, or any other view to stand as one. It is laid out first.
  ///   - rules: A rules file.
  ///   - accepted: A file of accepted findings.
  ///   - options: What else fails, or does not.
  ///   - filePath: The calling file. A helper passes on that of its caller.
  ///   - line: The calling line.
  /// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
  @MainActor
  public func verifyHits(
    in baseline: String, scene: String, on window: UIView, rules: String? = nil, accepted: String? = nil,
    options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
  ) throws {
    let run = TestRun(rules: rules, accepted: accepted, options: options, callingFile: "\(filePath)", line: line)
    try verify(baseline, scene: scene, on: window, by: run)
  }

  /// Replays a scene's recorded taps on a live window, and writes a report too.
  ///
  /// - Parameters:
  ///   - baseline: A database, a capture file or a folder of them. A relative path starts at the calling file's folder.
  ///   - scene: The name of the scene in the baseline.
  ///   - window: A window that is not hidden, or any other view to stand as one. It is laid out first.
  ///   - report: A file to write, whether or not the taps pass. It ends in `.html`, `.json`, `.md`, `.txt` or `.xml`.
  ///   - rules: A rules file.
  ///   - accepted: A file of accepted findings.
  ///   - options: What else fails, or does not.
  ///   - filePath: The calling file. A helper passes on that of its caller.
  ///   - line: The calling line.
  /// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
  @MainActor
  public func verifyHits(
    in baseline: String, scene: String, on window: UIView, report: String, rules: String? = nil,
    accepted: String? = nil,
    options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
  ) throws {
    let run = TestRun(
      rules: rules, accepted: accepted, options: options, reportFile: report, callingFile: "\(filePath)", line: line)
    try verify(baseline, scene: scene, on: window, by: run)
  }

  @MainActor
  func verify(_ baseline: String, scene: String, on window: UIView, of device: String? = nil, by run: TestRun) throws {
    window.layoutIfNeeded()
    let device =
      device ?? RecorderSettings.simulatedModel(in: ProcessInfo.processInfo.environment) ?? UIDevice.current.model
    var observes = Trials.uiKit.proven(among: .ofScenes)
    // Outside a window, elements have no frames, and would all seem to have been removed.
    let isInWindow = sequence(first: window, next: { $0.superview }).contains { $0 is UIWindow }
    if !isInWindow { observes.subtract([.elements, .gestures]) }
    let session = Session(name: "live", device: device, os: UIDevice.current.systemVersion, observes: observes)
    let replay = LiveReplay<UIKitToolkit>(window: window, sceneName: scene, session: session)
    try run.check { options, read in
      try replay.verify(read(baseline).scenes, options: options)
    }
  }
#endif
