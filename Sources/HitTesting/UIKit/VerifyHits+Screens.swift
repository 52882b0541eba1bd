#if os(iOS)
  import HitRecorder
  import SwiftUI
  import UIKit

  /// Shows a view controller as `capture` does, and replays the scene that was recorded on the same device.
  ///
  /// - Parameters:
  ///   - baseline: A database, a capture file or a folder of them. A relative path starts at the calling file's folder.
  ///   - scene: The name of the scene in the baseline.
  ///   - controller: One that is in a window already is checked where it is.
  ///   - device: The screen to show it on.
  ///   - rules: A rules file.
  ///   - accepted: A file of accepted findings.
  ///   - options: What else fails, or does not.
  ///   - filePath: The calling file. A helper passes on that of its caller.
  ///   - line: The calling line.
  /// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
  @MainActor
  public func verifyHits(
    in baseline: String, scene: String, showing controller: UIViewController, on device: HitDevice,
    rules: String? = nil,
    accepted: String? = nil, options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
  ) async throws {
    let host = HostWindow(showing: controller, on: device)
    defer { host.takeAway() }
    await host.settle(observes: Trials.uiKit.proven(among: [.elements]))
    let run = TestRun(rules: rules, accepted: accepted, options: options, callingFile: "\(filePath)", line: line)
    try verify(baseline, scene: scene, on: host.root, of: device.name, by: run)
  }

  /// The same for a SwiftUI view.
  @MainActor
  public func verifyHits(
    in baseline: String, scene: String, showing view: some View, on device: HitDevice, rules: String? = nil,
    accepted: String? = nil, options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
  ) async throws {
    try await verifyHits(
      in: baseline, scene: scene, showing: UIHostingController(rootView: view), on: device, rules: rules,
      accepted: accepted,
      options: options, filePath: filePath, line: line)
  }
#endif
