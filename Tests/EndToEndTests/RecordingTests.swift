import Foundation
import HitCore
import TestSupport
import Testing

/// No recording stands in for another, and an accepted entry covers only what was accepted.
@Suite struct RecordingTests {
  typealias Launch = Repository.Launch

  let repository: Repository
  let spinner = view("Spinner", [0, 700, 390, 144]) { $0.isAnimating = true }

  init() throws { repository = try Repository() }

  @Test func aRecordingThatIsMissingStopsTheRun() throws {
    let all = try [
      Launch("a", cart()), Launch("b", cart()), Launch("a", cart(), device: "pad"), Launch("a", cart(), os: "26.0"),
      Launch("a", cart(), variant: "de"),
    ]
    try repository.record(all)
    #expect(try repository.status("update") == 0)
    for lost in all.indices {
      try repository.record(all.indices.filter { $0 != lost }.map { all[$0] })
      #expect(try repository.status("check") == 2, "\(all[lost].session.recording.title)")
    }
    #expect(try repository.status("check --only os=26.1") == 0)
    #expect(try repository.status("check --only session=b --only device=phone") == 0)
    #expect(try repository.output("check --only os=27").contains("no recording matches --only"))
    #expect(try repository.status("update --prune --only os=27") == 2)
  }

  @Test func aBaselineWithNoVariantTakesItsOnlyOne() throws {
    try repository.start(Launch("a", cart()))
    try repository.record(Launch("a", cart(), variant: "en"))
    #expect(try repository.status("check") == 0)
    #expect(try repository.output("update").contains("1 changed"))
    #expect(try repository.shell.run("ls HitBaseline").out.hasPrefix("a-phone-18-en-"))
    #expect(try repository.shell.run("ls HitBaseline").out.count(where: \.isNewline) == 1)
  }

  @Test func aRenamedTestIsComparedAndSaidToBe() throws {
    try repository.start(Launch("old", cart()))
    try repository.record(Launch("new", cart([scrim])))
    let output = try repository.output("check")
    #expect(output.contains("old (phone, OS 18) was compared with new (phone, OS 18)") && output.contains("✗ Failed"))
    // Two that are equally alike.
    try repository.record(Launch("new", cart()), Launch("newer", cart()))
    #expect(try repository.status("check") == 2)
  }

  @Test func twoUpdatesDoNotHideWhatARenamedTestLost() throws {
    try repository.start(Launch("old", cart()))
    try repository.record(Launch("new", cart { $0.resize(350, 20) }))
    #expect(try repository.status("update") == 0)
    #expect(try repository.status("update --prune") == 1)
    #expect(try repository.status("accept --all") == 0)
    #expect(try repository.status("update --prune") == 0)
  }

  @Test(arguments: ["update", "update --prune"]) func aDeadButtonOfARenamedTestNeedsAccepting(update: String) throws {
    try repository.start(Launch("old", cart()))
    try repository.record(Launch("new", cart([scrim])))
    #expect(try repository.status(update) == 1)
    #expect(try repository.status("accept --all --reason meant") == 0)
    #expect(try repository.status(update) == 0)
    #expect(try repository.status("update --prune") == 0)
    #expect(try repository.output("check --format json").contains(#""meant""#))
  }

  @Test func aFindingNamesTheSystemOfTheNewCapture() throws {
    try repository.start(Launch("a", cart()), Launch("a", cart(), os: "26.0"))
    try repository.record(Launch("a", cart()), Launch("a", cart([scrim]), os: "26.1"))
    let finding = try repository.shell.run("hitreplay check --format json").json().findings.items[0]
    #expect(finding.recordings.items.map(\.os.text) == ["26.1"])
    #expect(try repository.output("check").contains("OS 26.1"))
  }

