import HitCore
import HitInspect

/// Converts from the points of a screen to the pixels of its picture.
struct Canvas {
  private let grid: ScreenGrid

  /// Whatever is far outside the picture stays outside, at a number that can be written.
  private static let farthestPixel: Double = 1e6

  init(_ scene: Scene) {
    grid = ScreenGrid(scene)
  }

  /// In points.
  var screen: Box { grid.screen }
  /// Pixels for each point.
  var scale: Double { grid.scale }
  var size: Vector { grid.size }
  var bounds: Box { Box(min: .zero, max: size) }

  func pixel(at point: Vector) -> Vector {
    let exact = (point - screen.min) * scale
    return Vector(Self.bounded(exact.x), Self.bounded(exact.y))
  }

  func pixels(of box: Box) -> Box { Box(min: pixel(at: box.min), max: pixel(at: box.max)) }

  /// The corners of a view's bounds, which under a rotation make no upright rectangle.
  func corners(of view: Int, in scene: Scene) -> [Vector] {
    let toScreen = scene.toScreen(from: view)
    return scene.views[view].placement.bounds.corners.map { pixel(at: toScreen.apply(to: $0)) }
  }

  private static func bounded(_ value: Double) -> Double {
    value.isNaN ? -farthestPixel : min(max(value, -farthestPixel), farthestPixel)
  }
}
