import Foundation
import HitCore
import HitStore
import TestSupport
import Testing

@testable import HitProject

/// From the text of a capture, through the readers and the model, into the store.
@Suite struct ImportedCaptureTests {
  private let scratch: Scratch
  private let cart = #"{"type":"scene","name":"cart","windows":[{"frame":[0,0,9,9]},{"id":"pay","frame":[0,0,9,9]}]}"#
  private let receipt = #"{"type":"scene","name":"receipt","windows":[{"id":"done","frame":[0,0,9,9]}]}"#
  private let tap = #"{"type":"touch","x":1,"y":1,"hit":"pay"}"#
  private let probe = #"{"type":"touch","x":1,"y":1,"probe":{"of":"pay","slot":4}}"#
  private let outcome = #"{"type":"outcome","actions":[{"by":"pay","kind":"control","name":"pay:"}],"changed":true}"#
  private let paid = Outcome(actions: [Outcome.Action(by: 1, kind: .control, name: "pay:")], changed: true)

  init() throws { scratch = try Scratch() }

  @discardableResult
  private func importLines(_ lines: [String], warn: @escaping (Problem) -> Void = { _ in }) throws -> Import.Result {
    try scratch.write("a.jsonl", lines.joined(separator: "\n") + "\n")
    return try scratch.importFile("a.jsonl", warn: warn)
  }

  private func outcomesOfFirstScene() throws -> [Outcome?]? { try scratch.loaded().first?.touches.map(\.outcome) }

  private static func scene(withView fields: String) -> String {
    #"{"type":"scene","name":"s","windows":[{"frame":[0,0,9,9],\#(fields)}]}"#
  }

  @Test func anOutcomeGoesToTheLatestRealTapOfItsFingerInThatTapsScene() throws {
    let otherFinger = #"{"type":"touch","x":1,"y":1,"finger":1}"#
    let lift = #"{"type":"touch","x":1,"y":1,"phase":"ended"}"#
    try importLines([cart, tap, tap, otherFinger, lift, probe, receipt, outcome])
    #expect(try outcomesOfFirstScene() == [nil, paid, nil, nil, nil])
  }

  @Test func anOutcomeFindsATapThatWasWrittenLongBefore() throws {
    let scene = try phone([])
    // Enough to make the sink hand on what it has gathered.
    let crowd = try phone(Array(repeating: ViewTree(.blank), count: (9 << 20) / MemoryLayout<View>.stride))
    let first = Outcome(changed: true)
    let second = Outcome(changed: false)
    _ = try Database.importing(into: scratch.file) { importer in
      let sink = HitComputingSink(importer, implementation: Implementation(), dropsLabels: false)
      try sink.begin(.plain)
      let id = try sink.add(scene, header: SceneHeader(name: "first"))
      try sink.add([Touch(at: .zero), Touch(at: .zero, finger: 1)], toScene: id)
      _ = try sink.add(crowd, header: SceneHeader(name: "crowd"))
      _ = try sink.add(scene, header: SceneHeader(name: "last"))
      try sink.add([Touch(at: .zero, finger: 2)], toScene: id)
      try sink.add(first, toTouch: 1, ofScene: id)
      try sink.add(second, toTouch: 2, ofScene: id)
      try sink.endPart()
    }
    #expect(try outcomesOfFirstScene() == [nil, first, second])
  }

  @Test func anOutcomeNeedsARealTapOfItsOwnInItsOwnSession() {
    #expect(complaint { try importLines([cart, probe, outcome]) }.contains("no real tap of finger 0"))
    #expect(complaint { try importLines([cart, tap, #"{"type":"session"}"#, outcome]) }.contains("no real tap"))
    #expect(complaint { try importLines([cart, tap, outcome, outcome]) }.contains("already has an outcome"))
  }

  @Test(arguments: [
    (#"{"type":"outcome","changed":true}"#, #"needs "actions""#),
    (#"{"type":"outcome","actions":null,"changed":true}"#, #"needs "actions""#),
    (#"{"type":"outcome","actions":[]}"#, #""changed""#),
    (#"{"type":"outcome","actions":[{"by":"pay"}],"changed":true}"#, "an action needs"),
    (#"{"type":"outcome","actions":[{"by":"pey","kind":"control"}],"changed":true}"#, #"mean "pay""#),
    (#"{"type":"outcome","actions":[{"by":7,"kind":"control"}],"changed":true}"#, "has 2 views"),
    (#"{"type":"outcome","actions":[{"by":0,"kind":"recogniser"}],"changed":true}"#, #"mean "recognizer""#),
    (#"{"type":"session","observes":"actions"}"#, "expected a list"),
    (scene(withView: #""element":true"#), "is an element"),
    (scene(withView: #""children":[{"frame":[0,0,9,9],"element":true}]"#), "is an element"),
    (scene(withView: #""recognizers":[{}]"#), #"needs a "kind""#),
    (scene(withView: #""recognizers":[{"kind":"tap","taps":-1}]"#), "negative"),
    (scene(withView: #""actions":"pay:""#), "expected a list"),
  ])
  func aMistakeGetsItsOwnMessage(line: String, expected: String) {
    let message = complaint { try importLines([cart, tap, line]) }
    #expect(message.contains(expected), "\(message)")
  }

  @Test func whatANewerRecorderAddsIsOnlyAWarning() throws {
    var warnings: [String] = []
    let session = #"{"type":"session","format":1,"observes":["actions","haptics"]}"#
    let scene = Self.scene(withView: #""recognizers":[{"kind":"tap","cancel":false}]"#)
    try importLines([session, scene]) { warnings.append($0.message) }
    #expect(try scratch.loaded().first?.session.observes == [.actions])
    #expect(
      warnings == [
        #""observes" has no entry "haptics""#, #"a recogniser has no field "cancel"; did you mean "cancels"?"#,
      ])
  }

  @Test(arguments: [(#""element":true"#, Role.control), (#""element":true,"role":"cell""#, .cell)])
  func anElementIsAControlUnlessItDeclaresAnotherRole(fields: String, role: Role) throws {
    try importLines([Self.scene(withView: #""role":"opaque","children":[{"frame":[0,0,9,9],\#(fields)}]"#)])
    #expect(try scratch.loaded().first?.scene.views.last?.role == role)
  }

  @Test func tapsAreCountedOnlyWhereTheyAreKept() throws {
    let lines = [cart, tap, #"{"type":"touch","x":1,"y":1,"hit":null}"#, #"{"type":"touch","x":1,"y":1}"#]
    let taps = try importLines(lines).taps
    #expect(taps.total == 3)
    #expect(taps.observed == 2)
    #expect(taps.reproduced == 1)
    #expect(try importLines(lines).taps == TapCounts())
  }

  @Test func redactingDropsTheLabelsOfViewsAndOfElements() throws {
    let element = #"{"frame":[0,0,9,9],"element":true,"label":"4111-2222"}"#
    try scratch.write("a.jsonl", Self.scene(withView: #""label":"4111-1111","role":"opaque","children":[\#(element)]"#))
    try scratch.importFile("a.jsonl", dropsLabels: true)
    #expect(try scratch.data("s.db").range(of: Data("4111-".utf8)) == nil)
  }
}
