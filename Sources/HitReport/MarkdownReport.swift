import Foundation
import HitChecks
import HitCore

/// For a pull request's comment, or a step summary.
struct MarkdownReport {
  let summary: Summary

  /// A GitHub comment holds 65,536 characters, which is less than a step summary or a GitLab note.
  private static let mostBytesOfFindings: Int = 50_000
  private static let mostNotes: Int = 10
  private static let longestText: Int = 300
  private static let longestNote: Int = 600
  /// What has a title is folded away under it.
  private static let parts: [(verdict: Verdict, title: String?)] = [
    (.regressed, nil), (.undetermined, "Warnings"), (.accepted, "Accepted"),
  ]

  static func text(ofError message: String) -> String {
    "## ✗ hitreplay: Could not check\n\n    \(message.split(whereSeparator: \.isNewline).joined(separator: " "))\n\n"
  }

  func render() -> String {
    let symbol = summary.report.status == .passed ? "✓" : "✗"
    var text = "## \(symbol) hitreplay: \(summary.outcome)\n\n\(summary.counts).\n\n"
    for note in (summary.obstacles + summary.remarks).prefix(Self.mostNotes) {
      text += "> ⚠ \(escaped(note: note))\n\n"
    }

    var omitted = 0
    for (verdict, title) in Self.parts {
      var sections = ""
      for group in summary.groups(verdict) {
        let section = omitted == 0 ? section(for: group) : ""
        if omitted == 0, text.utf8.count + sections.utf8.count + section.utf8.count < Self.mostBytesOfFindings {
          sections += section
        } else {
          omitted += group.findingCount
        }
      }
      guard !sections.isEmpty else { continue }
      text += title.map { "<details><summary>\($0)</summary>\n\n\(sections)</details>\n\n" } ?? sections
    }
    if omitted > 0 { text += "\(omitted.counted("more finding")) did not fit; the JSON report lists them all.\n\n" }
    return text + summary.details.map { "- \(escaped($0))\n" }.joined()
  }

  private func section(for group: FindingGroup) -> String {
    let shown = summary.examples(of: group)
    let views = shown.flatMap { [$0.expected, $0.actual, $0.culprit] }.compactMap { $0?.title }
    let origins = group.findings.flatMap {
      $0.recordings.flatMap { [$0.session, $0.device, $0.os, $0.variant].compactMap { $0 } }
    }
    func name(ofScene finding: Finding) -> String { finding.scene.clipped(to: Self.longestText).markdownCode }
    let place = group.findingCount == 1 ? name(ofScene: group.first) : group.extent
    var lines = ["### \(place): \(escaped(group.reason, names: views))", ""]
    for finding in shown {
      let because = finding.acceptance?.reason.map { ", accepted: \(escaped($0))" } ?? ""
      let scene = group.findingCount == 1 ? "" : "\(name(ofScene: finding)): "
      lines.append("- `\(finding.id)` \(scene)\(escaped(summary.entry(for: finding), names: views))\(because)")
    }
    if group.findingCount > shown.count { lines.append("- and \(group.findingCount - shown.count) more") }
    lines += summary.caveats(of: group).map { "- Note: \(escaped($0, names: views + origins))" }
    if let rule = group.suggestedRule {
      lines.append("- Note: this rule would explain it: \(rule.clipped(to: Self.longestText).markdownCode)")
    }
    if summary.report.fails(group.first), let accept = summary.advisor.command(toAccept: group.id) {
      let explain = group.first.after.flatMap(summary.advisor.command(toExplain:))
      lines += ["", "```sh"] + [explain, accept].compactMap { $0?.inert } + ["```"]
    }
    return lines.joined(separator: "\n") + "\n\n"
  }

  /// Advice puts its commands in backticks, for a terminal.
  private func escaped(note: String) -> String {
    let commands = note.split(separator: "`").filter { $0.hasPrefix("hitreplay ") || $0.hasPrefix("update ") }.map(
      String.init)
    let plain = commands.reduce(note) { $0.replacingOccurrences(of: "`\($1)`", with: $1) }
    return escaped(plain, names: commands, most: Self.longestNote)
  }

  private func escaped(_ text: String, names: [String] = [], most: Int = Self.longestText) -> String {
    MarkdownSentence(names: names).markdown(for: text.abridged(to: most))
  }
}
