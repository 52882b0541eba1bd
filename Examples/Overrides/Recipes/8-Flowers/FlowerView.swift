import HitCore

/// Follows the finger that picks it, as far as the edge of its bed.
final class FlowerView: HitView {
  override class var isDraggable: Bool { true }
}
