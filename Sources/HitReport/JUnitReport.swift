import HitChecks
import HitCore

/// For a CI service's test results: one case for each scene and target, passes included.
struct JUnitReport {
  let summary: Summary

  /// Buildkite takes 5,000 cases. With each body capped, that also keeps within GitLab's 30 MB.
  private static let mostCases: Int = 5000
  private static let longestBody: Int = 2000

  /// How a case did not pass. The raw values are the names of JUnit's elements.
  private enum Result: String {
    case failure, skipped, error
  }

  /// One `testcase` element.
  private struct Case {
    let scene: String
    let name: String
    /// Nil for a pass.
    var result: Result?
    var lines: [String] = []
  }

  private var report: Report { summary.report }

  func render() -> String {
    let cases = withinLimit(targetCases()) + obstacleCase()
    let counts = counts(of: cases)
    var lines = [#"<?xml version="1.0" encoding="UTF-8"?>"#, "<testsuites \(counts)>"]
    lines.append(#"  <testsuite name="hitreplay \#(report.check.rawValue)" \#(counts)>"#)
    var uses: [String: Int] = [:]
    for testCase in cases { lines.append(element(for: testCase, uses: &uses)) }
    lines.append("    <system-out>\(body([summary.counts] + summary.allDetails + summary.remarks))</system-out>")
    lines += ["  </testsuite>", "</testsuites>", ""]
    return lines.joined(separator: "\n")
  }

  private func counts(of cases: [Case]) -> String {
    let failures = cases.count { $0.result == .failure }
    let errors = cases.count { $0.result == .error }
    let skipped = cases.count { $0.result == .skipped }
    return #"tests="\#(cases.count)" failures="\#(failures)" errors="\#(errors)" skipped="\#(skipped)""#
  }

  /// Jenkins splits a class name at its last dot, and GitLab drops a case whose names it has seen.
  private func element(for testCase: Case, uses: inout [String: Int]) -> String {
    let className = "hitreplay." + testCase.scene.clipped(to: 200).replacingOccurrences(of: ".", with: "_").xmlEscaped
    let use = uses[className + testCase.name, default: 0] + 1
    uses[className + testCase.name] = use
    let name = testCase.name.xmlEscaped + (use > 1 ? " (\(use))" : "")
    let opening = #"    <testcase classname="\#(className)" name="\#(name)""#
    guard let tag = testCase.result?.rawValue else {
      return opening + (testCase.lines.isEmpty ? "/>" : "><system-out>\(body(testCase.lines))</system-out></testcase>")
    }
    let message = (testCase.lines.first ?? "").abridged(to: 300).xmlEscaped
    return opening + #"><\#(tag) message="\#(message)">\#(body(testCase.lines))</\#(tag)></testcase>"#
  }

  private func body(_ lines: [String]) -> String {
    var kept: [String] = []
    var room = Self.longestBody
    for line in lines where room > 0 {
      let escaped = line.abridged(to: 400).xmlEscaped
      kept.append(escaped)
      room -= escaped.utf8.count
    }
    return kept.joined(separator: "&#10;")
  }

  private func targetCases() -> [Case] {
    let findings = Dictionary(grouping: report.findings.filter { $0.verdict != .accepted }, by: \.targetKey)
    let missingScenes = report.findings.filter { $0.doubt == .sceneMissing && $0.verdict != .accepted }.map { finding in
      Report.Target(scene: finding.scene, key: finding.targetKey, title: finding.words.subject, verdict: .undetermined)
    }
    return (report.targets + missingScenes).map { target in
      let own = findings[target.key] ?? []
      let fails = own.contains(where: report.fails)
      return Case(
        scene: target.scene, name: own.first?.words.subject ?? target.title,
        result: fails ? .failure : target.verdict == .undetermined ? .skipped : nil,
        lines: own.map(FindingGroup.init).flatMap(summary.paragraph))
    }
  }

  /// Failures are kept first, and what does not fit is summed up in one case.
  private func withinLimit(_ cases: [Case]) -> [Case] {
    let room = Self.mostCases - 2
    guard cases.count > room + 1 else { return cases }
    let order: [Result?] = [.failure, .skipped, nil]
    let ranked = order.flatMap { result in cases.filter { $0.result == result } }
    let line = "\((ranked.count - room).counted("more target")) did not fit; the JSON report lists every finding"
    return ranked.prefix(room) + [
      Case(scene: "all", name: "Further targets", result: ranked[room].result, lines: [line])
    ]
  }

  /// A run that could not check must not show as all green.
  private func obstacleCase() -> [Case] {
    guard !report.obstacles.isEmpty else { return [] }
    return [Case(scene: "all", name: "Enough was checked", result: .error, lines: summary.obstacles)]
  }
}
