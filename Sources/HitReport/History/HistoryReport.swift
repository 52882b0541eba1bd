import Foundation
import HitChecks
import HitCore
import HitHistory

/// Every fault over the builds of a database, as text, JSON or a page.
package struct HistoryReport {
  /// The ways to write it.
  package enum Format: String, CaseIterable, Sendable {
    case text, json, html
  }

  /// The JSON that users script against.
  private struct Document: Encodable {
    let format: Int = 1
    let builds: [String]
    let faults: [Fault]
  }

  /// One fault of the JSON.
  private struct Fault: Encodable {
    let finding: Finding

    private enum Key: CodingKey {
      case id, scene, target, cause, culprit, lastWorked, broke, fixed, accepted, acceptedBecause, recordings, message
    }

    func encode(to encoder: any Encoder) throws {
      var object = encoder.container(keyedBy: Key.self)
      let texts: [Key: String?] = [
        .id: finding.id, .scene: finding.scene, .cause: finding.cause.rawValue, .message: finding.message,
        .lastWorked: finding.span?.lastWorked, .broke: finding.span?.broke, .fixed: finding.span?.fixed,
      ]
      for (key, text) in texts { try object.encode(text, forKey: key) }
      try object.encode(JSONView(finding.expected), forKey: .target)
      try object.encode(JSONView(finding.culprit), forKey: .culprit)
      try object.encode(finding.acceptance != nil, forKey: .accepted)
      try object.encodeIfPresent(finding.acceptance?.reason, forKey: .acceptedBecause)
      try object.encode(finding.recordings.map(\.fields), forKey: .recordings)
    }
  }

  private let history: History
  private let faults: [History.Fault]
  private let findings: [Finding]
  private let summary: Summary

  /// `includes` chooses the faults.
  package init(_ history: History, includes: (Finding) throws -> Bool) rethrows {
    self.history = history
    faults = try history.faults.filter { try includes($0.finding) }
    findings = faults.map(\.finding).merged
    // What is still broken comes first, and then the latest.
    let inOrder = findings.reversed().filter(\.isStillFailing) + findings.reversed().filter { !$0.isStillFailing }
    let origins = Set(history.chapters.map { Origin($0.line.name) })
    summary = Summary(
      Report.listing(inOrder, origins: origins, options: history.options), advisor: NoAdvice(), isVerbose: true)
  }

  package var isEmpty: Bool { faults.isEmpty }

  package func render(_ format: Format, usesColor: Bool) throws -> Data {
    switch format {
    case .text: Data(text(usesColor: usesColor).utf8)
    case .json: try Document(builds: history.builds, faults: findings.map(Fault.init)).reportJSON()
    case .html: Data(try page().utf8)
    }
  }

  /// "2 faults in 5 builds, 101 to 105: 1 still broken, 1 fixed"
  private var counts: String {
    let builds = history.builds
    let range = builds.count > 1 ? ", \(builds[0]) to \(builds[builds.count - 1])" : ""
    let states = Dictionary(grouping: findings) { state(of: $0).word }
    let parts = ["still broken", "accepted", "fixed", "no longer recorded"].compactMap { word in
      states[word].map { "\($0.count.grouped) \(word)" }
    }
    let total = findings.isEmpty ? "No fault" : findings.count.counted("fault")
    return "\(total) in \(builds.count.counted("build"))\(range)"
      + (parts.isEmpty ? "" : ": " + parts.joined(separator: ", "))
  }

  private func state(of finding: Finding) -> (word: String, mark: String, style: TerminalText.Style) {
    if finding.span?.fixed != nil { return ("fixed", "✓ ", .good) }
    if finding.span?.hasEnded == true { return ("no longer recorded", "- ", .dim) }
    return finding.acceptance == nil ? ("still broken", "✗ ", .bad) : ("accepted", "- ", .warning)
  }

  /// The oldest first, so that the latest is where the eye lands.
  private func text(usesColor: Bool) -> String {
    var out = TerminalText(usesColor: usesColor)
    for group in FindingGroup.all(of: findings) {
      let state = state(of: group.first)
      let subject =
        group.findingCount == 1 ? "\(group.first.scene.clipped(to: 100)): \(group.first.words.subject)" : group.extent
      out.line([(state.mark, state.style), (subject, .bold), (" " + (group.first.span?.text() ?? ""), .plain)])
      out.line("    " + group.reason)
      for finding in group.findingCount > 1 ? group.findings : [] {
        out.line("    • \(finding.scene.clipped(to: 100)): \(finding.words.subject)")
      }
      let acceptance = group.first.acceptance.map { "accepted" + ($0.reason.map { ": " + $0 } ?? "") }
      let ending = state.word == "no longer recorded" ? state.word : nil
      for note in [summary.whereabouts(of: group), acceptance, ending].compactMap({ $0 }) {
        out.line("    " + note, .dim)
      }
      out.line()
    }
    out.line(counts + ".")
    if history.builds.count < 2 {
      out.line("  A history needs two builds. Name each with `import --build`, or record with `record`.", .dim)
    }
    return out.text
  }

  private func page() throws -> String {
    let broken = Set(findings.filter(\.isStillFailing).map(\.targetKey)).count
    let heading = HTMLReport.Heading(
      command: "history",
      title: broken == 0
        ? "✓ Nothing that worked is broken" : "✗ \(broken.counted("control is", plural: "controls are")) broken",
      isGood: broken == 0, counts: counts, rest: Timeline(faults, builds: history.builds).markup)
    let scenes = CheckedScenes(
      of: summary.report, baseline: history.scenes, judged: history.scenes,
      implementation: history.options.implementation)
    return try HTMLReport(summary: summary, scenes: scenes, heading: heading).render()
  }
}

extension Finding {
  var isStillFailing: Bool { acceptance == nil && span?.fixed == nil && span?.hasEnded != true }
}
