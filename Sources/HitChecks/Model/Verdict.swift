/// What a target, a tap or a finding comes to. The greater of two is the worse.
package enum Verdict: String, Codable, Comparable, Sendable {
  case passed, accepted, undetermined, regressed

  private var rank: Int {
    switch self {
    case .passed: 0
    case .accepted: 1
    case .undetermined: 2
    case .regressed: 3
    }
  }

  package static func < (first: Verdict, second: Verdict) -> Bool { first.rank < second.rank }
}

/// Who says so: the model of the hit test, or the device itself.
package enum Evidence: String, Sendable {
  case model
  case device
  /// The model's, on a source that lacks something that the hit test needs.
  case approximate
}

/// What a target lost. Accepting one kind of loss accepts no other.
enum Loss: String, Sendable {
  case taps, someArea, allArea
}

/// How much a target lost. Accepting a loss accepts no greater one.
package enum Extent: String, CaseIterable, Codable, Comparable, Sendable {
  case part
  /// Every tap that was recorded on it, though a finger can still reach it somewhere.
  case allTaps = "all-taps"
  case everything

  package static func < (first: Extent, second: Extent) -> Bool {
    first != second && allCases.first { $0 == first || $0 == second } == first
  }
}
