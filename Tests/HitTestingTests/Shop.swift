import Foundation
import HitChecks
import HitCore
import HitImport
import HitProject
import HitRecorder
import TestSupport

/// The app's own code: a small button that takes touches 10 pt beyond its bounds.
final class PaddedButton: HitView {
  override func point(inside point: CGPoint, with event: HitEvent?) -> Bool {
    bounds.insetBy(dx: -10, dy: -10).contains(point)
  }
}

/// One build of an app that is made of `HitView`s.
@MainActor
struct Shop {
  var payFrame: [Double] = [20, 740, 350, 50]
  /// The code behind the close button, which no snapshot shows.
  var closeButton: HitView.Type = PaddedButton.self
  var additions: [ViewTree] = []
  var device: String = "iPhone16,1"

  static let scrim: ViewTree = view("PromoScrim", [0, 600, 390, 244])
  static let padding: String = #"""
    {"rules": [{"match": {"class": "CloseButton"},
      "set": {"shape": {"type": "insets", "top": -10, "left": -10, "bottom": -10, "right": -10}}}]}
    """#

  var session: Session { Session(name: "CartTests", device: device) }

  func launch() throws -> HitView {
    let close = view("CloseButton", [340, 60, 20, 20]) {
      $0.identifier = "close"
      $0.declaredRole = .control
    }
    let pay = view("UIButton", payFrame, label: "Pay") { $0.identifier = "pay" }
    let cart = view("UIView", [0, 0, 390, 844], [close, pay] + additions) { $0.controller = "CartViewController" }
    return HitViewTree(try phone([cart]), classes: ClassTable(["CloseButton": closeButton])).windows[0]
  }

  /// Runs the app's tests: a finger on the pay button, and then the scene "cart" with its probes.
  func record(into folder: CaptureFolder = CaptureFolder(), recordsText: Bool = false) throws -> CaptureFolder {
    let window = try launch()
    let finger = NSObject()
    let recorder = Recorder<HitViewToolkit>(session: session, folder: folder.url) { print($0) }
    let onPay = Vector(payFrame[0] + 30, payFrame[1] + 20)
    for phase in [Touch.Phase.began, .ended] {
      let sample = FingerSample(identity: ObjectIdentifier(finger), phase: phase, location: onPay, time: 0)
      recorder.record(sample, in: window) { [window] }
    }
    recorder.capture([window], as: "cart", recordsText: recordsText)
    return folder
  }
}

extension CaptureFolder {
  /// Returns the file's path.
  func write(_ text: String, to name: String) throws -> String {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    try Data(text.utf8).write(to: url.appendingPathComponent(name))
    return url.appendingPathComponent(name).path
  }

  /// Imports captures into a database in this folder, and returns its path.
  func database(of captures: CaptureFolder) throws -> String {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    let path = url.appendingPathComponent("baseline.db").path
    _ = try Import(implementation: Implementation()).run(
      InputFile.all(at: captures.url.path), into: path, warn: { print($0) })
    return path
  }
}

extension Source {
  init(_ path: String) throws {
    try self.init(paths: [path], options: CheckOptions()) { print($0) }
  }
}

extension Report {
  /// Each finding as "scene: target cause culprit, evidence".
  var outline: [String] {
    findings.map { finding in
      let target = finding.expected?.identifier ?? "-"
      let culprit = finding.culprit?.className ?? "-"
      return "\(finding.scene): \(target) \(finding.cause.rawValue) \(culprit), \(finding.evidence)"
    }
  }
}
