/// What `check` could and could not check: the targets that have a verdict, the new build's others that are neither
/// hidden nor disabled, and its opaque views of which nothing is known.
package struct TargetCoverage: Sendable {
  /// A view that was not checked.
  package struct Gap: Sendable {
    package let scene: String
    package let view: ViewSummary
    package let reason: Reason
  }

  /// Why a view was not checked.
  package enum Reason: Hashable, Sendable {
    /// A SwiftUI or web view with no elements listed.
    case opaque
    /// It was not judged: it is behind a modal, or could not be tapped in the baseline either.
    case unreachable
    case undetermined(Doubt)

    package var name: String {
      switch self {
      case .opaque: "opaque"
      // The only minor warning that leaves a target undetermined is that it cannot be reached.
      case .unreachable, .undetermined(.minor): "unreachable"
      case .undetermined(let doubt): doubt.rawValue
      }
    }
  }

  package var checked: Int = 0
  package var gaps: [Gap] = []
  /// How many targets work, and are absent or dead in the baseline, which so could not tell if they broke.
  package var unprotected: Int = 0

  package var total: Int { checked + gaps.count }
}
