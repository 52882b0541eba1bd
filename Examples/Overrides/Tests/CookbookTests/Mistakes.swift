import Foundation
import HitCore

// Four hit tests that look right and are not. Do not copy them.

/// `subviews` runs from back to front, so this gives an overlap to the view behind.
final class FirstToLast: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    guard isUserInteractionEnabled, !isHidden, alpha > 0.01, self.point(inside: point, with: event) else { return nil }
    for subview in subviews {
      if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }
    }
    return self
  }
}

/// All three conditions must hold. Joined with `||`, any one of them will do.
final class AnyGuardWillDo: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    guard isUserInteractionEnabled || !isHidden || alpha > 0.01 else { return nil }
    guard self.point(inside: point, with: event) else { return nil }
    for subview in subviews.reversed() {
      if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }
    }
    return self
  }
}

/// Finds the frontmost view under the point, whether or not it can be seen or touched.
struct GeometryOnly: HitTester {
  func hitTest(_ point: CGPoint, in views: [HitView]) -> HitView? {
    guard let view = views.last(where: { $0.frame.contains(point) }) else { return nil }
    return hitTest(view.convert(point, from: view.superview), in: view.subviews) ?? view
  }
}

/// `super` asks `point(inside:with:)`, which knows nothing of the larger area and rejects the point again.
final class ExtendedInVain: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    bounds.insetBy(dx: -15, dy: -15).contains(point) ? super.hitTest(point, with: event) : nil
  }
}
