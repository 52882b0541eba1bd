import HitChecks
import HitCore

/// Workflow commands, which GitHub Actions shows as annotations.
struct GitHubReport {
  let summary: Summary

  /// GitHub shows 10 annotations of a level for each step, and 4,096 characters of each.
  private static let mostOfLevel: Int = 10
  private static let longestMessage: Int = 3500

  func render() -> String {
    let report = summary.report
    let failures = summary.groups.filter { report.fails($0.first) }
    let open = summary.groups(.undetermined).filter { !report.fails($0.first) }
    var errors = failures.prefix(Self.mostOfLevel).map { annotation("error", for: $0) }
    var warnings = summary.remarks.prefix(Self.mostOfLevel).map { command("warning", [:], [$0]) }
    if !report.obstacles.isEmpty {
      if errors.isEmpty {
        errors = [command("error", ["title": "hitreplay could not check"], summary.obstacles)]
      } else {
        warnings.insert(command("warning", [:], summary.obstacles), at: 0)
      }
    }
    warnings += open.prefix(Self.mostOfLevel).map { annotation("warning", for: $0) }

    let hidden = failures.count - Self.mostOfLevel
    let rest = hidden > 0 ? ["\(hidden.counted("more cause")) did not fit among the annotations."] : []
    let lines = [summary.counts + "."] + rest + summary.details
    let notice = command("notice", ["title": "hitreplay: \(summary.outcome)"], lines)
    return (errors + warnings.prefix(Self.mostOfLevel) + [notice, ""]).joined(separator: "\n")
  }

  private func annotation(_ level: String, for group: FindingGroup) -> String {
    let finding = group.first
    let reason = finding.cause == .unknown ? finding.doubt?.rawValue : nil
    let title =
      "\(group.findingCount == 1 ? finding.scene.clipped(to: 80) : group.extent): \(reason ?? finding.cause.rawValue)"
    let line = finding.location?.line.map(String.init)
    let file = finding.location.map { summary.advisor.pathForAnnotation(of: $0.file) }
    return command(
      level, ["file": file, "line": line, "title": title], summary.paragraph(for: group))
  }

  private func command(_ level: String, _ properties: KeyValuePairs<String, String?>, _ lines: [String]) -> String {
    let given = properties.compactMap { name, value in value.map { "\(name)=\($0.workflowEscaped(inProperty: true))" } }
    let heading = given.isEmpty ? level : level + " " + given.joined(separator: ",")
    let message = lines.map { $0.abridged(to: 600).workflowEscaped() }.joined(separator: "%0A")
    return "::\(heading)::\(message.clipped(to: Self.longestMessage))"
  }
}
