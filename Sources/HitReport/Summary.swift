import HitChecks
import HitCore

/// A report in sentences, which every format shares.
package struct Summary {
  let report: Report
  let advisor: any Advisor
  /// Whether to say what the verdicts rest on, and to list every finding.
  let isVerbose: Bool
  let groups: [FindingGroup]
  /// The parts of a recording's name that tell the run's recordings apart.
  private let tellingParts: [KeyPath<Origin, String?>]

  private static let mostStaleEntries: Int = 10
  private static let mostOrigins: Int = 6
  private static let mostExamples: Int = 3

  package init(_ report: Report, advisor: any Advisor, isVerbose: Bool = false) {
    self.report = report
    self.isVerbose = isVerbose
    groups = FindingGroup.all(of: report.findings)
    self.advisor = advisor
    tellingParts = [\.device, \.os, \.variant, \.session].filter { part in
      Set(report.origins.map { $0.recording[keyPath: part] }).count > 1
    }
  }

  // MARK: The run

  var outcome: String {
    switch report.status {
    case .passed: "Passed"
    case .failed:
      report.findings.first?.verdict == .regressed ? "Failed" : "Failed under \(advisor.nameOfStrictSetting)"
    case .incomplete: "Could not check"
    }
  }

  /// "16 controls in 3 scenes: 15 passed, 1 regressed, 0 undetermined". What could not have failed is left out.
  var counts: String {
    let tally = report.tally
    let idle = report.check.countsTaps ? tally.idle : 0
    var parts = [
      "\((tally.passed - idle).grouped) passed",
      "\(tally.regressed.grouped) \(report.check == .audit ? "failed" : "regressed")",
    ]
    if tally.accepted > 0 { parts.append("\(tally.accepted.grouped) accepted") }
    parts.append("\(tally.undetermined.grouped) undetermined")
    let counts =
      "\((tally.total - idle).counted(unit)) in \(report.sceneCount.counted("scene")): \(parts.joined(separator: ", "))"
    guard !report.builds.isEmpty else { return counts }
    let broken = Set(report.findings.filter { $0.span != nil && $0.verdict == .regressed }.map(\.targetKey)).count
    let history =
      broken == 0
      ? "no control that worked is broken"
      : "\(broken.counted("control that worked is", plural: "controls that worked are")) broken"
    return "Over \(report.builds.count.counted("build")), \(history). Replayed \(counts)"
  }

  /// What the verdicts rest on.
  var basis: String {
    let basis = report.basis
    let rules = basis.rulesFile.map { "\(basis.ruleCount.counted("rule")) from \($0)" } ?? "the built-in rules only"
    let model = "hitreplay's model of UIKit, with " + rules + (basis.customCode.map { " and \($0)" } ?? "")
    return report.check == .verify && report.builds.isEmpty ? model + "; no new build was involved" : model
  }

  /// What was not checked; and in a verbose report, what the verdicts rest on.
  var details: [String] { isVerbose ? allDetails : omissions }

  var allDetails: [String] {
    let doubts = report.doubts.sorted { ($1.value, $0.key.rawValue) < ($0.value, $1.key.rawValue) }
    let undetermined = doubts.map { "\($1.counted(unit)) undetermined: \($0.explanation)." }
    let assumptions = report.warnings.filter(\.isDetail).map { "Note: \(advisor.sentence(for: $0))." }
    return omissions + undetermined + [idle, showsBasis ? nil : "Checked with \(basis).", proof].compactMap { $0 }
      + detailsOfTaps + assumptions
  }

  /// What a pass says nothing about.
  private var omissions: [String] {
    var lines = [settings].compactMap { $0 } + notChecked
    if let count = report.coverage?.unprotected, count > 0 {
      let fact = "The baseline lacks \(count.counted("working control")), or has \(count == 1 ? "it" : "them") as dead"
      lines.append("\(fact); to protect \(count == 1 ? "it" : "them"), \(advisor.howToUpdate).")
    }
    if showsBasis { lines.append("Checked with \(basis).") }
    if report.check == .against, report.tally.opaque > 0 {
      lines.append(
        "\(report.tally.opaque.counted("tap")) reached the same SwiftUI or web view; nothing is known of its inside.")
    }
    return lines
  }

  /// `verify` compares no builds, and a team's own code may answer for no view, as when a class's name is mistyped.
  private var showsBasis: Bool { (report.check == .verify && report.builds.isEmpty) || report.basis.customCode != nil }

  private var proof: String? {
    guard !report.check.countsTaps, report.tally.passed > 0 else { return nil }
    let byModel = report.tally.passed - report.tally.provenByDevice
    return
      "Passes: \(report.tally.provenByDevice.grouped) on the device's own answers, \(byModel.grouped) on the model's."
  }

  /// Which settings bore on the run.
  var settings: String? {
    guard let settings = report.settings else { return nil }
    var effects = settings.causes.map { "\($0.name) is set to \($0.level.rawValue) (\($0.count.counted("finding")))" }
    if !settings.ignoredScenes.isEmpty {
      let names = Self.list(settings.ignoredScenes.map { "\"\($0)\"" }, most: Self.mostOrigins)
      effects.append("\(settings.ignoredScenes.count.counted("scene")) ignored: \(names)")
    }
    if !settings.ignoredViews.isEmpty {
      effects.append("views ignored: \(Self.list(settings.ignoredViews, most: Self.mostOrigins))")
    }
    if let size = settings.minimumSize { effects.append("the least size is \(size.brief) pt") }
    if let percent = settings.minimumDecidedPercent { effects.append("\(percent.brief)% must be decided") }
    return effects.isEmpty ? nil : "With \(settings.file): \(effects.joined(separator: "; "))."
  }

  /// The views of the new build that `check` gave no verdict. Those that are undetermined have their warnings.
  private var notChecked: [String] {
    let reasons: KeyValuePairs<TargetCoverage.Reason, (Int) -> String> = [
      .opaque: { "the inside of \($0.counted("SwiftUI or web view"))" },
      .unreachable: { "\($0.counted("control")) that no tap can use, as behind a modal," },
    ]
    return reasons.compactMap { reason, describe in
      guard let gaps = report.coverage?.gaps.filter({ $0.reason == reason }), !gaps.isEmpty else { return nil }
      let scenes = Self.list(Set(gaps.map(\.scene)).sorted().map { "\"\($0)\"" }, most: Self.mostOrigins)
      return "Not checked: \(describe(gaps.count)) in \(scenes)."
    }
  }

  private var idle: String? {
    guard report.tally.idle > 0 else { return nil }
    if report.check.replaysTaps {
      return
        "Not counted: \(report.tally.idle.counted("idle probe")), which missed in the baseline and so could not fail."
    }
    return "Not counted: \(report.tally.idle.counted("control")) that could not be tapped in the baseline."
  }

  private var detailsOfTaps: [String] {
    let tally = report.tally
    guard tally.taps > 0 else { return [] }
    var lines = [
      "Stored hits: \(tally.observed.grouped) observed on a device, \(tally.computed.grouped) computed at import."
    ]
    if report.check.comparesBuilds {
      let taps = tally.decidedByDevice == 0 ? "none of the taps" : tally.decidedByDevice.counted("tap")
      lines.append("In the new build, the device itself answered for \(taps).")
    }
    if tally.scrolled > 0 { lines.append("\(tally.scrolled.counted("tap")) passed at another scroll offset.") }
    return lines
  }

  /// Why the run cannot count as a pass.
  package var obstacles: [String] { report.obstacles.map { advisor.sentence(for: $0) } }

  var warnings: [String] { report.warnings.map { advisor.sentence(for: $0) } }

  /// Warnings, and accepted entries that match nothing.
  package var remarks: [String] {
    let stale = report.staleEntries
    let warnings = report.warnings.filter { !$0.isDetail }.map { advisor.sentence(for: $0) }
    guard !stale.isEmpty else { return warnings }
    let ids = Self.list(stale.map(\.id), most: Self.mostStaleEntries)
    let entries = stale.count.counted("accepted entry matches", plural: "accepted entries match")
    return warnings + ["\(entries) nothing (\(ids))" + (advisor.howToPrune.map { "; \($0)" } ?? "")]
  }

  private var unit: String { report.check.unit }

  private static func list(_ names: [String], most: Int) -> String {
    names.prefix(most).joined(separator: ", ") + (names.count > most ? ", …" : "")
  }

  // MARK: Findings

  /// The groups whose worst finding has this verdict.
  func groups(_ verdict: Verdict) -> [FindingGroup] { groups.filter { $0.first.verdict == verdict } }

  /// A few of a group's findings, from as many screens as it has; in a verbose report, all of them.
  func examples(of group: FindingGroup) -> [Finding] {
    let findings = group.findings
    guard !isVerbose, findings.count > Self.mostExamples + 1 else { return findings }
    var scenes: Set<String> = []
    let worst = findings.indices.filter { findings[$0].verdict == group.first.verdict }
    let firstOfScenes = worst.filter { scenes.insert(findings[$0].scene).inserted }
    let chosen = firstOfScenes + findings.indices.prefix(Self.mostExamples).filter { !firstOfScenes.contains($0) }
    return chosen.prefix(Self.mostExamples).sorted().map { findings[$0] }
  }

  /// Where a group was found, and what else a reader should know of it.
  func caveats(of group: FindingGroup) -> [String] { [whereabouts(of: group)].compactMap { $0 } + group.caveats }

  /// "on iPhone14,6, OS 26.1, in session testCart". It names only what the run has several of.
  func whereabouts(of group: FindingGroup) -> String? {
    let origins = tellingParts.isEmpty ? [] : group.findings.flatMap(\.recordings)
    let parts: [String] = tellingParts.compactMap { part in
      let names = Set(origins.compactMap { $0[keyPath: part]?.clipped(to: 80) }).sorted()
      guard !names.isEmpty else { return nil }
      switch part {
      case \.device: return "on " + names.joined(separator: " and ")
      case \.os: return names.map(RecordingName.title(ofSystem:)).joined(separator: " and ")
      case \.variant: return "in variant " + Self.list(names, most: Self.mostOrigins)
      default:
        let list = Self.list(names, most: Self.mostExamples)
        return names.count == 1 ? "in session \(list)" : "in \(names.count.grouped) sessions: \(list)"
      }
    }
    return parts.isEmpty ? nil : parts.joined(separator: ", ")
  }

  /// "14 taps, first at (195, 765)"; nil where there are no taps.
  func extent(of finding: Finding) -> String? {
    guard let first = finding.occurrences.taps.first else { return nil }
    return "\(finding.count.counted("tap"))\(finding.count > 1 ? ", first" : "") at \(first.brief)"
  }

  /// What happened; in `verify`, also to how many taps.
  func entry(for finding: Finding) -> String {
    guard report.check.countsTaps, let extent = extent(of: finding) else { return finding.headline }
    return "\(finding.headline) (\(extent))"
  }

  /// A group in full, a line for each fact.
  func paragraph(for group: FindingGroup) -> [String] {
    var lines = [entry(for: group.first), group.reason]
    if group.findingCount > 1 {
      lines = [group.extent, group.reason] + examples(of: group).map { "• \($0.scene): \(entry(for: $0))" }
    }
    lines += caveats(of: group)
    if let rule = group.suggestedRule { lines.append("this rule would explain it: \(rule)") }
    return lines + ["finding \(group.id)"]
  }
}
