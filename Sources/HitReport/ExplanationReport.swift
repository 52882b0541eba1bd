import Foundation
import HitChecks
import HitCore
import HitInspect

// What `explain` prints.

extension Explanation {
  /// The walk as a tree. Unless `showsAll`, runs of views that are nowhere near the point are folded into one line.
  package func text(usesColor: Bool, showsAll: Bool) -> String {
    var output = TerminalText(usesColor: usesColor)
    let answer = hit.map(scene.title) ?? "no view"
    output.line([("In \(header.name), \(point.brief) goes to ", .plain), (answer, .bold), (".", .plain)])
    if let receiver { output.line("It is a part of \(scene.title(of: receiver)), which the tap is for.") }
    output.line()

    WalkTable(self, showsAll: showsAll).write(to: &output)

    if !steps.isEmpty, !misses.isEmpty { output.line() }
    for miss in misses {
      output.line([("✗ ", .bad), ("\(scene.title(of: miss.view)) does not get it: \(miss.reason).", .plain)])
    }
    if let handling { write(handling, to: &output) }
    if !caveats.isEmpty { output.line() }
    for caveat in caveats {
      output.line([("? ", .warning), (caveat + ".", .plain)])
    }
    return output.text
  }

  package func json() throws -> Data { try JSONExplanation(self).reportJSON() }

  private func write(_ handling: Handling, to output: inout TerminalText) {
    output.line()
    if !handling.recognizers.isEmpty { output.line("Recognisers that see the tap, from the hit view up:") }
    for (view, recognizer) in handling.recognizers { output.line("  \(scene.title(of: view)): \(recognizer.summary)") }
    output.line(handling.sentence)
  }

  /// Where the answer may not be UIKit's.
  fileprivate var caveats: [String] {
    var caveats = steps.flatMap { step in
      step.guesses.map { guess in "\(scene.title(of: step.view)) \(guess)" }
    }
    if !header.source.isExact(about: hit, in: scene) {
      caveats.append("This is approximate: " + header.source.shortcoming)
    }
    if !header.source.tells(.frames) { caveats.append("Mind that " + Doubt.editorLayout.explanation) }
    return caveats
  }
}

extension Recognizer {
  /// "tap, 2 taps, does not cancel touches"
  fileprivate var summary: String {
    var traits = [kind == .tap ? "tap" : "another gesture"]
    if taps != 1 { traits.append(taps.counted("tap")) }
    if touches != 1 { traits.append(touches.counted("finger")) }
    if !isEnabled { traits.append("disabled") }
    traits.append(cancels ? "cancels touches" : "does not cancel touches")
    if isConditional { traits.append("may be vetoed") }
    return traits.joined(separator: ", ")
  }
}

/// The fields of `explain --format json`.
private struct JSONExplanation: Encodable {
  /// One view of the walk.
  struct Step: Encodable {
    let view: JSONView
    let depth: Int
    let point: [String: Double]?
    let outcome: String
    let reason: String
    let customCode: String?
  }

  /// A view under the point that does not get it.
  struct Miss: Encodable {
    let view: JSONView
    let reason: String
  }

  /// A recogniser that sees the tap.
  struct Listener: Encodable {
    let view: JSONView
    let recognizer: Recognizer
  }

  let scene: String
  let hit: JSONView
  let receiver: JSONView
  let steps: [Step]
  let misses: [Miss]
  /// These three are absent where the session saw neither recognisers nor handlers.
  let recognizers: [Listener]?
  let actor: JSONView?
  let handling: String?
  let notes: [String]

  init(_ explanation: Explanation) {
    func view(_ index: Int?) -> JSONView { JSONView(index.map { ViewSummary($0, in: explanation.scene) }) }

    scene = explanation.header.name
    hit = view(explanation.hit)
    receiver = view(explanation.receiver ?? explanation.hit)
    steps = explanation.steps.map { step in
      Step(
        view: view(step.view),
        depth: step.depth,
        point: step.point.map { ["x": $0.x.forJSON, "y": $0.y.forJSON] },
        outcome: Self.name(of: step.outcome),
        reason: step.reason,
        customCode: step.customCode)
    }
    misses = explanation.misses.map { Miss(view: view($0.view), reason: $0.reason) }
    recognizers = explanation.handling?.recognizers.map { Listener(view: view($0.view), recognizer: $0.recognizer) }
    actor = explanation.handling.map { view($0.actor) }
    handling = explanation.handling?.sentence
    notes = explanation.caveats
  }

  private static func name(of outcome: WalkStep.Outcome?) -> String {
    switch outcome {
    case nil: "not-asked"
    case .skipped: "skipped"
    case .outside: "outside"
    case .passedThrough: "passed-through"
    case .childAnswered: "child-answered"
    case .forwarded: "forwarded"
    case .answered: "answered"
    }
  }
}
