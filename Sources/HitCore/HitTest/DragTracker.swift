/// Follows each finger from `began` to `ended`, and moves the draggable view that it began on. The stored hit
/// picks that view, so that one changed tap does not change all that follow.
package struct DragTracker {
  /// A finger that began on a draggable view, and was lifted.
  package struct Drag {
    package let view: Int
    package let start: Vector
    package let end: Vector
  }

  /// False where nothing in the scene can be dragged.
  package let isNeeded: Bool
  /// How many drags have moved a view so far.
  package private(set) var count: Int = 0
  private let model: SceneModel
  private let movesViews: Bool
  private var fingers: [Int: (view: Int, start: Vector)] = [:]

  package init(on model: SceneModel, movesViews: Bool = true) {
    self.model = model
    self.movesViews = movesViews
    isNeeded = model.scene.views.indices.contains { model.scene.views[$0].isDraggable }
  }

  /// Call it after the touch has been judged. Returns the drag that the touch completed.
  @discardableResult
  @inline(__always)
  package mutating func follow(_ touch: Touch) -> Drag? { isNeeded ? track(touch) : nil }

  private mutating func track(_ touch: Touch) -> Drag? {
    switch touch.phase {
    case .began where touch.probe == nil:
      let touched = touch.stored?.view.map { [$0, model.receivers[$0]] } ?? []
      fingers[touch.finger] = touched.first { model.scene.views[$0].isDraggable }.map { ($0, touch.point) }
    case .cancelled: fingers[touch.finger] = nil
    case .ended:
      guard let (view, start) = fingers.removeValue(forKey: touch.finger) else { return nil }
      if movesViews { model.drag(view, from: start, to: touch.point) }
      if start != touch.point { count += 1 }
      return Drag(view: view, start: start, end: touch.point)
    case .began, .moved: break
    }
    return nil
  }
}
