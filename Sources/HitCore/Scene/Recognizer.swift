/// A gesture recogniser that the app put on a view.
package struct Recognizer: Hashable, Sendable {
  /// Only a tap recogniser competes for a tap.
  package enum Kind: String, CaseIterable, Codable, Sendable {
    case tap, other
  }

  package var kind: Kind
  /// `numberOfTapsRequired`.
  package var taps: Int
  /// `numberOfTouchesRequired`.
  package var touches: Int
  package var isEnabled: Bool
  /// `cancelsTouchesInView`.
  package var cancels: Bool
  /// A delegate, a subclass or an override may veto it.
  package var isConditional: Bool

  package init(
    kind: Kind, taps: Int = 1, touches: Int = 1, isEnabled: Bool = true, cancels: Bool = true,
    isConditional: Bool = false
  ) {
    self.kind = kind
    self.taps = taps
    self.touches = touches
    self.isEnabled = isEnabled
    self.cancels = cancels
    self.isConditional = isConditional
  }
}

extension Recognizer {
  /// Whether one tap of one finger can set it off.
  package var isSingleTap: Bool { isEnabled && kind == .tap && taps == 1 && touches == 1 }
}
