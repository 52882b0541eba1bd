import HitCore

/// The buttons of the SwiftUI screen on which `elements` and `gestures` are tried. The raw value is the identifier.
package enum TrialButton: String, CaseIterable, Sendable {
  case live
  /// Under a clear overlay that takes taps.
  case covered
  case disabled
  /// With `allowsHitTesting(false)`.
  case untouchable
  /// In a navigation view, under an overlay that is outside it.
  case nested
  /// In a `ScrollView`, of which a test with no host app may list nothing.
  case scrolled
  /// In a `List`, which chooses its frame.
  case row

  package static let screenSize = Vector(320, 660)

  /// It reaches past the far slots of the covered button, and touches no other.
  package static let overlay: Box = covered.frame.grown(by: 20)

  package var frame: Box {
    let row = Self.allCases.prefix { $0 != self }.count
    return Box(origin: Vector(60, 40 + 90 * Double(row)), size: Vector(200, 50))
  }
}
