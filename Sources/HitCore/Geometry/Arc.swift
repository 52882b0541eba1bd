import Foundation

/// An SVG elliptical arc, converted as in the SVG 2 implementation notes, appendix B.2.
struct Arc {
  let start: Vector
  let end: Vector
  let radii: Vector
  let rotationDegrees: Double
  let isLarge: Bool
  let isClockwise: Bool

  /// Pieces this short stray from the ellipse by about a billionth of its radius.
  private static let longestPiece: Double = .pi / 16

  var curves: [Curve] {
    guard start != end else { return [] }
    let line = [Curve(lineFrom: start, to: end)]
    let (cosine, sine) = (cos(rotationDegrees * .pi / 180), sin(rotationDegrees * .pi / 180))
    let axes = Affine(abs(radii.x), 0, 0, abs(radii.y), 0, 0).then(Affine(cosine, sine, -sine, cosine, 0, 0))
    guard var half = axes.undo((start - end) * 0.5) else { return line }

    // On the unit circle now. Radii too small to span the ends grow until they do.
    let growth = max(half.length, 1)
    half = half * (1 / growth)
    let distance = max(1 / (half.x * half.x + half.y * half.y) - 1, 0).squareRoot()
    let center = Vector(half.y, -half.x) * (isLarge == isClockwise ? -distance : distance)
    let first = atan2(half.y - center.y, half.x - center.x)
    var sweep = atan2(-half.y - center.y, -half.x - center.x) - first
    if (sweep > 0) != isClockwise { sweep += isClockwise ? 2 * .pi : -2 * .pi }
    guard sweep.isFinite, center.isFinite else { return line }

    let toPath = Affine(growth, 0, 0, growth, center.x * growth, center.y * growth).then(axes)
      .then(Affine(translation: (start + end) * 0.5))
    let count = max(Int((abs(sweep) / Self.longestPiece).rounded(.up)), 1)
    let step = sweep / Double(count)
    func onArc(_ joint: Int, handle: Double = 0) -> Vector {
      let angle = first + step * Double(joint)
      let tangent = Vector(-sin(angle), cos(angle)) * (handle * 4 / 3 * tan(step / 4))
      return toPath.apply(to: Vector(cos(angle), sin(angle)) + tangent)
    }
    return (0..<count).map { piece in
      Curve(
        piece == 0 ? start : onArc(piece), onArc(piece, handle: 1), onArc(piece + 1, handle: -1),
        piece == count - 1 ? end : onArc(piece + 1))
    }
  }
}
