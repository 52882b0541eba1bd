import Foundation
import HitChecks
import HitCore
import HitProject
import HitReport
import TestSupport
import Testing

@testable import HitTesting

private struct NoView: HitTester {
  func hitTest(_ point: CGPoint, in windows: [HitView]) -> HitView? { nil }
}

@MainActor @Suite struct VerifyHitsTests {
  private let folder = CaptureFolder()
  private let baseline: String

  init() throws { baseline = try folder.database(of: Shop().record()) }

  private func report(of call: () throws -> Void) throws -> String {
    try #require(throws: HitFailure.self, performing: call).report
  }

  @Test func codeOrARuleMakesTheBaselinePass() throws {
    #expect(try report { try verifyHits(in: baseline) }.contains("4 regressed"))
    try verifyHits(in: baseline, classes: ["CloseButton": PaddedButton.self], options: .strict)
    try verifyHits(in: baseline, rules: folder.write(Shop.padding, to: "rules.json"), options: .strict)
  }

  @Test func theTestFailsWithTheCallersLineAndTheCommandLinesWords() throws {
    let captures = try Shop(additions: [Shop.scrim]).record()
    let expected = try Source(baseline).verify(against: Source(captures.url.path), options: CheckOptions())
    let words = Summary(expected.report, advisor: TestAdvisor()).text(usesColor: false)
    #expect(words.contains("covered by PromoScrim"))

    let line = #line + 2
    try withKnownIssue {
      try verifyHits(in: baseline, against: captures.url.path)
    } matching: { issue in
      issue.description.contains("\(#filePath):\(line): the replay did not pass\n\n\(words)")
    }
  }

  @Test func anAcceptedFindingPasses() throws {
    let captures = try Shop(closeButton: HitView.self).record()
    let failed = try report { try verifyHits(in: baseline, against: captures.url.path) }
    let id = try #require(failed.components(separatedBy: "finding ").last?.prefix(8))
    let accepted = try folder.write(#"{"accepted": [{"id": "\#(id)"}]}"#, to: "accepted.json")
    try verifyHits(in: baseline, against: captures.url.path, accepted: accepted)
  }

  @Test func aTesterAnswersForEveryPoint() throws {
    #expect(try report { try verifyHits(in: baseline, tester: NoView()) }.contains("0 passed, 35 regressed"))
  }

  @Test func aFailureHasItsFindingsAsValuesAndCanLeaveAReport() throws {
    let captures = try Shop(additions: [Shop.scrim]).record()
    let page = folder.url.appendingPathComponent("reports/taps.html")
    let failure = #expect(throws: HitFailure.self) {
      try verifyHits(in: baseline, against: captures.url.path, report: page.path)
    }
    #expect(failure?.findings.first?.cause == "covered")
    #expect(failure?.findings.first?.culprit?.className.hasSuffix("PromoScrim") == true)
    #expect(try String(contentsOf: page, encoding: .utf8).contains("<figure"))
  }

  @Test func choosingNoSceneIsNoPass() throws {
    #expect(try report { try verifyHits(in: baseline, scenes: ["nowhere"]) }.contains("no scene is among those chosen"))
  }

  @Test func theSettingsApplyOnlyIfTheyAreAskedFor() throws {
    let captures = try Shop(additions: [Shop.scrim]).record()
    let settings = try folder.write(#"{"causes": {"covered": "off"}}"#, to: "hitreplay.json")
    func run(_ options: HitOptions) throws {
      let run = TestRun(rules: nil, accepted: nil, options: options, callingFile: settings, line: 1)
      try run.check { options, read in
        try read(baseline).verify(against: read(captures.url.path), options: options)
      }
    }
    try run(.settings)
    #expect(throws: HitFailure.self) { try run([]) }
  }

  @Test func strictFailsOnWhatIsUndetermined() throws {
    try verifyHits(in: baseline, options: .allowModelGaps)
    let failed = try report { try verifyHits(in: baseline, options: [.allowModelGaps, .strict]) }
    #expect(failed.contains("Failed under the option .strict"))
  }

  @Test func aMissingSceneFailsUnlessAllowed() throws {
    let lines = try Shop().record().text().split(separator: "\n")
    let partial = try folder.write(lines.dropFirst(4).joined(separator: "\n"), to: "partial.jsonl")
    #expect(try report { try verifyHits(in: baseline, against: partial) }.contains("the new build lacks 1 scene"))
    try verifyHits(in: baseline, against: partial, options: .allowMissing)
  }

  @Test(arguments: [
    ("", "there are no taps to replay"),
    (#"{"type": "touch", "x": 1, "y": 1}"#, "each was only compared with itself"),
    (#"{"type": "touch", "x": 1, "y": 1, "hit": "nobody"}"#, "empty.jsonl:2: "),
  ])
  func itNeverPassesHavingCheckedNothing(touch: String, words: String) throws {
    let scene = #"{"type": "scene", "name": "empty", "windows": [{"frame": [0, 0, 9, 9]}]}"#
    let capture = try folder.write("\(scene)\n\(touch)\n", to: "empty.jsonl")
    let failed = try report { try verifyHits(in: capture) }
    #expect(failed.contains("Could not check"))
    #expect(failed.contains(words))
  }

  @Test func aRelativePathStartsAtTheCallingFile() throws {
    let here = URL(fileURLWithPath: #filePath).deletingLastPathComponent().path
    #expect(try report { try verifyHits(in: "absent.db") }.contains("\(here)/absent.db: there is no such file"))
    #expect(try report { try verifyHits(in: baseline, rules: "absent.json") }.contains("\(here)/absent.json"))
    #expect(try report { try verifyHits(in: baseline, accepted: "absent.json") }.contains("\(here)/absent.json"))
  }

  @Test func aMistypedClassIsNamed() throws {
    let failed = try report { try verifyHits(in: baseline, classes: ["ClosButton": PaddedButton.self]) }
    #expect(failed.contains("no Swift override (no view has the class ClosButton)"))
  }
}
