import Foundation
import HitCore

/// Takes a hit test on from UIKit's answer to SwiftUI's own.
@MainActor
final class SwiftUIHitTest<Toolkit: ViewToolkit> {
  private let views: LiveHitTest<Toolkit>
  private let router: any GestureRouter
  /// Not worked out until a point is asked about, since a capture with no probes must run no hit test.
  private lazy var owners = GestureOwners(in: views.scene) { container(at: $0, for: $1) }

  init?(after views: LiveHitTest<Toolkit>) {
    guard let router = Toolkit.gestureRouter else { return nil }
    self.views = views
    self.router = router
  }

  /// The element that owns the gesture at a point, or the UIKit view that SwiftUI answers with, or else the opaque view.
  func hit(at point: Vector) -> Int? {
    guard let hit = views.hit(at: point) else { return nil }
    guard let opaque = views.scene.opaqueView(around: hit), let responder = responder(at: point, from: hit) else {
      return hit
    }
    if let view = responder as? Toolkit.Node { return views.tree.index(of: view) ?? opaque }
    return owners.owner(of: responder) ?? opaque
  }

  /// Nil for a gesture in another tree of SwiftUI views, such as a sheet in front of the element.
  private func container(at point: Vector, for element: Int) -> AnyObject? {
    guard let hit = views.hit(at: point), let root = views.scene.outermostOpaqueView(around: element) else {
      return nil
    }
    guard views.scene.subtree(of: root).contains(hit), let responder = responder(at: point, from: hit) else {
      return nil
    }
    return responder is Toolkit.Node ? nil : responder
  }

  /// Asks from the outside in, as a touch does, so that an overlay outside a list or a navigation stack is seen. It goes
  /// further only where the answer is a view.
  private func responder(at point: Vector, from hit: Int) -> AnyObject? {
    let scene = views.scene
    let window = scene.window(of: hit)
    guard let local = scene.convert(point, into: window) else { return nil }
    var answer: Toolkit.Node?
    for view in scene.lineage(of: hit).drop(while: { scene.views[$0].role != .opaque }) {
      if let given = answer.flatMap(views.tree.index), !scene.subtree(of: given).contains(view) { continue }
      let responder = router.responder(
        of: views.tree.node(at: view), at: CGPoint(local), in: views.tree.node(at: window))
      guard let responder else { continue }
      guard let node = responder as? Toolkit.Node else { return responder }
      answer = node
    }
    return answer
  }
}
