import Foundation
import HitCore
import HitRecorder
import Testing

/// Each test breaks a sound trial screen in one way.
@MainActor @Suite struct ElementTrialTests {
  private let app: PretendApp
  private let nodes: [TrialButton: Node]

  init() throws {
    app = try PretendApp()
    nodes = Dictionary(uniqueKeysWithValues: TrialButton.allCases.map { ($0, Node($0.rawValue, $0.frame)) })
    nodes[.disabled]?.traits.insert(.notEnabled)
    app.host.listed = Array(nodes.values)
    app.host.layers = [
      .gesture(TrialButton.live.frame), .gesture(TrialButton.covered.frame), .gesture(TrialButton.overlay),
    ]
  }

  /// What is proven, and the log.
  private func run(_ technique: Technique, in window: HitView? = nil) -> (proven: Set<Technique>, log: String) {
    let window = window ?? app.window
    var lines: [String] = []
    let elements = Trial(of: .elements) { try ElementTrial<PretendToolkit>.checkElements(in: window) }
    let gestures = Trial(of: .gestures) { try ElementTrial<PretendToolkit>.checkGestures(in: window) }
    let proven = Trials([elements, gestures]) { lines.append($0) }.proven(among: [technique])
    return (proven, lines.joined(separator: "\n"))
  }

  private func expect(_ technique: Technique, toFailWith reason: String, at place: SourceLocation = #_sourceLocation) {
    let result = run(technique)
    #expect(result.proven.isEmpty, sourceLocation: place)
    #expect(result.log.contains(reason), sourceLocation: place)
  }

  @Test(arguments: [Technique.elements, .gestures]) func aSoundScreenPassesInSilence(technique: Technique) {
    let result = run(technique)
    #expect(result.proven == [technique])
    #expect(result.log.isEmpty)
  }

  @Test func theOverlayCoversOneButtonAlone() {
    #expect(TrialButton.allCases.filter { $0.frame.grown(by: 14).overlaps(TrialButton.overlay) } == [.covered])
  }

  @Test func theHostingViewHasAnotherName() throws {
    let renamed = try PretendApp(hostClass: "SwiftUI.Canvas")
    #expect(run(.elements, in: renamed.window).log.hasSuffix("SwiftUI's hosting view was not recognised"))
  }

  @Test func accessibilityIsOff() {
    app.host.listed = nil
    expect(.elements, toFailWith: "TouchRecorder.enableSwiftUI()")
  }

  @Test(arguments: [TrialButton.live, .covered, .disabled, .scrolled, .row]) func aButtonIsMissing(button: TrialButton)
  {
    nodes[button]?.traits = []
    expect(.elements, toFailWith: "the \(button) button was not listed")
  }

  @Test func aButtonIsListedTwice() {
    app.host.listed?.append(Node("live", TrialButton.live.frame))
    expect(.elements, toFailWith: "the live button was listed 2 times")
  }

  @Test(arguments: [box(60, 139, 200, 50), box(140, 55, 40, 20), box(0, 0, 320, 480)])
  func aFrameIsWrong(frame: Box) {
    nodes[.live]?.frame = frame
    expect(.elements, toFailWith: "the live button was listed in the wrong place")
  }

  @Test func disabledIsNotTold() {
    nodes[.disabled]?.traits = .button
    expect(.elements, toFailWith: "the disabled button was listed as on")
  }

  @Test func swiftUINeverAnswers() {
    app.host.layers = []
    expect(.gestures, toFailWith: "a probe missed the live button")
  }

  @Test func oneContainerAnswersEverywhere() {
    app.host.layers = [.gesture(.everything)]
    expect(.gestures, toFailWith: "a probe missed the live button")
  }

  @Test func eachAnswerIsANewContainer() {
    app.host.layers.append(Layer(frame: TrialButton.live.frame) { NSObject() })
    expect(.gestures, toFailWith: "a probe missed the live button")
  }

  @Test(arguments: [TrialButton.covered, .untouchable, .nested]) func aDeadButtonAnswers(button: TrialButton) {
    app.host.layers.append(.gesture(button.frame))
    expect(.gestures, toFailWith: "a probe of the \(button) button reached an element")
  }

  @Test func aToolkitWithNeitherTechniqueFails() {
    #expect(throws: Problem.self) { try ElementTrial<HitViewToolkit>.checkElements(in: app.window) }
    #expect(throws: Problem.self) { try ElementTrial<HitViewToolkit>.checkGestures(in: app.window) }
  }
}
