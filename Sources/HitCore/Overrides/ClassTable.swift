/// Which `HitView` subclass stands for each captured class.
package struct ClassTable: Sendable {
  private let types: [String: HitView.Type]
  /// The entries that name a module, for captures that do not. The first in the alphabet wins.
  private var typesWithoutModule: [String: HitView.Type] = [:]

  package init(_ types: [String: HitView.Type]) {
    self.types = types
    for (name, type) in types.sorted(by: { $0.key > $1.key }) {
      let kind = ViewClass(name)
      if kind.module != nil { typesWithoutModule[kind.shortName] = type }
    }
  }

  var names: [String] { types.keys.sorted() }

  /// For each view; nil where it has no entry.
  func types(in scene: Scene) -> [HitView.Type?] {
    var known: [ObjectIdentifier: HitView.Type?] = [:]
    return scene.views.map { view in
      if let type = known[ObjectIdentifier(view.kind)] { return type }
      let type = entry(for: view.kind) ?? view.kind.baseName.flatMap { types[$0] } ?? types["UIView"]
      known[ObjectIdentifier(view.kind)] = .some(type)
      return type
    }
  }

  private func entry(for kind: ViewClass) -> HitView.Type? {
    if let exact = types[kind.name] { return exact }
    guard let module = kind.module else { return types[kind.shortName] ?? typesWithoutModule[kind.shortName] }
    return types["\(module).\(kind.shortName)"] ?? types[kind.shortName]
  }
}
