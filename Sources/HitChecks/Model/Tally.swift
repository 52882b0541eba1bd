/// The counts of a run. The four verdicts count taps in `verify`, and targets in every other check.
package struct Tally: Equatable, Sendable {
  package var passed: Int = 0
  package var regressed: Int = 0
  package var accepted: Int = 0
  package var undetermined: Int = 0
  /// What could not have failed: probes that missed their control in the baseline, and in `diff` targets that could not
  /// be reached there. Only `verify` counts them among the passes.
  package var idle: Int = 0
  /// Taps whose stored hit is the device's.
  package var observed: Int = 0
  /// Taps whose stored hit is the model's.
  package var computed: Int = 0
  /// Taps for which the device answered in the new build.
  package var decidedByDevice: Int = 0
  /// Taps of which nothing is known but that they reach the same opaque view.
  package var opaque: Int = 0
  /// Taps that passed only with a scroll view at another offset.
  package var scrolled: Int = 0
  /// Targets whose pass rests on the device's own answers, and not on the model alone.
  package var provenByDevice: Int = 0

  package init() {}

  /// Every tap has a stored hit, of one kind or the other.
  package var taps: Int { observed + computed }
  package var total: Int { passed + regressed + accepted + undetermined }

  mutating func add(_ other: Tally) {
    passed += other.passed
    regressed += other.regressed
    accepted += other.accepted
    undetermined += other.undetermined
    idle += other.idle
    observed += other.observed
    computed += other.computed
    decidedByDevice += other.decidedByDevice
    opaque += other.opaque
    scrolled += other.scrolled
    provenByDevice += other.provenByDevice
  }

  mutating func add(_ count: Int, as verdict: Verdict) {
    switch verdict {
    case .passed: passed += count
    case .regressed: regressed += count
    case .accepted: accepted += count
    case .undetermined: undetermined += count
    }
  }
}
