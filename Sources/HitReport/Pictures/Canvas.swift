import HitCore

/// Where a screen lies in a picture. A phone is drawn at a pixel for each point, and anything larger is scaled down.
struct Canvas {
  let screen: Box
  /// Pixels for each point.
  let scale: Double

  private static let longestSide: Double = 1000
  private static let tileSide: Double = 64
  /// Keeps the sizes of absurd scenes finite.
  private static let world: Box = Box(min: .zero, max: .zero).grown(by: 1e12)

  init(_ scene: Scene) {
    let visible = scene.screen.intersection(Self.world)
    screen = visible.isEmpty ? Box(min: .zero, max: .zero) : visible
    scale = Self.longestSide / max(screen.size.x, screen.size.y, Self.longestSide)
  }

  var size: Vector { screen.size * scale }
  var bounds: Box { Box(min: .zero, max: size) }

  /// The screen in squares. Among thousands of siblings, small parts scan much faster than the whole.
  var tiles: [Box] {
    func spans(along axis: Axis) -> [(start: Double, end: Double)] {
      let starts = stride(from: 0, to: size[axis], by: Self.tileSide).map { screen.min[axis] + $0 / scale }
      return Array(zip(starts, starts.dropFirst() + [screen.max[axis]]))
    }
    return spans(along: .vertical).flatMap { row in
      spans(along: .horizontal).map { Box(min: Vector($0.start, row.start), max: Vector($0.end, row.end)) }
    }
  }

  /// Whatever is far outside the picture stays outside, at a number that can be written.
  func pixel(at point: Vector) -> Vector {
    func bounded(_ value: Double) -> Double { value.isNaN ? -1e6 : min(max(value, -1e6), 1e6) }
    let exact = (point - screen.min) * scale
    return Vector(bounded(exact.x), bounded(exact.y))
  }

  /// The corners of a view's bounds, which under a rotation make no upright rectangle.
  func corners(of view: Int, in scene: Scene) -> [Vector] {
    let toScreen = scene.toScreen(from: view)
    return scene.views[view].placement.bounds.corners.map { pixel(at: toScreen.apply(to: $0)) }
  }
}
