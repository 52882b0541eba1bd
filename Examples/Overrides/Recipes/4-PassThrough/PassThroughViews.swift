import Foundation
import HitCore

/// Its subviews take touches, and the rest go to whatever is behind it.
final class PassThroughView: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    let hit = super.hitTest(point, with: event)
    return hit === self ? nil : hit
  }
}

/// The same while its drawer is closed. Open, it keeps the touch, so that a tap beside the drawer can close it.
final class DrawerContainer: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    let hit = super.hitTest(point, with: event)
    return hit === self && state["isOpen"] == false ? nil : hit
  }
}
