import HitCore

/// A point that is tried on every control: a fraction of its bounds, and then a distance in points.
struct ProbeSlot {
  let fraction: Vector
  var beyond: Vector = .zero

  /// Captures name a slot by its place here, so slots may be added at the end and never changed. None lies on an
  /// edge, or at a distance by which an area is commonly grown, where rounding would decide the answer.
  static let pattern: [ProbeSlot] = grid + ring(at: 4.5) + ring(at: 13.5)

  /// Row by row.
  private static let grid: [ProbeSlot] = [0.1, 0.5, 0.9].flatMap { y in
    [0.1, 0.5, 0.9].map { x in ProbeSlot(fraction: Vector(x, y)) }
  }

  /// Above, left, below and right.
  private static func ring(at distance: Double) -> [ProbeSlot] {
    [Vector(0, -1), Vector(-1, 0), Vector(0, 1), Vector(1, 0)].map {
      ProbeSlot(fraction: ($0 + Vector(1, 1)) * 0.5, beyond: $0 * distance)
    }
  }

  func point(in bounds: Box) -> Vector { bounds.min + bounds.size * fraction + beyond }
}

extension LiveScreen {
  /// Hidden and disabled controls are tried too, so that the device answers for a build that broke one.
  func probes() -> [Touch] {
    let roles: Set<Role> = [.control, .cell, .tappable]
    return scene.views.indices.filter { roles.contains(scene.views[$0].role) && !screen.isPrivate(view: $0) }
      .flatMap(probes(of:))
  }

  private func probes(of control: Int) -> [Touch] {
    let (bounds, toScreen) = (scene.views[control].placement.bounds, scene.toScreen(from: control))
    let scrollViews = scene.lineage(of: control).dropLast().filter { scene.views[$0].role == .scroll }
    return ProbeSlot.pattern.enumerated().compactMap { number, slot in
      let point = toScreen.apply(to: slot.point(in: bounds))
      // A point that is scrolled out of sight would miss, and scrolling is no change.
      guard point.isFinite, scrollViews.allSatisfy({ isInSight(point, in: $0) }) else { return nil }
      let hit = hit(at: point)
      guard !screen.isPrivate(point, hit: hit) else { return nil }
      return Touch(at: point, observed: Hit(hit), probe: Touch.Probe(control: control, slot: number))
    }
  }

  private func isInSight(_ point: Vector, in scrollView: Int) -> Bool {
    scene.convert(point, into: scrollView).map(scene.views[scrollView].placement.bounds.contains) ?? false
  }
}
