import Foundation
import HitCore
import HitRecorder
import HitSimulator
import TestSupport

/// Plays UIKit's part, on `HitView`s. It shows nothing about what UIKit does.
///
/// A tap goes to the first recogniser above it, unless it is on a button. Otherwise a button's handlers run, or a row is selected.
@MainActor
final class PretendStage: TapStage {
  typealias Toolkit = HitViewToolkit

  /// A way in which a system's touches may be broken.
  enum Defect: CaseIterable {
    case losesTouches, runsNoHandler, ignoresCovers, selectsNoRow, ignoresRecognizers, hidesHandlers, hidesRecognizers
  }

  var defect: Defect?
  /// Is told the identifier of each button that acts and each row that is selected.
  var didAct: (String, _ window: HitView) -> Void = { _, _ in }
  private(set) var acted: [String] = []
  private(set) var tree: HitViewTree?
  private let build: () throws -> Scene
  private let finger = NSObject()

  init(_ build: @escaping () throws -> Scene) { self.build = build }

  func show() throws -> HitView {
    precondition(tree == nil, "the last screen was not taken away")
    let tree = HitViewTree(try build(), classes: ClassTable(["PinPad": PinPad.self]))
    self.tree = tree
    return tree.windows[0]
  }

  func takeAway() { tree = nil }
  func scroll(_ scrollView: HitView, to offset: Vector) { scrollView.bounds.origin = CGPoint(offset) }
  func isDestructive(_ control: HitView) -> Bool { control.accessibilityIdentifier == "delete" }
  func pause() async {}

  func tap(at point: Vector, in window: HitView, for recorder: Recorder<HitViewToolkit>) async throws {
    guard defect != .losesTouches, var hit = window.hitTest(CGPoint(point), with: nil) else { return }
    if defect == .ignoresCovers,
      let button = window.subviews.first(where: { $0.isControl && $0.frame.contains(CGPoint(point)) })
    {
      hit = button
    }
    for phase in [Touch.Phase.began, .ended] {
      let sample = FingerSample(
        identity: ObjectIdentifier(finger), phase: phase, location: point, time: Date().timeIntervalSince1970)
      recorder.record(sample, in: window, on: hit) { [] }
    }

    let rival = sequence(first: hit, next: \.superview).first { !$0.declared.recognizers.isEmpty }
    if let rival, !hit.isControl, defect != .ignoresRecognizers {
      if defect != .hidesRecognizers {
        recorder.note(ObservedAction(view: ObjectIdentifier(rival), kind: .recognizer, name: nil))
      }
    } else if hit.declared.isSelectable, defect != .selectsNoRow {
      act(hit, in: window)
    } else if let action = hit.declared.actions?.first, defect != .runsNoHandler {
      if defect != .hidesHandlers {
        recorder.note(ObservedAction(view: ObjectIdentifier(hit), kind: .control, name: action))
      }
      act(hit, in: window)
    }
  }

  private func act(_ view: HitView, in window: HitView) {
    acted.append(view.accessibilityIdentifier ?? "")
    didAct(view.accessibilityIdentifier ?? "", window)
  }
}

private final class PinPad: HitView, HitRecordable {
  var hitTraits: HitTraits { HitTraits(isPrivate: true) }
}

func button(_ identifier: String, _ frame: [Double], actions: [String] = ["act"]) -> ViewTree {
  view("UIButton", frame) { ($0.identifier, $0.actions) = (identifier, actions) }
}

func row(_ identifier: String, _ frame: [Double]) -> ViewTree {
  view("UITableViewCell", frame) { ($0.identifier, $0.isSelectable) = (identifier, true) }
}
