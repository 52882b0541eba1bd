/// The children of a scroll view that keep their place on the screen while it scrolls, as a plain table's headers do.
///
/// A snapshot does not say which those are, so two signs decide. A header or footer of UIKit's lies over a row only
/// while it is pinned. And no other view starts exactly at the top of a list that is scrolled, unless it is held there.
struct PinnedViews {
  let views: [Int]
  private let capturedPositions: [Placement.Position]
  private let capturedOffset: Vector

  /// Frames are rounded to pixels.
  private static let tolerance: Double = 0.5

  init(in scrollView: Int, of scene: Scene) {
    let bounds = scene.views[scrollView].placement.bounds
    let inset = scene.views[scrollView].contentInset?.top ?? 0
    let isScrolled = bounds.min.y + inset > Self.tolerance
    let children = scene.children(of: scrollView)
    views = children.filter { child in
      guard scene.views[child].role != .cell else { return false }
      let frame = scene.views[child].placement.frame
      let isHeldAtTop = isScrolled && abs(frame.min.y - bounds.min.y - inset) < Self.tolerance
      let isFloating = isScrolled || frame.min.y > bounds.middle.y
      guard isHeldAtTop || (isFloating && scene.views[child].kind.isHeaderOrFooter) else { return false }
      // What stands in the flow of the content lies over none of it.
      let inner = frame.grown(by: -Self.tolerance)
      return children.contains { $0 < child && scene.views[$0].placement.frame.overlaps(inner) }
    }
    capturedPositions = views.map { scene.views[$0].placement.position }
    capturedOffset = bounds.min
  }

  /// Where each pinned view stands in the scroll view's bounds at another offset.
  func positions(at offset: Vector) -> [(view: Int, position: Placement.Position)] {
    zip(views, capturedPositions).map { ($0, $1.moved(by: Vector(0, offset.y - capturedOffset.y))) }
  }
}
