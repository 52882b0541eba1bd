import Foundation
import HitCore

/// A scroll view pages by its own width, so one that shows its neighbours' edges is narrower than it looks. This
/// invisible view lies over all of it, and hands it every touch.
final class PagerTouchArea: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    let hit = super.hitTest(point, with: event)
    return hit === self ? nearestView(withIdentifier: "pager") : hit
  }
}
