import HitChecks
import HitCore

/// What a person calls a view: its id, identifier, outlet or label.
package struct ViewName: Sendable {
  private let name: String

  package init(_ name: String) {
    self.name = name
  }

  package func matches(_ view: ViewSummary) -> Bool {
    [view.id, view.identifier, view.outlet, view.label].contains(name)
  }

  /// The views that have this name in the strongest sense that any does. Targets come before other views, such as a
  /// button before the label inside it.
  package func views(in scene: Scene) -> [Int] {
    for field in Self.fields {
      let views = scene.views.indices.filter { field(scene.views[$0]) == name }
      let targets = views.filter { scene.views[$0].role.isTarget }
      if !views.isEmpty { return targets.isEmpty ? views : targets }
    }
    return []
  }

  /// The one view of this name.
  package func view(in scene: Scene) throws(Problem) -> Int {
    let views = views(in: scene)
    guard let view = views.first else {
      let fields = scene.isRedacted ? Array(Self.fields.dropLast()) : Self.fields
      let known = Set(fields.flatMap { scene.views.compactMap($0) }).sorted()
      throw Problem("no view has the id, identifier, outlet or label \"\(name)\"" + Spelling.hint(for: name, in: known))
    }
    guard views.count == 1 else {
      let places = views.prefix(4).map { scene.screenFrame(of: $0).middle.brief }.joined(separator: ", ")
      throw Problem("\(views.count.grouped) views are called \"\(name)\"; ask at the middle of one, such as \(places)")
    }
    return view
  }

  private static let fields: [@Sendable (View) -> String?] = [
    { $0.id }, { $0.identifier }, { $0.outlet }, { $0.label },
  ]
}

extension SceneModel {
  /// Scrolls a view to where a finger can tap its middle, if that helps, and returns that point on the screen.
  package func bringIntoView(_ view: Int) -> Vector {
    let middle = scene.views[view].placement.bounds.middle
    var point: Vector { scene.toScreen(from: view).apply(to: middle) }
    func isReached() -> Bool { keepsArea(of: view, hit: hit(at: point), at: point) }
    let positions = positions(showing: middle, of: view, at: Vector(0.5, 0.5))
    let isInSight = scrollViews(above: view).allSatisfy { scene.screenFrame(of: $0).contains(point) }
    if !isReached(), !isInSight || scrolled(to: positions, isReached) { scroll(to: positions) }
    return point
  }
}
