import HitCore

/// A target with its verdict. The status, the counts and the coverage of a run are sums over these.
struct JudgedTarget: Sendable {
  /// Nil if it was not judged.
  let verdict: Verdict?
  /// Its name from build to build; nil where no other snapshot can have it, and no report lists it.
  var key: String?
  /// Nil unless a report lists every target.
  var title: String?
  /// Why it is undetermined, if it is.
  var doubt: Doubt?
  var isProvenByDevice: Bool = false
  /// Whether the coverage counts it: it has a verdict, or is in the judged build and neither hidden nor disabled.
  var isInCoverage: Bool = false
  /// Whether it works, and the baseline lacks it or has it as dead.
  var isUnprotected: Bool = false
  /// The view, if the coverage names it as not checked.
  var uncheckedView: ViewSummary?
}

/// What checking one snapshot, or one pair of snapshots, came to.
struct SceneResult: Sendable {
  let scene: SceneReference
  /// The recording that was judged, and then the baseline's. Empty where the scene is missing.
  var origins: [Origin] = []
  var targets: [JudgedTarget] = []
  var findings: [Finding] = []
  /// Its verdicts count taps.
  var taps = Tally()
  /// How many taps are undetermined, for each reason.
  var tapDoubts: [Doubt: Int] = [:]
  var controls: [Report.Control] = []
  /// The opaque views of which nothing is known.
  var blindSpots: [ViewSummary] = []
  /// What the same session's recorder no longer observes of some target.
  var unobserved: Set<Technique> = []
  /// What only one of the two snapshots has, and so could not be compared.
  var oneSidedEvidence: [DeviceEvidence] = []
  /// The ids of the findings that a setting of `causes` changed, with the setting's name.
  var changedBySettings: [(setting: String, id: String)] = []
  var successors: [String: Report.Successor] = [:]
  var matchedRules: Set<Int> = []
  /// Whether the new build lacks the scene.
  var isMissing: Bool = false
  /// Whether it is a storyboard's or a xib's, and has no target in either build, not even a hidden one.
  var isBare: Bool = false
}
