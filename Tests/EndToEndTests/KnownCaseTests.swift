import Foundation
import HitCore
import TestSupport
import Testing

/// Cases whose answers were settled outside this code. Tests/Fixtures/README.md says where each came from.
@Suite struct KnownCaseTests {
  private let shell: Shell

  init() throws {
    shell = try Shell()
  }

  private func cases(in file: String) throws -> [JSON] {
    let lines = try Data(contentsOf: fixture(file)).split(separator: UInt8(ascii: "\n"))
    return try lines.map { JSON(value: try JSONSerialization.jsonObject(with: $0)) }
  }

  /// One scene and its taps, in the capture format.
  private func records(name: JSON, windows: JSON, taps: [JSON] = []) throws -> [[String: Any]] {
    var records: [[String: Any]] = [
      ["type": "scene", "name": try #require(name.text), "windows": try #require(windows.value as? [Any])]
    ]
    for tap in taps {
      var touch = try #require(tap.value as? [String: Any])
      touch["type"] = "touch"
      records.append(touch)
    }
    return records
  }

  private func write(_ file: String, _ records: [[String: Any]]) throws {
    try shell.files.write(file, JSONSerialization.data(withJSONObject: records))
  }

  @Test(arguments: ["peer-hits.jsonl", "recipes.jsonl"])
  func theModelGivesEveryKnownHit(file: String) throws {
    let known = try cases(in: file)
    #expect(known.count > 10)
    try write("known.json", known.flatMap { try records(name: $0.name, windows: $0.windows, taps: $0.taps.items) })

    let report = try shell.run("hitreplay verify known.json --format json").json()
    #expect(report.findings.items.map(\.message.text) == [])
    #expect(report.summary.passed.number == known.flatMap(\.taps.items).count)
  }

  @Test func everyReportedBugGetsItsCauseAndCulprit() throws {
    let bugs = try cases(in: "regressions.jsonl")
    try write("old.json", bugs.flatMap { try records(name: $0.name, windows: $0.old, taps: [$0.tap]) })
    try write("new.json", bugs.flatMap { try records(name: $0.name, windows: $0.new) })

    let findings = try shell.run("hitreplay verify old.json --against new.json --format json").json().findings.items
    #expect(findings.count == 18)
    for (bug, finding) in zip(bugs, findings) {
      #expect(finding.verdict.text == "regressed")
      #expect(finding.scene.text == bug.name.text)
      #expect(bug.causes.items.map(\.text).contains(finding.cause.text), "\(finding.message)")
      #expect(bug.culprits.items.map(\.text).contains(finding.culprit.id.text), "\(finding.message)")
    }
  }

  @Test(arguments: [1, 2], [false, true])
  func aReleasedDatabaseOpensWhole(version: Int, afterAnImport: Bool) throws {
    try shell.files.write("old.db", Data(contentsOf: fixture("version-\(version).db")))
    if afterAnImport {
      try shell.capture("more.jsonl", cart())
      try #require(try shell.status("hitreplay import old.db more.jsonl") == 0)
    }
    let original = try String(contentsOf: fixture("version-\(version).jsonl"), encoding: .utf8)
    let renumbered = original.replacing(#/"format":\d/#, with: "\"format\":\(CaptureFormat.latest)")
    #expect(try shell.run("hitreplay export old.db").out.hasPrefix(renumbered))
    #expect(try shell.passedTaps(in: "old.db") == original.ranges(of: #/"computed":/#).count)
  }
}
