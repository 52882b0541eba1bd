import Foundation
import TestSupport
import Testing

@Suite struct KnownCaseTests {
  private func cases(_ name: String) throws -> [[String: Any]] {
    try Data(contentsOf: fixture(name)).split(separator: 0x0a).compactMap {
      try JSONSerialization.jsonObject(with: $0) as? [String: Any]
    }
  }

  private func records(_ item: [String: Any], windows: String, taps: [Any]) -> [[String: Any]] {
    let touches = taps.compactMap { ($0 as? [String: Any])?.merging(["type": "touch"]) { first, _ in first } }
    return [["type": "scene", "name": item["name"] ?? "", "windows": item[windows] ?? []]] + touches
  }

  @Test(arguments: ["peer-hits.jsonl", "recipes.jsonl"]) func theModelGivesEveryKnownHit(file: String) throws {
    let (shell, known) = (try Shell(), try cases(file))
    let all = known.flatMap { records($0, windows: "windows", taps: $0["taps"] as? [Any] ?? []) }
    try shell.files.write("known.json", JSONSerialization.data(withJSONObject: all))
    let report = try shell.run("hitreplay verify known.json --format json").json()
    #expect(report.findings.items.map(\.message.text) == [])
    #expect(report.summary.passed.number == all.count - known.count && known.count > 10)
  }

  @Test func everyReportedBugGetsItsCauseAndCulprit() throws {
    let (shell, bugs) = (try Shell(), try cases("regressions.jsonl"))
    let old = bugs.flatMap { records($0, windows: "old", taps: [$0["tap"] as Any]) }
    try shell.files.write("old.json", JSONSerialization.data(withJSONObject: old))
    try shell.files.write(
      "new.json", JSONSerialization.data(withJSONObject: bugs.flatMap { records($0, windows: "new", taps: []) }))
    let findings = try shell.run("hitreplay verify old.json --against new.json --format json").json().findings.items
    #expect(findings.count == 18)
    for (bug, finding) in zip(bugs.map(JSON.init), findings) {
      #expect(finding.verdict.text == "regressed" && finding.scene.text == bug.name.text)
      #expect(bug.causes.items.map(\.text).contains(finding.cause.text), "\(finding.message)")
      #expect(bug.culprits.items.map(\.text).contains(finding.culprit.id.text), "\(finding.message)")
    }
  }

  @Test(arguments: ["true", "hitreplay import old.db more.jsonl"]) func aVersion1DatabaseOpensWhole(step: String) throws
  {
    let shell = try Shell()
    try shell.files.write("old.db", Data(contentsOf: fixture("version-1.db")))
    try shell.capture("more.jsonl", cart())
    let exported = try shell.run("\(step) >/dev/null && hitreplay export old.db").out
    #expect(try exported.hasPrefix(String(contentsOf: fixture("version-1.jsonl"), encoding: .utf8)))
    #expect(try shell.run("hitreplay verify old.db --format json").json().summary.passed.number == 5)
  }
}
