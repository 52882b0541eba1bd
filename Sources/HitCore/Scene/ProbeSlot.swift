/// A point that is tried on every control: a fraction of its bounds, and then a distance in points.
package struct ProbeSlot: Sendable {
  private let fraction: Vector
  private let beyond: Vector

  /// Captures name a slot by its place here, so slots may be added at the end and never changed. None lies on an
  /// edge, or at a distance by which an area is commonly grown, where rounding would decide the answer.
  package static let pattern: [ProbeSlot] = inside + ring(at: 4.5) + far

  package static let inside: [ProbeSlot] = grid(at: [0.1, 0.5, 0.9])
  package static let far: [ProbeSlot] = ring(at: 13.5)

  /// Inside the bounds, row by row.
  private static func grid(at fractions: [Double]) -> [ProbeSlot] {
    fractions.flatMap { y in
      fractions.map { x in ProbeSlot(fraction: Vector(x, y), beyond: .zero) }
    }
  }

  /// Beyond the middle of the top, left, bottom and right edges.
  private static func ring(at distance: Double) -> [ProbeSlot] {
    [
      ProbeSlot(fraction: Vector(0.5, 0), beyond: Vector(0, -distance)),
      ProbeSlot(fraction: Vector(0, 0.5), beyond: Vector(-distance, 0)),
      ProbeSlot(fraction: Vector(0.5, 1), beyond: Vector(0, distance)),
      ProbeSlot(fraction: Vector(1, 0.5), beyond: Vector(distance, 0)),
    ]
  }

  package static func isCorner(_ slot: Int) -> Bool { [0, 2, 6, 8].contains(slot) }
  package static func isInTrailingColumn(_ slot: Int) -> Bool { [2, 5, 8].contains(slot) }

  /// The edge beyond which a slot lies, from 0 to 3; nil for a slot inside the bounds.
  package static func edge(of slot: Int) -> Int? {
    (inside.count..<pattern.count).contains(slot) ? (slot - inside.count) % 4 : nil
  }

  package func point(in bounds: Box) -> Vector { bounds.min + bounds.size * fraction + beyond }

  /// Where each slot of a control is on the screen. To a thousandth of a point, so that the machine that reads a
  /// capture finds the very point that the one which wrote it tried.
  package static func points(of control: Int, in scene: Scene) -> [Vector] {
    let bounds = scene.views[control].placement.bounds
    let toScreen = scene.toScreen(from: control)
    return pattern.map { slot in
      let point = toScreen.apply(to: slot.point(in: bounds))
      return Vector((point.x * 1000).rounded() / 1000, (point.y * 1000).rounded() / 1000)
    }
  }
}
