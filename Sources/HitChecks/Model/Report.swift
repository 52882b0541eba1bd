import HitCore

/// Which question a report answers.
package enum Check: String, Codable, Sendable {
  /// Taps on their own scenes.
  case verify
  /// Taps on the scenes of another build.
  case against
  case diff
  case audit
  /// The whole gate: every target of either build, by all that is known of it.
  case whole = "check"

  package var replaysTaps: Bool { self == .verify || self == .against || self == .whole }
  package var comparesBuilds: Bool { self == .against || self == .diff || self == .whole }
  /// Whether its verdicts count taps. The other checks count targets, and measure their areas.
  package var countsTaps: Bool { self == .verify || self == .against }
  /// Whether it judges the targets that have no baseline.
  var judgesNewTargets: Bool { self == .audit || self == .whole }
  /// What it counts, as reports call it.
  package var unit: String { countsTaps ? "tap" : "control" }
}

/// The one value from which every format is written. It is plain data: nothing in it can load a scene or test a hit.
package struct Report: Sendable {
  /// A view that has a verdict.
  package struct Target: Sendable {
    package let scene: String
    package let key: String
    package let title: String
    package let verdict: Verdict

    package init(scene: String, key: String, title: String, verdict: Verdict) {
      self.scene = scene
      self.key = key
      self.title = title
      self.verdict = verdict
    }
  }

  /// A target that `audit` measured.
  package struct Control: Sendable {
    package let scene: String
    package let view: ViewSummary
    /// The square points of screen on which a tap reaches it.
    package let area: Double
  }

  /// What the model was given, beside its built-in rules.
  package struct Basis: Sendable {
    package let rulesFile: String?
    package let ruleCount: Int
    /// "Swift overrides of SplitButton".
    package let customCode: String?
    /// The classes of Apple's that observed hits showed to let taps through.
    package let learnedPassThroughs: [String]
  }

  /// What a team's settings did to a run.
  package struct Influence: Sendable {
    package let file: String
    package var ignoredScenes: [String] = []
    package var ignoredViews: [String] = []
    /// Nil where it is the usual one.
    package var minimumSize: Double?
    /// Nil too where a flag overruled it.
    package var minimumDecidedPercent: Double?
    /// The causes that changed what a finding came to, with how many findings.
    package var causes: [(name: String, level: Policy.Level, count: Int)] = []
  }

  /// A recording that the new build lacks, and the one that was taken for it.
  package struct Rename: Hashable, Sendable {
    package let old: RecordingName
    package let new: RecordingName
  }

  /// What a target that the baseline has as dead has become.
  package struct Successor: Sendable {
    /// Its lasting name in the new build.
    package let key: String
    package let works: Bool
  }

  /// What a run comes to. It is incomplete if it could not check.
  package enum Status: Sendable {
    case passed, failed, incomplete
  }

  package let check: Check
  package let basis: Basis
  /// Whether what is undetermined fails too.
  package let isStrict: Bool
  package let minimumDecidedPercent: Double
  package let sceneCount: Int
  /// The recordings of those scenes.
  package internal(set) var origins: Set<Origin>
  package let renames: [Rename]
  package let tally: Tally
  /// By verdict, regressions first; then in the order of their scenes.
  package var findings: [Finding]
  /// How many taps or targets are undetermined, for each reason.
  package let doubts: [Doubt: Int]
  package var targets: [Target]
  package let controls: [Control]
  /// Accepted entries that match no finding.
  package var staleEntries: [Acceptance]
  package let undecidedScenes: [SceneAddress]
  /// Of the new build.
  package let scenesWithoutBaseline: [SceneAddress]
  /// From `check` only.
  package let coverage: TargetCoverage?
  /// Nil where no settings were read.
  package let settings: Influence?
  package var warnings: [Warning]
  package var obstacles: [Obstacle]
  /// By the lasting names in the baseline. Empty unless the options ask for it.
  package internal(set) var successors: [String: Successor] = [:]
  /// The names of the builds that were compared with each other, the oldest first.
  package var builds: [String] = []

  package var hasFailures: Bool { findings.contains(where: fails) }

  package var status: Status {
    if hasFailures { return .failed }
    return obstacles.isEmpty ? .passed : .incomplete
  }

  /// A report that only holds these findings, for showing them.
  package static func listing(_ findings: [Finding], origins: Set<Origin>, options: CheckOptions) -> Report {
    var report = ReportBuilder(.whole, options: options).finish()
    report.findings = findings
    report.origins = origins
    report.warnings = []
    report.obstacles = []
    return report
  }

  /// `scenes`, which this is a report of, without each launch that showed a flake. One stays if no sound launch has all of its scenes.
  package func withoutFlakyLaunches(_ scenes: [RecordedScene]) -> [RecordedScene] {
    let numbers = Set(findings.filter { $0.doubt == .flaky }.flatMap { $0.occurrences.sightings.map(\.scene.number) })
    guard !numbers.isEmpty else { return scenes }
    let flaky = Set(scenes.filter { numbers.contains($0.number) }.map(\.sessionNumber))
    let sound = Set(scenes.filter { !flaky.contains($0.sessionNumber) }.map { SceneReference($0).address })
    let needed = Set(scenes.filter { !sound.contains(SceneReference($0).address) }.map(\.sessionNumber))
    return scenes.filter { !flaky.contains($0.sessionNumber) || needed.contains($0.sessionNumber) }
  }

  /// Whether the finding makes the run fail.
  package func fails(_ finding: Finding) -> Bool {
    finding.verdict == .regressed || (isStrict && finding.verdict == .undetermined)
  }

}
