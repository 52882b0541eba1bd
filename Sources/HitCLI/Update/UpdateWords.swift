import HitChecks
import HitCore
import HitProject
import HitReport

/// What `update` prints.
struct UpdateWords {
  private let baseline: String
  private let usesColor: Bool
  /// What stopped the update.
  private var findings: String = ""
  private var out: TerminalText

  private static let mostMentioned: Int = 10
  private static let mostListed: Int = 50

  init(baseline: String, usesColor: Bool) {
    self.baseline = baseline
    self.usesColor = usesColor
    out = TerminalText(usesColor: usesColor)
  }

  var text: String { findings + out.text }

  mutating func refuse(_ groups: [FindingGroup], omissions: [String], in summary: Summary) {
    findings = summary.text(ofFailures: groups, usesColor: usesColor)
    list(omissions, mark: ("✗ ", .bad))
    if !omissions.isEmpty { out.line() }
    let ways = groups.isEmpty ? "Record again" : "Mend these, or accept what is meant, and update again"
    out.line("The baseline was left as it is. \(ways); --force updates in spite of them.")
  }

  mutating func describeFirst(_ change: BaselineChange, by report: Report) {
    let dead = report.findings.filter { $0.verdict == .regressed || ($0.extent == .everything && $0.doubt != .flaky) }
    list(dead.map { "\($0.scene): \($0.message)" }, mark: ("warning: ", .warning), most: Self.mostListed)
    if !dead.isEmpty {
      let count = Set(dead.map(\.targetKey)).count.counted("control is", plural: "controls are")
      out.line("\(count) dead already, or may be. `check` will not fail on what the baseline has as dead.")
    }
    out.line("Made \(baseline) from \(change.added.count.counted("recording")); commit it.", .good)
  }

  mutating func describe(_ change: BaselineChange, isWritten: Bool) {
    let groups = [
      ("added", change.added), ("changed", change.changed), ("dropped", change.dropped), ("kept", change.kept),
    ]
    for (word, names) in groups {
      list(
        names.map(\.title), mark: (word.leftAligned(in: 9), .bold),
        most: word == "kept" ? Self.mostMentioned : Self.mostListed)
    }
    let counts = (groups + [("unchanged", change.unchanged)]).filter { !$1.isEmpty }.map { "\($1.count.grouped) \($0)" }
    let state =
      change.isEmpty
      ? "\(baseline) was up to date"
      : isWritten ? "Updated \(baseline)" : "\(baseline) is behind, and `update` would change it"
    out.line("\(state). Recordings: \(counts.joined(separator: ", ")).", change.isEmpty || isWritten ? .good : .bad)
    if !change.kept.isEmpty {
      out.line("The tests that are marked \"kept\" were not recorded this time, so their baselines stay as they were.")
      out.line("If they were deleted or renamed, run `update --prune`. Otherwise `check` will ask for them.")
    }
    let advice = "if an earlier run left one, empty the folder, record and update again"
    list(
      change.multiplied.map { "\($0.name.title) now has \($0.launchCount) captures; \(advice)" },
      mark: ("warning: ", .warning))
  }

  mutating func mention(renames: [Report.Rename]) {
    list(renames.map { "\($0.new.title) looks like a new name of \($0.old.title)" }, mark: ("note: ", .dim))
  }

  /// From now on the baseline cannot show these, so this is the last time that anyone hears of them.
  mutating func mentionWhatWasNotDecided(in report: Report) {
    let open = report.findings.filter { finding in
      guard finding.verdict == .undetermined, ![.sceneMissing, .notNew, .flaky].contains(finding.doubt) else {
        return false
      }
      return finding.doubt != .minor || finding.extent == .everything
    }
    list(open.map { "\($0.scene): \($0.message)" }, mark: ("? ", .warning))
    guard !open.isEmpty else { return }
    out.line(
      "`check` could not decide \(open.count.counted("finding")), and the baseline now has those changes; look before you commit it."
    )
  }

  mutating func mention(droppedEntries count: Int, of file: String) {
    let entries = count.counted("entry", plural: "entries")
    out.line(
      count > 0 ? "Dropped \(entries) of \(file), as the baseline now has those changes." : "Updated \(file) to match.")
  }

  private mutating func list(_ lines: [String], mark: (String, TerminalText.Style), most: Int = mostMentioned) {
    for line in lines.prefix(most) { out.line([mark, (line, .plain)]) }
    if lines.count > most { out.line([mark, ("… and \((lines.count - most).grouped) more", .dim)]) }
  }
}
