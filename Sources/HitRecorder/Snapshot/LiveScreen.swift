import HitCore

/// Live windows as a scene, with their real hit test. It holds for as long as the views stay as they are.
@MainActor
package struct LiveScreen<Toolkit: ViewToolkit> {
  let screen: Screen
  private let views: LiveHitTest<Toolkit>
  private let swiftUI: SwiftUIHitTest<Toolkit>?

  /// `windows` are back to front, before their levels are applied.
  package init(windows: [Toolkit.Node], recordsText: Bool = false, observes: Set<Technique> = []) throws(Problem) {
    let tree = LiveTree<Toolkit>(windows: windows, recordsText: recordsText, observes: observes)
    screen = try Screen(tree.snapshot)
    views = LiveHitTest(tree: tree, scene: screen.scene)
    swiftUI = observes.contains(.gestures) ? SwiftUIHitTest(after: views) : nil
  }

  package var scene: Scene { screen.scene }

  /// An element has that of its parent.
  package func node(at index: Int) -> Toolkit.Node { views.tree.node(at: index) }

  package func isPrivate(_ index: Int) -> Bool { screen.isPrivate(view: index) }
  package func isPrivate(_ point: Vector) -> Bool { screen.isPrivate(point) }

  /// The view that the real hit test gives for a point on the scene's screen. With `gestures`, it may be an element.
  package func hit(at point: Vector) -> Int? {
    guard let swiftUI else { return views.hit(at: point) }
    return swiftUI.hit(at: point)
  }
}
