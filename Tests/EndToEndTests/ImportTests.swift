import Foundation
import HitCore
import TestSupport
import Testing

/// What comes in: good input is stored whole, and bad input is refused with its place.
@Suite struct ImportTests {
  private let shell: Shell
  private let scene: String = #"{"type":"scene","name":"cart","windows":[{"id":"pay","frame":[0,0,9,9]}]}"#
  private let touch: String = #"{"type":"touch","x":1,"y":1,"hit":"pay"}"#

  init() throws {
    shell = try Shell()
  }

  @Test(arguments: [
    ("{nope", "not valid JSON"),
    (#"{"type":"touch","x":1e999,"y":1}"#, "not finite"),
    (#"{"x":1}"#, #"needs a "type""#),
    (#"{"type":"touch","x":"1","y":1}"#, "expected a number"),
    (#"{"type":"touch","x":1,"y":1,"hit":"pey"}"#, #"mean "pay""#),
    (#"{"type":"touch","x":1,"y":1,"hit":7}"#, "has 1 view"),
    (#"{"type":"touch","x":1,"y":1,"scene":"crat"}"#, #"mean "cart""#),
    (#"{"type":"touch","x":1,"y":1,"phase":"begin"}"#, #"mean "began""#),
    (#"{"type":"session","format":99}"#, "update hitreplay"),
    (#"{"type":"scene","name":"a","windows":[{"frame":[0,0,9]}]}"#, "list of 4 numbers"),
    (#"{"type":"scene","name":"a","windows":[{"bounds":[0,0,9,9]}]}"#, #""center""#),
    (#"{"type":"scene","name":"a","windows":[{"frame":[0,0,9,9],"shape":{"type":"path","d":"M1"}}]}"#, "of a path"),
  ])
  func badInputNamesItsLineAndStoresNothing(line: String, expected: String) throws {
    try shell.files.write("a.jsonl", [scene, line, touch].joined(separator: "\n"))
    try shell.files.write("a.json", "[" + [scene, line, touch].joined(separator: ",\n") + "]")
    for file in ["a.jsonl", "a.json"] {
      let result = try shell.run("hitreplay import s.db \(file)")
      #expect(result.status == 2)
      #expect(result.err.hasPrefix("\(file):2: error: "))
      #expect(result.err.contains(expected))
    }
    #expect(try shell.files.names() == ["a.json", "a.jsonl"])
  }

  private func writeDeepCapture(depth: Int) throws {
    let opening = String(repeating: #"{"frame":[0,0,9,9],"children":["#, count: depth)
    let closing = String(repeating: "]}", count: depth)
    try shell.files.write(
      "deep.jsonl", scene + "\n" + #"{"type":"scene","name":"d","windows":[\#(opening)\#(closing)]}"#)
  }

  @Test func aSceneAtTheDepthLimitIsReadAndWritten() throws {
    try writeDeepCapture(depth: 200)
    #expect(try shell.status("hitreplay export deep.jsonl >copy.jsonl") == 0)
    #expect(try shell.run("hitreplay diff deep.jsonl copy.jsonl --format json").json().summary.scenes.number == 2)
  }

  @Test(arguments: [201, 50_000]) func aDeeperSceneIsRefused(depth: Int) throws {
    try writeDeepCapture(depth: depth)
    let result = try shell.run("hitreplay export deep.jsonl")
    #expect(result.status == 2)
    #expect(result.err.contains("deeper than 200"))
  }

  @Test func aSceneWithTooManyViewsIsRefused() throws {
    let views = Array(repeating: #"{"frame": [0,0,9,9]}"#, count: Limits.viewsInScene + 1).joined(separator: ",")
    try shell.files.write("wide.jsonl", #"{"type":"scene","name":"w","windows":[\#(views)]}"#)
    let result = try shell.run("hitreplay info wide.jsonl")
    #expect(result.err.hasPrefix("wide.jsonl:1: error: a scene has more than 250,000"))
  }

  @Test func anImperfectCaptureIsReadWithWarnings() throws {
    let typo = scene.replacingOccurrences(of: #""id""#, with: #""hiden":true,"id""#)
    let lines = [typo, "", typo, #"{"type":"tuoch"}"#, touch, #"{"type":"tou"#]
    try shell.files.write("a.jsonl", "\u{feff}" + lines.joined(separator: "\r\n"))
    let result = try shell.run("hitreplay verify - <a.jsonl")
    #expect(result.status == 0)
    #expect(
      result.err == """
        stdin:1: warning: a view has no field "hiden"; did you mean "hidden"?
        stdin:4: warning: there is no record type "tuoch"; did you mean "touch"?
        stdin:6: warning: the last line is cut off, and was left out

        """)
  }

  @Test func inAFolderOtherFilesArePassedOverButADamagedCaptureIsNot() throws {
    try shell.files.write("f/a.jsonl", scene + "\n" + touch)
    try shell.files.write("f/events.jsonl", #"{"event":"launch"}"#)
    #expect(try shell.status("hitreplay verify f") == 0)
    try shell.files.write("f/b.jsonl", "app started\n" + scene + "\n" + touch)
    #expect(try shell.run("hitreplay verify f").err.hasPrefix("f/b.jsonl:1: error:"))
  }

  @Test func aTapLogMayComeFirstOrLaterAndCountsOnce() throws {
    try shell.capture("cart.jsonl", cart { $0.identifier = "checkout.pay" })
    try shell.files.write("taps.csv", "x,y,hit\n195,765,checkout.pay\n999,1,#none\n5,5,#0\n6,6,\n")
    try shell.run("hitreplay import s.db taps.csv cart.jsonl")
    try shell.run("hitreplay import s.db taps.csv")
    try shell.run("hitreplay import s.db . s.db")
    #expect(try shell.passedTaps(in: "s.db") == 4)
    try shell.run("hitreplay export s.db | hitreplay import s.db -")
    #expect(try shell.passedTaps(in: "s.db") == 4)
    try shell.run("printf 'x,y\\n1,1\\n' >taps.csv; hitreplay import s.db taps.csv --replace")
    #expect(try shell.passedTaps(in: "s.db") == 1)
  }

  @Test(arguments: ["a.jsonl", "plain.db"])
  func redactingStoresNoLabelAndKeepsTheTaps(input: String) throws {
    let label = "Pay Jane Appleseed"
    try shell.capture("a.jsonl", cart { $0.label = label }, [payTap])
    try shell.run("hitreplay import plain.db a.jsonl")
    try shell.run("hitreplay import redacted.db \(input) --redact")

    #expect(try shell.files.data("plain.db").range(of: Data(label.utf8)) != nil)
    #expect(try shell.files.data("redacted.db").range(of: Data(label.utf8)) == nil)
    #expect(try shell.passedTaps(in: "redacted.db") == 1)
    #expect(try shell.status("hitreplay verify redacted.db --against a.jsonl") == 0)
  }

  @Test func shardsMergeAndAnExportSurvivesAnotherRound() throws {
    var random = SeededRandom(seed: 1)
    let touches = [Touch(at: Vector(100, 400)), Touch(at: .zero, phase: .ended, time: 1.5)]
    try shell.capture("a.jsonl", random.tangle(), touches)
    try shell.capture("b.jsonl", cart { $0.label = "##[error] \0 \u{9b}" }, [payTap])
    let script = """
      set -e
      hitreplay import a.db a.jsonl
      hitreplay import b.db b.jsonl
      cat b.db | hitreplay import all.db a.db -
      hitreplay export all.db >one
      hitreplay import copy.db one
      hitreplay export copy.db | cmp - one
      """
    #expect(try shell.status(script) == 0)
    #expect(try shell.files.text("one").split(separator: "\n").count == 7)
    #expect(try !shell.files.text("one").contains("##["))
  }

  @Test(arguments: [
    ("", "empty"),
    ("version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"),
    ("Dear reader", "not a hitreplay database"),
  ])
  func whatIsNoDatabaseIsToldApart(content: String, expected: String) throws {
    try shell.files.write("s.db", content)
    let result = try shell.run("hitreplay verify s.db")
    #expect(result.status == 2)
    #expect(result.err.contains(expected))
  }

  @Test func aRulesFileMayHaveCommentsButNoMistypedCondition() throws {
    try shell.capture("a.jsonl", cart([scrim]), [payTap])
    let rules = """
      {"rules": [  // "Promo" {
        {"match": {"class": "Promo*"}, "set": {"routing": "passThrough",}},
        {"match": {"class": "Gone"}, "set": {"forward": [{"to": {"id": "pay"}, "when": "self"}]}},
      ]}
      """
    try shell.files.write("hitreplay.rules.json", rules)
    let result = try shell.run("hitreplay verify a.jsonl")
    #expect(result.status == 0)
    #expect(result.out.contains("hitreplay.rules.json:3: rule 2 matches no view"))
    try shell.files.write(
      "hitreplay.rules.json", rules.replacingOccurrences(of: #""class": "Gone""#, with: #""clas": "Gone""#))
    #expect(try shell.run("hitreplay verify a.jsonl").err.hasPrefix("hitreplay.rules.json:3: error:"))
  }
}
