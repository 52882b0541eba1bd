import Foundation
import HitCore

/// The hit test as one would first write it from docs/debugging.md, with no index and no cached geometry.
///
/// It reads only what views store, and does its own arithmetic, so that a fault in `View.skip`,
/// `Placement.fromParent` or `Shape.contains` shows as a disagreement. It borrows `Path.contains`, which has tests of
/// its own. The tests aim at edges, where the order of operations decides, so that order is part of what it pins.
struct PlainHitTest {
  let scene: Scene

  func hit(at point: Vector) -> Int? {
    let windows = scene.windows.sorted { (scene.views[$0].level, $0) > (scene.views[$1].level, $1) }
    for window in windows {
      if let hit = ask(window, at: point, pointOnScreen: point) { return hit }
    }
    return nil
  }

  private func ask(_ index: Int, at pointInParent: Vector, pointOnScreen: Vector) -> Int? {
    let view = scene.views[index]
    guard takesTouches(view), let point = convert(pointInParent, into: view) else { return nil }
    let isInside = shape(of: index, holds: point)
    if !isInside && (!view.overflows || view.clips) { return nil }

    for forward in view.forwards where isInside && forward.condition == .inside {
      guard let local = convertFromScreen(pointOnScreen, into: forward.target) else { continue }
      if shape(of: forward.target, holds: local) { return forward.target }
    }
    for child in scene.children(of: index).reversed() where view.routing != .selfOnly {
      if let hit = ask(child, at: point, pointOnScreen: pointOnScreen) { return hit }
    }
    guard isInside, view.routing != .passThrough else { return nil }
    return view.forwards.first { $0.condition == .itself }?.target ?? index
  }

  private func takesTouches(_ view: View) -> Bool {
    let matrix = view.placement.transform
    let isFlattened = matrix.a * matrix.d == matrix.b * matrix.c
    let isVisible = !view.isHidden && view.alpha > 0.01
    return isVisible && view.isInteractive && view.isEnabled && view.routing != .never && !isFlattened
  }

  // MARK: Coordinates

  private func convertFromScreen(_ point: Vector, into index: Int) -> Vector? {
    guard let parent = scene.parent(of: index) else { return convert(point, into: scene.views[index]) }
    guard let pointInParent = convertFromScreen(point, into: parent) else { return nil }
    return convert(pointInParent, into: scene.views[index])
  }

  private func convert(_ point: Vector, into view: View) -> Vector? {
    let placement = view.placement
    let anchor = Vector(placement.anchor.x * placement.size.x, placement.anchor.y * placement.size.y)
    let origin: Vector
    let center: Vector
    switch placement.position {
    case .origin(let given):
      origin = given
      center = given + anchor
    case .center(let given):
      origin = given - anchor
      center = given
    }

    let matrix = placement.transform
    if matrix == .identity { return point - origin + placement.offset }

    // Cramer's rule, for the point that the transform takes to (x, y).
    let determinant = matrix.a * matrix.d - matrix.b * matrix.c
    guard determinant != 0 else { return nil }
    let x = point.x - center.x - matrix.tx
    let y = point.y - center.y - matrix.ty
    let fromAnchor = Vector((matrix.d * x - matrix.c * y) / determinant, (matrix.a * y - matrix.b * x) / determinant)
    return fromAnchor + anchor + placement.offset
  }

  // MARK: Shapes

  private func shape(of index: Int, holds point: Vector) -> Bool {
    let view = scene.views[index]
    let size = view.placement.size
    let origin = view.placement.offset
    let across = (point.x - origin.x) / size.x
    let down = (point.y - origin.y) / size.y

    func isInBounds(insetBy insets: Insets = Insets()) -> Bool {
      let isInWidth = point.x >= origin.x + insets.left && point.x < origin.x + size.x - insets.right
      let isInHeight = point.y >= origin.y + insets.top && point.y < origin.y + size.y - insets.bottom
      return isInWidth && isInHeight
    }

    switch view.shape {
    case .bounds:
      return isInBounds()
    case .insets(let insets):
      return isInBounds(insetBy: insets)
    case .minimum(let least):
      let x = max(0, least.x - size.x) / 2
      let y = max(0, least.y - size.y) / 2
      return isInBounds(insetBy: Insets(top: -y, left: -x, bottom: -y, right: -x))
    case .ellipse:
      return hypot(across - 0.5, down - 0.5) <= 0.5
    case .path(let path):
      return path.contains(point)
    case .mask(let mask):
      guard isInBounds() else { return false }
      let column = min(Int(across * Double(mask.width)), mask.width - 1)
      let row = min(Int(down * Double(mask.height)), mask.height - 1)
      return Int(mask.alpha[row * mask.width + column]) > mask.threshold
    case .children:
      return scene.children(of: index).contains { child in
        guard takesTouches(scene.views[child]), let local = convert(point, into: scene.views[child]) else {
          return false
        }
        return shape(of: child, holds: local)
      }
    }
  }
}
