import HitCore

extension SceneModel {
  /// The offsets to which a finger could scroll that bring a point of a view, in its bounds, as near as they can to
  /// `fraction` of each viewport above it. Empty if nothing above it can scroll.
  package func positions(showing point: Vector, of view: Int, at fraction: Vector) -> [ScrollPosition] {
    var positions: [ScrollPosition] = []
    var point = walk.toParent(from: view).apply(to: point)
    for ancestor in scene.lineage(of: view).dropLast().reversed() {
      var placement = scene.views[ancestor].placement
      if scene.views[ancestor].role == .scroll {
        let axes = Axis.allCases.filter { scrollRange(of: ancestor, along: $0) != nil }
        let wanted = point - placement.size * fraction
        for axis in axes { placement.offset[axis] = reachableOffset(wanted[axis], of: ancestor, along: axis) }
        if !axes.isEmpty { positions.append(ScrollPosition(view: ancestor, offset: placement.offset)) }
      }
      point = placement.toParent.apply(to: point)
    }
    return positions
  }
}
