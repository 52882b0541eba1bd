import HitCore

/// How finely a whole screen is measured and drawn: a phone at a pixel for each point, and anything larger scaled down.
package struct ScreenGrid {
  /// In points.
  package let screen: Box
  /// Pixels for each point.
  package let scale: Double

  /// In pixels.
  private static let longestSide: Double = 1000
  private static let tileSide: Double = 64
  /// Keeps the sizes of absurd scenes finite.
  private static let world: Box = Box(min: .zero, max: .zero).grown(by: 1e12)

  package init(_ scene: Scene) {
    let visible = scene.screen.intersection(Self.world)
    screen = visible.isEmpty ? Box(min: .zero, max: .zero) : visible
    scale = Self.longestSide / max(screen.size.x, screen.size.y, Self.longestSide)
  }

  /// In pixels.
  package var size: Vector { screen.size * scale }

  /// The screen in squares. Among thousands of siblings, small parts scan much faster than the whole.
  var tiles: [Box] {
    let columns = spans(along: .horizontal)
    return spans(along: .vertical).flatMap { row in
      columns.map { column in Box(min: Vector(column.start, row.start), max: Vector(column.end, row.end)) }
    }
  }

  private func spans(along axis: Axis) -> [(start: Double, end: Double)] {
    let starts = stride(from: 0, to: size[axis], by: Self.tileSide).map { screen.min[axis] + $0 / scale }
    let ends = starts.dropFirst() + [screen.max[axis]]
    return Array(zip(starts, ends))
  }
}
