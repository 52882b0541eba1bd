import HitCore

/// A view as reports name it. A reference, so that a finding, which has three, is quick to copy.
package final class ViewSummary: Sendable {
  package let index: Int
  /// As sentences have it.
  package let title: String
  package let className: String
  package let shortClassName: String
  package let id: String?
  package let identifier: String?
  package let label: String?
  package let controller: String?
  package let outlet: String?
  let role: Role
  /// Whether it is of a class of Apple's that observed hits could show to let taps through.
  let mayPassThrough: Bool
  /// Its ancestors' and its own.
  private let classes: [ViewClass]

  package var path: String { classes.map(\.name).joined(separator: " > ") }

  package init(_ index: Int, in scene: Scene) {
    self.index = index
    title = scene.title(of: index)
    className = scene.views[index].kind.name
    shortClassName = scene.views[index].kind.shortName
    classes = scene.lineage(of: index).map { scene.views[$0].kind }
    id = scene.views[index].id
    identifier = scene.shownIdentifier(of: index)
    label = scene.shownLabel(of: index)
    controller = scene.controller(of: index)
    outlet = scene.views[index].outlet
    mayPassThrough = scene.mayBeLearnedToPassThrough(index)
    role = scene.views[index].role
  }
}

/// Makes the summary of each view of a scene once, however many findings name it.
final class ViewSummaries {
  let scene: Scene
  private var known: [Int: ViewSummary] = [:]

  init(of scene: Scene) {
    self.scene = scene
  }

  func summary(of view: Int?) -> ViewSummary? {
    guard let view else { return nil }
    let summary = known[view] ?? ViewSummary(view, in: scene)
    known[view] = summary
    return summary
  }
}