  @Test func anEntryCoversNoOtherRecordingAndNoGreaterLoss() throws {
    try repository.start(Launch("a", cart()), Launch("b", cart()))
    try repository.record(Launch("a", cart { $0.resize(350, 40) }), Launch("b", cart()))
    #expect(try repository.status("accept --all") == 0)
    #expect(try repository.status("check") == 0)
    try repository.record(Launch("a", cart { $0.resize(350, 30) }), Launch("b", cart()))
    #expect(try repository.output("check").contains("accepted, but only for a smaller loss"))
    try repository.record(Launch("a", cart { $0.resize(350, 40) }), Launch("b", cart { $0.resize(350, 40) }))
    #expect(try repository.output("check").contains("accepted, but only in another recording"))
  }

  @Test func anEntryStaysWhileItsTargetIsDead() throws {
    try repository.start(Launch("a", cart()))
    try repository.record(Launch("a", cart([scrim])))
    #expect(try repository.status("accept --all --reason 'For the sale'") == 0)
    for _ in 0..<2 {
      #expect(try repository.status("update") == 0)
      let report = try repository.shell.run("hitreplay check --format json").json()
      #expect(report.findings.items.map(\.acceptedBecause.text) == ["For the sale"])
      #expect(report.staleAccepted.items.isEmpty)
    }
    try repository.record(Launch("a", cart()))
    #expect(try repository.shell.run("hitreplay check --format json").json().unprotected.number == 1)
    #expect(try repository.output("update").contains("Dropped 1 entry"))
    try repository.record(Launch("a", cart([scrim])))
    #expect(try repository.status("check") == 1)
  }

  @Test(arguments: [
    (#""device": "pad""#, #"there is no field "device""#), (#""lost": "some""#, #""lost" must be"#),
    (#""recordings": [{"os": 26}]"#, #"in "recordings", "os" must be text"#),
  ])
  func aMistypedEntryIsNamed(field: String, message: String) throws {
    try repository.start(Launch("a", cart()))
    let text = "{\"accepted\": [\n{\"id\": \"1\"},\n{\"id\": \"2\", \(field)}\n]}"
    try repository.shell.files.write("hitreplay.accepted.json", Data(text.utf8))
    for command in ["check", "update", "accept --prune"] {
      #expect(
        try repository.output(command).hasPrefix("hitreplay.accepted.json:3: error: in the entry \"2\", " + message))
    }
    #expect(try repository.shell.files.text("hitreplay.accepted.json") == text)
  }

  @Test func anAnimatingCoverIsAFlakeOnlyIfARetryWorks() throws {
    try repository.start(Launch("a", cart()))
    let before = try repository.baseline()
    try repository.record(Launch("a", cart([spinner])), Launch("a", cart()))
    #expect(
      try repository.shell.run("hitreplay check --format json").json().findings.items.map(\.reason.text) == ["flaky"])
    #expect(try repository.status("check") == 0)
    #expect(try repository.status("update") == 0)
    #expect(try repository.baseline() == before)

    try repository.record(Launch("a", cart([spinner])), Launch("b", cart()))
    #expect(try repository.status("check") == 1)
    try repository.record(Launch("a", cart([scrim])), Launch("a", cart()))
    #expect(try repository.status("check") == 1)
  }

  @Test func ignoredViewsHideNothingElse() throws {
    let repository = try Repository(settings: #"{"ignoreViews": ["Spin*"]}"#)
    try repository.start(Launch("a", cart()))
    try repository.record(Launch("a", cart([spinner])))
    #expect(try repository.status("check") == 0)
    try repository.record(Launch("a", cart([scrim, spinner])))
    #expect(try repository.output("check").contains("covered by PromoScrim"))
  }

  @Test func anErrorLeavesAnAnnotationAndASummary() throws {
    let result = try repository.shell.run("hitreplay check --format github --report markdown=summary.md")
    #expect(result.status == 2 && result.out.hasPrefix("::error title=hitreplay could not check::"))
    #expect(try repository.shell.files.text("summary.md").contains("there is no baseline yet"))
  }
}
