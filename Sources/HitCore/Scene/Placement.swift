/// Where a view stands in its parent. The position is kept as it was given, by origin or by centre, because
/// converting one into the other rounds, and moves points across edges.
package struct Placement: Hashable, Sendable {
  /// One point of the view, in its parent's bounds.
  package enum Position: Hashable, Sendable {
    /// The origin of the frame, before any transform.
    case origin(Vector)
    case center(Vector)

    func moved(by distance: Vector) -> Position {
      switch self {
      case .origin(let origin): .origin(origin + distance)
      case .center(let center): .center(center + distance)
      }
    }
  }

  package var position: Position
  package var size: Vector
  /// The origin of the bounds, which in a scroll view is the content offset.
  package var offset: Vector
  package var anchor: Vector = middleAnchor
  package var transform: Affine = .identity

  package static let middleAnchor = Vector(0.5, 0.5)

  package init(frameOrigin origin: Vector, size: Vector) {
    position = .origin(Self.standardized(origin, size))
    self.size = Vector(abs(size.x), abs(size.y))
    offset = .zero
  }

  package init(center: Vector, size: Vector, offset: Vector = .zero) {
    position = .center(center)
    self.size = Vector(abs(size.x), abs(size.y))
    self.offset = Self.standardized(offset, size)
  }

  private static func standardized(_ origin: Vector, _ size: Vector) -> Vector {
    Vector(size.x < 0 ? origin.x + size.x : origin.x, size.y < 0 ? origin.y + size.y : origin.y)
  }

  package var origin: Vector {
    switch position {
    case .origin(let origin): origin
    case .center(let center): center - anchor * size
    }
  }

  package var center: Vector {
    switch position {
    case .origin(let origin): origin + anchor * size
    case .center(let center): center
    }
  }

  package var bounds: Box { Box(origin: offset, size: size) }

  /// As `UIView.frame`: under a transform, only a bounding box.
  package var frame: Box { transform.isIdentity ? Box(origin: origin, size: size) : toParent.boundingBox(of: bounds) }

  package var isFinite: Bool { origin.isFinite && bounds.isFinite && anchor.isFinite && transform.isFinite }

  /// Converts from the parent's bounds to the view's; nil where the transform has no inverse. Every hit test
  /// uses this arithmetic, in this order.
  package func fromParent(_ point: Vector) -> Vector? {
    if transform.isIdentity { return point - origin + offset }
    return transform.undo(point - center).map { $0 + anchor * size + offset }
  }

  package var toParent: Affine {
    if transform.isIdentity { return Affine(translation: origin - offset) }
    return Affine(translation: .zero - offset - anchor * size).then(transform).then(Affine(translation: center))
  }

  package mutating func move(by distance: Vector) { position = position.moved(by: distance) }
}
