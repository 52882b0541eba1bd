import Foundation
import HitCore

/// Covers a cell to catch swipes. It hands taps on to the join button, and to the delete button once that shows.
final class SwipeOverlay: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    guard let hit = super.hitTest(point, with: event) else { return nil }
    let names = state["isOpen"] == true ? ["join", "delete"] : ["join"]
    let buttons = names.compactMap(nearestView(withIdentifier:))
    return buttons.first { $0.point(inside: convert(point, to: $0), with: event) } ?? hit
  }
}
