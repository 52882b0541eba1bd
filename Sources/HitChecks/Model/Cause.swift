import HitCore

/// Why a target does not get a tap. The raw values are in reports and in finding ids, and never change.
package enum Cause: String, CaseIterable, Sendable {
  case removed, hidden, transparent, collapsed, moved, reordered, covered, shrunk
  case interactionDisabled = "interaction-disabled"
  case controlDisabled = "control-disabled"
  case outsideAncestor = "outside-ancestor"
  case shapeChanged = "shape-changed"
  case routingChanged = "routing-changed"
  case implementationChanged = "implementation-changed"
  case tooSmall = "too-small"
  /// A gesture recogniser takes a tap that reaches its target.
  case intercepted
  /// A tap reaches its target, and nothing handles it.
  case noAction = "no-action"
  /// SwiftUI gives the tap to something other than the element.
  case insideBlocked = "inside-blocked"
  /// The tap or control could not be followed far enough to tell.
  case unknown

  init(_ skip: Skip) {
    switch skip {
    case .hidden: self = .hidden
    case .transparent: self = .transparent
    case .interactionDisabled: self = .interactionDisabled
    case .controlDisabled: self = .controlDisabled
    case .neverAnswers: self = .routingChanged
    case .flattened: self = .collapsed
    }
  }

  /// Whether a flag on the target or an ancestor makes the hit test pass over it.
  var isSwitchedOff: Bool { [.hidden, .transparent, .interactionDisabled, .controlDisabled].contains(self) }

  /// Whether it befalls a tap that has reached its target.
  var followsTheHitTest: Bool { self == .intercepted || self == .noAction }

  /// Whether another view lies in front of the target.
  var isCover: Bool { self == .covered || self == .reordered }

  /// Whether a tap arrives, and the target does not act on it.
  var isOfHandling: Bool { self == .noAction || self == .intercepted }

  /// Whether the target's own size, shape or place changed.
  var isOfShape: Bool { [.shrunk, .shapeChanged, .collapsed, .moved].contains(self) }

  /// Whether it rests on what is in front of what, or on which view contains which.
  var restsOnZOrder: Bool {
    [.covered, .reordered, .outsideAncestor, .routingChanged, .implementationChanged].contains(self)
  }

  /// Whether it rests on where views stand, and how large they are.
  var restsOnFrames: Bool { restsOnZOrder || isOfShape }
}

/// A cause, with the view to fix.
package struct Blame: Hashable {
  package let cause: Cause
  /// The view to fix: in the baseline's scene if it was removed, and otherwise in the scene that is judged.
  var culprit: Int?

  static let unknown = Blame(cause: .unknown)
}
