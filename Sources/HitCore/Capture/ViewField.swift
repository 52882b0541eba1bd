/// A field of a view in a capture, and the property of `View` that holds it. Reading and writing both go by `all`, and
/// a field's default is the one that `View` gives it.
///
/// Not listed are the fields that mean something only together, or that name other views: the class and `interactive`,
/// the placement, `forward`, `editor` and `children`.
package struct ViewField: Sendable {
  package typealias Path<Value> = WritableKeyPath<View, Value> & Sendable

  /// The property, by the kind of JSON value that stands for it.
  package enum Property: Sendable {
    case text(any Path<String?>)
    case texts(any Path<[String]?>)
    case flag(any Path<Bool>)
    case optionalFlag(any Path<Bool?>)
    case number(any Path<Double>)
    case size(any Path<Vector?>)
    case insets(any Path<Insets?>)
    case role(any Path<Role?>)
    case routing(any Path<Routing>)
    case shape(any Path<Shape>)
    case state(any Path<[String: StateValue]>)
    case recognizers(any Path<[Recognizer]>)
  }

  package let name: Field
  package let property: Property
  /// What a capture says of a view, or nil for the default.
  let value: @Sendable (View) -> (any Encodable)?

  package static let all: [ViewField] = [
    ViewField(.id, .text(\.id)) { $0.id },
    ViewField(.identifier, .text(\.identifier)) { $0.identifier },
    ViewField(.key, .text(\.key)) { $0.key },
    ViewField(.label, .text(\.label)) { $0.label },
    ViewField(.controller, .text(\.controller)) { $0.controller },
    ViewField(.contentSize, .size(\.contentSize)) { $0.contentSize.map { [$0.x, $0.y] } },
    ViewField(.contentInset, .insets(\.contentInset)) {
      $0.contentInset.map { [$0.top, $0.left, $0.bottom, $0.right] }
    },
    ViewField(.hidden, .flag(\.isHidden)) { $0.isHidden },
    ViewField(.enabled, .flag(\.isEnabled)) { $0.isEnabled },
    ViewField(.clips, .flag(\.clips)) { $0.clips },
    ViewField(.animating, .flag(\.isAnimating)) { $0.isAnimating },
    ViewField(.overrides, .flag(\.overridesHitTest)) { $0.overridesHitTest },
    ViewField(.overflow, .flag(\.overflows)) { $0.overflows },
    ViewField(.draggable, .flag(\.isDraggable)) { $0.isDraggable },
    ViewField(.alpha, .number(\.alpha)) { $0.alpha },
    ViewField(.level, .number(\.level)) { $0.level },
    ViewField(.role, .role(\.declaredRole)) { $0.declaredRole },
    ViewField(.routing, .routing(\.routing)) { $0.routing },
    ViewField(.shape, .shape(\.shape)) { $0.shape },
    ViewField(.state, .state(\.state)) { $0.state },
    ViewField(.system, .optionalFlag(\.isSystem)) { $0.isSystem },
    ViewField(.element, .flag(\.isElement)) { $0.isElement },
    ViewField(.selectable, .flag(\.isSelectable)) { $0.isSelectable },
    ViewField(.layerTransform, .flag(\.hasLayerTransform)) { $0.hasLayerTransform },
    ViewField(.outlet, .text(\.outlet)) { $0.outlet },
    ViewField(.actions, .texts(\.actions)) { $0.actions },
    ViewField(.recognizers, .recognizers(\.recognizers)) { $0.recognizers },
    ViewField(.scrolls, .flag(\.isScrollEnabled)) { $0.isScrollEnabled },
  ]

  /// Reading sets only the few fields that a view has, through the key path. Writing must ask for all of them, for
  /// which key paths are too slow, and so it calls `written`.
  private init<Value: Encodable & Equatable & Sendable>(
    _ name: Field, _ property: Property, written: @escaping @Sendable (View) -> Value
  ) {
    self.name = name
    self.property = property
    let usual = written(.blank)
    value = { view in
      let value = written(view)
      if value == usual { return nil }
      return value
    }
  }
}
