/// A declared override: what to change in every view that matches.
package struct Rule: Equatable, Sendable {
  package var match: ViewPattern
  package var changes: Changes
  /// In the rules file.
  package var line: Int?

  package init(match: ViewPattern, changes: Changes) { (self.match, self.changes) = (match, changes) }

  package struct Changes: Equatable, Sendable {
    package var isHidden: Bool?
    package var isInteractive: Bool?
    package var isEnabled: Bool?
    package var clips: Bool?
    package var alpha: Double?
    package var level: Double?
    package var role: Role?
    package var shape: Shape?
    package var routing: Routing?
    package var overflows: Bool?
    package var isDraggable: Bool?
    package var forwards: [ForwardRule]?

    package init() {}

    /// All but the forwards, whose targets only the scene can tell.
    func apply(to view: inout View) {
      if let isHidden { view.isHidden = isHidden }
      if let isInteractive { view.isInteractive = isInteractive }
      if let isEnabled { view.isEnabled = isEnabled }
      if let clips { view.clips = clips }
      if let alpha { view.alpha = alpha }
      if let level { view.level = level }
      if let role { view.declaredRole = role }
      if let shape { view.shape = shape }
      if let routing { view.routing = routing }
      if let overflows { view.overflows = overflows }
      if let isDraggable { view.isDraggable = isDraggable }
    }
  }

  package struct ForwardRule: Equatable, Sendable {
    package enum Target: Equatable, Sendable {
      case view(Reference)
      /// The nearest view that matches.
      case match(ViewPattern)
    }

    package var target: Target
    package var condition: Forward.Condition

    package init(target: Target, condition: Forward.Condition) { (self.target, self.condition) = (target, condition) }
  }
}

/// Picks views. All that is given must hold.
package struct ViewPattern: Equatable, Sendable {
  package var className: Wildcard?
  package var identifier: Wildcard?
  package var id: Wildcard?
  package var state: [String: StateValue]

  package init(
    className: String? = nil, identifier: String? = nil, id: String? = nil, state: [String: StateValue] = [:]
  ) {
    (self.className, self.identifier) = (className.map(Wildcard.init), identifier.map(Wildcard.init))
    (self.id, self.state) = (id.map(Wildcard.init), state)
  }

  /// In pre-order.
  package func views(in scene: Scene) -> [Int] {
    var verdicts: [ObjectIdentifier: Bool] = [:]
    return scene.views.indices.filter { index in
      if let id, !id.matches(scene.views[index].id) { return false }
      if let identifier, !identifier.matches(scene.views[index].identifier) { return false }
      if !state.isEmpty, state.contains(where: { scene.views[index].state[$0.key] != $0.value }) { return false }
      guard let className else { return true }
      let kind = scene.views[index].kind
      if let known = verdicts[ObjectIdentifier(kind)] { return known }
      let verdict = kind.matches(className)
      verdicts[ObjectIdentifier(kind)] = verdict
      return verdict
    }
  }
}

extension ViewClass {
  /// By its name, with or without its module, or by its base class.
  package func matches(_ pattern: Wildcard) -> Bool {
    if pattern.matches(name) || pattern.matches(shortName) || pattern.matches(baseName) { return true }
    if let module { return pattern.matches("\(module).\(shortName)") }
    // The capture left the module out, and the pattern did not.
    return pattern.pattern.utf8.reversed().starts(with: ".\(shortName)".utf8.reversed())
  }
}

/// A view by its id, or by its place in pre-order.
package enum Reference: Hashable, Sendable {
  case id(String)
  case index(Int)

  package init(to index: Int, in scene: Scene) { self = scene.views[index].id.map(Reference.id) ?? .index(index) }
}
