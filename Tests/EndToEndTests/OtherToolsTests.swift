import TestSupport
import Testing

/// What a file cannot know only warns, and it is the same after a way through a database and a capture.
@Suite struct OtherToolsTests {
  /// A change to one of the pastes among the fixtures, and what `diff` makes of it.
  struct Change: Sendable {
    let file: String
    let old: String
    let new: String
    let verdict: String
    let cause: String
    var evidence: String = "approximate"
  }

  private static let changes: [Change] = [
    Change(
      file: "sentry/tree.json", old: "\"visible\": false", new: "\"visible\": true", verdict: "undetermined",
      cause: "covered"),
    Change(
      file: "sentry/tree.json", old: "\"height\": 50", new: "\"height\": 20", verdict: "regressed", cause: "shrunk"),
    Change(
      file: "detox/tree.xml", old: "\"buy\" visibility=\"", new: "\"buy\" visibility=\"in", verdict: "regressed",
      cause: "hidden"),
    Change(
      file: "maestro/tree.json", old: "\"true\"", new: "\"false\"", verdict: "regressed", cause: "control-disabled"),
    Change(file: "maestro/tree.json", old: "382,450", new: "382,410", verdict: "undetermined", cause: "shrunk"),
    Change(
      file: "earlgrey/file.txt", old: "alpha=1>\n  |  |", new: "hidden; alpha=1>\n  |  |", verdict: "regressed",
      cause: "hidden",
      evidence: "model"),
  ]

  @Test(arguments: changes) func aVerdictSurvivesImportAndExport(change: Change) throws {
    let shell = try Shell()
    try shell.run("cp '\(fixture("verdicts/paste-" + change.file).path)' paste")
    let text = try shell.files.text("paste").replacing("; UIE=N", with: "")
    try shell.files.write("old/screen", text)
    try shell.files.write("new/screen", text.replacing(change.old, with: change.new))
    try shell.run(
      "for s in old new; do hitreplay import $s.db $s && hitreplay export $s.db >$s.jsonl && hitreplay import $s.2.db $s.jsonl; done"
    )
    #expect(try shell.files.text("old.jsonl").contains("\"format\":3"))

    var ids: Set<String?> = []
    for ending in ["", ".db", ".jsonl", ".2.db"] {
      let findings = try shell.run("hitreplay diff old\(ending) new\(ending) --format json").json().findings.items
      #expect(findings.map(\.verdict.text) == [change.verdict])
      #expect(findings.map(\.cause.text) == [change.cause])
      #expect(findings.map(\.evidence.text) == [change.evidence])
      ids.insert(findings.first?.id.text)
    }
    #expect(ids.count == 1)
  }
}
