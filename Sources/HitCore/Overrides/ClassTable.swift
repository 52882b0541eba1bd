/// Which `HitView` subclass stands for each captured class.
package struct ClassTable: Sendable {
  private let types: [String: HitView.Type]
  /// The entries that name a module, for captures that do not. The first in the alphabet wins.
  private var namesWithModule: [String: String] = [:]

  package init(_ types: [String: HitView.Type]) {
    self.types = types
    for name in types.keys.sorted(by: >) {
      let kind = ViewClass(name)
      if kind.module != nil { namesWithModule[kind.shortName] = name }
    }
  }

  var names: [String] { types.keys.sorted() }

  subscript(name: String) -> HitView.Type? { types[name] }

  /// For each view; nil where it has no entry.
  func types(in scene: Scene) -> [HitView.Type?] { entries(in: scene).map { $0.flatMap { types[$0] } } }

  /// The name of each view's entry.
  func entries(in scene: Scene) -> [String?] {
    var known: [ObjectIdentifier: String?] = [:]
    return scene.views.map { view in
      if let name = known[ObjectIdentifier(view.kind)] { return name }
      let name = entry(for: view.kind)
      known[ObjectIdentifier(view.kind)] = .some(name)
      return name
    }
  }

  private func entry(for kind: ViewClass) -> String? {
    let spellings: [String?] =
      kind.module.map { ["\($0).\(kind.shortName)", kind.shortName] }
      ?? [kind.shortName, namesWithModule[kind.shortName]]
    return ([kind.name] + spellings + [kind.baseName, "UIView"]).compactMap { $0 }.first { types[$0] != nil }
  }
}
