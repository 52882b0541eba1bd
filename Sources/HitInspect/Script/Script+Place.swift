import HitCore

extension Script {
  /// Where a finger landed.
  package struct Place: Equatable, Sendable {
    /// A view that a UI test can find, wherever a later build puts it.
    package struct Anchor: Equatable, Sendable {
      package let identifier: String
      /// Of its frame on the screen. It is beyond 0 to 1 where a view takes taps outside its bounds.
      package let fraction: Vector
      /// Whether another view that is not hidden has the same identifier.
      package let hasNamesakes: Bool
    }

    /// On the screen.
    package let point: Vector
    /// How reports name the view that got the touch.
    package let title: String?
    package let anchor: Anchor?
  }
}

extension Script.Place {
  init(of tap: Touch, in scene: Scene, receivers: Receivers) {
    var target = tap.stored?.view.map { receivers[$0] }
    if let view = target, let element = scene.element(in: view, at: tap.point) { target = element }
    point = tap.point
    title = target.map(scene.title)
    anchor = target.flatMap { Anchor(on: $0, at: tap.point, in: scene) }
  }
}

extension Script.Place.Anchor {
  fileprivate init?(on view: Int, at point: Vector, in scene: Scene) {
    guard let identifier = scene.views[view].identifier, !identifier.isEmpty else { return nil }
    let frame = scene.screenFrame(of: view)
    let offset = point - frame.min
    let fraction = Vector(offset.x / frame.size.x, offset.y / frame.size.y)
    guard fraction.isFinite else { return nil }

    self.identifier = identifier
    self.fraction = fraction
    hasNamesakes = scene.views.indices.contains {
      $0 != view && scene.views[$0].identifier == identifier && !scene.isHidden($0)
    }
  }
}

extension Scene {
  /// UIKit's answer stops at an opaque view, and a UI test sees the elements inside it.
  fileprivate func element(in view: Int, at point: Vector) -> Int? {
    let elements = children(of: view).filter {
      views[$0].isElement && views[$0].skip == nil && screenFrame(of: $0).contains(point)
    }
    return elements.min { screenFrame(of: $0).area < screenFrame(of: $1).area }
  }
}
