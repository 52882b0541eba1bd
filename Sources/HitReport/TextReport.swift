import HitChecks
import HitCore

extension Summary {
  /// The report for a terminal, or for a test's failure.
  package func text(usesColor: Bool) -> String {
    var text = TextReport(summary: self, out: TerminalText(usesColor: usesColor))
    return text.render()
  }

  /// Some groups of findings alone, each told as a failure.
  package func text(ofFailures groups: [FindingGroup], usesColor: Bool) -> String {
    var text = TextReport(summary: self, out: TerminalText(usesColor: usesColor), isAllFailing: true)
    text.write(groups, limit: TextReport.mostFailures)
    return text.out.text
  }
}

/// Findings grouped by culprit, and the verdict last, where the eye lands.
private struct TextReport {
  let summary: Summary
  var out: TerminalText
  var isAllFailing: Bool = false

  static let mostFailures: Int = 50
  private static let mostWarnings: Int = 15

  private var report: Report { summary.report }

  mutating func render() -> String {
    write(summary.groups(.regressed), limit: Self.mostFailures)
    write(summary.groups(.undetermined), limit: report.isStrict ? Self.mostFailures : Self.mostWarnings)
    for remark in summary.remarks { out.line([("warning: ", .warning), (remark, .plain)]) }
    for obstacle in summary.obstacles { out.line([("cannot pass: ", .bad), (obstacle, .plain)]) }
    if !summary.remarks.isEmpty || !summary.obstacles.isEmpty { out.line() }

    let hasPassed = report.status == .passed
    let verdict = "\(hasPassed ? "✓" : "✗") \(summary.outcome)."
    out.line([(verdict, hasPassed ? .good : .bad), (" \(summary.counts).", .plain)])
    for detail in summary.details { out.line("  " + detail, .dim) }
    return out.text
  }

  mutating func write(_ groups: [FindingGroup], limit: Int) {
    // `audit` leaves out no cause for which a target cannot be reached.
    let lastDead = report.check == .audit ? groups.lastIndex { $0.first.extent == .everything } : nil
    let limit = summary.isVerbose ? groups.count : max(limit, (lastDead ?? 0) + 1)
    for group in groups.prefix(limit) { write(group) }
    guard groups.count > limit else { return }
    let rest = groups[limit...].reduce(0) { $0 + $1.findingCount }
    out.line("… and \(rest.counted("more finding"))\(summary.advisor.howToListAll.map { "; \($0)" } ?? "").", .dim)
    out.line()
  }

  private mutating func write(_ group: FindingGroup) {
    let first = group.first
    let mark: (String, TerminalText.Style) =
      isAllFailing || report.fails(first) ? ("✗ ", .bad) : ("warning: ", .warning)
    if group.findingCount == 1 {
      out.line([mark, (first.scene.clipped(to: 100) + ": ", .bold), (summary.entry(for: first), .plain)])
      out.line("    " + group.reason)
    } else {
      out.line([mark, (group.extent + ": ", .bold), (group.reason, .plain)])
      writeExamples(of: group)
    }
    for caveat in summary.caveats(of: group) { out.line("    " + caveat, .dim) }
    if let rule = group.suggestedRule { out.line("    this rule would explain it:  \(rule)") }
    writeNextSteps(for: group)
    out.line()
  }

  private mutating func writeExamples(of group: FindingGroup) {
    let examples = summary.examples(of: group)
    for finding in examples {
      let line = "    • \(finding.scene.clipped(to: 100)): \(summary.entry(for: finding))"
      out.line([(line, .plain), ("  " + finding.id, .dim)])
    }
    guard group.findingCount > examples.count else { return }
    let advice = summary.advisor.howToListAll.map { "; \($0)" } ?? ""
    out.line("    • and \((group.findingCount - examples.count).grouped) more\(advice)", .dim)
  }

  private mutating func writeNextSteps(for group: FindingGroup) {
    let stopsThePass =
      isAllFailing || report.fails(group.first) || (group.first.doubt == .sceneMissing && report.status == .incomplete)
    guard stopsThePass, let accept = summary.advisor.command(toAccept: group.id) else {
      return out.line("    finding \(group.id)", .dim)
    }
    if let explain = group.first.after.flatMap(summary.advisor.command(toExplain:)) {
      out.line([("    see it:     ", .dim), (explain, .plain)])
    }
    out.line([("    accept it:  ", .dim), (accept, .plain)])
  }
}
