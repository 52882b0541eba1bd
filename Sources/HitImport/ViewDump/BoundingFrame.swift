import HitCore

/// Under a transform, UIKit prints as `frame` only the box around the view. This works back to its size and place.
struct BoundingFrame {
  let frame: Box
  let transform: Affine

  /// Solves `|a|w + |c|h = W` and `|b|w + |d|h = H`. Near 45° they are one equation, to the six digits printed.
  var solvedSize: Vector? {
    let (a, b, c, d) = (abs(transform.a), abs(transform.b), abs(transform.c), abs(transform.d))
    let determinant = a * d - b * c
    guard abs(determinant) > (a * d + b * c) * 1e-3 else { return nil }
    let size = frame.size
    return Vector(max((d * size.x - c * size.y) / determinant, 0), max((a * size.y - b * size.x) / determinant, 0))
  }

  private var squareSize: Vector {
    let reach = abs(transform.a) + abs(transform.c)
    return reach > 0 ? Vector(frame.size.x / reach, frame.size.x / reach) : frame.size
  }

  func placement(anchor: Vector, offset: Vector) -> Placement {
    let size = solvedSize ?? squareSize
    // Whatever the transform, the middle of the view is the middle of the box around it.
    let center = frame.middle - transform.apply(to: (Placement.middleAnchor - anchor) * size)
    var placement = Placement(center: center, size: size, offset: offset)
    (placement.anchor, placement.transform) = (anchor, transform)
    return placement
  }
}
