import Foundation

/// A scene built into `HitView`s. It belongs to one thread.
package struct HitViewTree: PreparedHitTest {
  /// By index in the scene.
  package let views: [HitView]
  /// Back to front, with levels applied.
  package let windows: [HitView]
  private let trace: StepTrace = StepTrace()

  package init(_ scene: Scene, classes: ClassTable = ClassTable([:])) {
    let views = zip(scene.views, classes.types(in: scene)).map { view, type in
      let made = (type ?? HitView.self).init(frame: CGRect(view.placement.origin, view.placement.size))
      made.declared = view
      return made
    }
    for (index, view) in views.enumerated() {
      (view.sceneIndex, view.trace) = (index, trace)
      view.forwards = view.declared.forwards.map { HitView.Link(target: views[$0.target], condition: $0.condition) }
      view.declared.forwards = []
      if let parent = scene.parent(of: index) { views[parent].addSubview(view) }
    }
    (self.views, windows) = (views, scene.windowsBackToFront.map { views[$0] })
  }

  package func hit(at point: Vector) -> Int? { index(of: HitView.hitTest(point, in: windows)) }

  package func steps(at point: Vector) -> [WalkStep] { trace.steps { _ = hit(at: point) } }

  package func customType(of view: Int) -> String? {
    type(of: views[view]) == HitView.self ? nil : "\(type(of: views[view]))"
  }

  /// Code can hand back a view that it kept from another scene, whose index means nothing here.
  func index(of hit: HitView?) -> Int? { hit?.lineage.last { $0.trace === trace }?.sceneIndex }
}

extension HitView {
  /// Asks `windows`, which are back to front, for a point on the screen.
  package static func hitTest(_ point: Vector, in windows: [HitView]) -> HitView? {
    let event = HitEvent(screenLocation: CGPoint(point))
    for window in windows.reversed() {
      if let hit = window.ask(atPointInParent: point, with: event) { return hit }
    }
    return nil
  }

  /// Of this view, or else of its nearest ancestor that has one.
  var indexInScene: Int? { lineage.last { $0.sceneIndex != nil }?.sceneIndex }
}
