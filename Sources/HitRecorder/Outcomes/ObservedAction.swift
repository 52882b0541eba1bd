import HitCore

/// A handler that was seen to run. It is not yet known which tap, if any, made it.
package struct ObservedAction: Sendable {
  /// The control, or the view of the recogniser.
  let view: ObjectIdentifier
  let kind: Outcome.Action.Kind
  let name: String?

  package init(view: ObjectIdentifier, kind: Outcome.Action.Kind, name: String?) {
    self.view = view
    self.kind = kind
    self.name = name
  }
}
