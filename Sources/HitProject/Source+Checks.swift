import HitChecks
import HitCore
import HitHistory

/// A report, and the scenes of each build that it is about.
package struct CheckResult {
  package var report: Report
  package let baseline: [RecordedScene]
  package let judged: [RecordedScene]

  package init(_ report: Report, baseline: [RecordedScene] = [], judged: [RecordedScene]) {
    self.report = report
    self.baseline = baseline
    self.judged = judged
  }

  package func scenes(by implementation: Implementation) -> CheckedScenes {
    CheckedScenes(of: report, baseline: baseline, judged: judged, implementation: implementation)
  }
}

/// The checks whose verdict depends on how a source was given.
extension Source {
  /// Replays its taps on their own scenes, and compares the builds of a database under `policy`.
  package func verify(options: CheckOptions, policy: Policy? = nil) throws -> CheckResult {
    var options = try options.learning(from: storedScenes)
    var report = try Report.verify(storedScenes, options: options)
    if !hasStoredHits, report.tally.total > 0 { report.obstacles.append(.noStoredHits) }
    guard let lineage else { return CheckResult(report, judged: storedScenes) }

    options.policy = policy ?? options.policy
    let history = try History(policy == nil ? lineage : lineage.map(options.cleaned), options: options)
    report.add(history)
    return CheckResult(report, baseline: history.scenes, judged: history.scenes + storedScenes)
  }

  /// Replays its taps on another build.
  package func verify(against new: Source, options: CheckOptions) throws -> CheckResult {
    try compare(with: new, options, by: Report.verify(_:against:options:))
  }

  package func diff(_ new: Source, options: CheckOptions) throws -> CheckResult {
    try compare(with: new, options, by: Report.diff)
  }

  package func check(_ new: Source, options: CheckOptions) throws -> CheckResult {
    try compare(with: new, options) { old, scenes, options in
      guard lineage != nil else { return try Report.check(old, scenes, options: options) }
      // A session by hand is another flow each time, so only what it shows again is compared.
      let shown = Set(scenes.filter(\.isByHand).map { SceneReference($0).address })
      return try Report.check(
        old.filter { !$0.isByHand || shown.contains(SceneReference($0).address) }, scenes, options: options)
    }
  }

  private func compare(
    with new: Source, _ options: CheckOptions,
    by check: ([RecordedScene], [RecordedScene], CheckOptions) throws -> Report
  ) throws -> CheckResult {
    var options = options
    options.pairsSingleFiles = isSingleFile && new.isSingleFile
    let old = try lineage.map { try options.withoutFlakes(scenes) + $0.lostScenes } ?? scenes
    var report = try check(old, new.scenes, options)
    if let lineage, !report.staleEntries.isEmpty {
      report.spareEntries(neededBy: try History(lineage, options: options).openFindings)
    }
    return CheckResult(report, baseline: old, judged: new.scenes)
  }
}

extension RecordedScene {
  fileprivate var isByHand: Bool { session.name == Session.nameByHand }
}
