import HitChecks
import HitCore

/// Who would act on a tap once the hit test has answered, as far as the capture tells.
package struct Handling: Sendable {
  /// The app's recognisers that see the tap, from the hit view up.
  package let recognizers: [(view: Int, recognizer: Recognizer)]
  /// Nil where nothing is known to act, or it cannot be told who.
  package let actor: Int?
  /// "UIButton "pay" would act: pay:."
  package let sentence: String

  /// Nil where the session saw neither recognisers nor handlers.
  init?(hit: Int, target: Int, in scene: Scene, observes: Set<Technique>) {
    guard !observes.isDisjoint(with: [.recognizers, .actions]) else { return nil }
    // A content view with a recogniser gets the tap that was meant for its row.
    let row = scene.parent(of: target).flatMap {
      scene.views[$0].isSelectable && scene.standsForCell(target, $0) ? $0 : nil
    }
    let target = row ?? target
    let path = RecognizerPath(from: hit, to: target, in: scene)
    recognizers = path.entries.map { ($0.view, $0.recognizer) }
    let answer = Self.actor(on: path, hit: hit, target: target, in: scene)
    actor = answer.view
    sentence = answer.sentence
  }

  private static func actor(on path: RecognizerPath, hit: Int, target: Int, in scene: Scene) -> (
    view: Int?, sentence: String
  ) {
    let title = scene.title(of: target)
    let view = scene.views[target]
    if view.role.isTarget, let rival = path.rivals.first?.view {
      let recognizer = "a tap recogniser on \(scene.title(of: rival))"
      guard path.threat == .intercepted else {
        return (nil, "It is contested: \(recognizer) may take the tap from \(title), and only a real touch can tell.")
      }
      return (rival, "It is intercepted: \(recognizer) would act, and cancel the touch of \(title).")
    }
    if let actions = view.actions, !actions.isEmpty {
      return (target, "\(title) would act: \(actions.joined(separator: ", ").clipped(to: 200)).")
    }
    let isCancelled = path.entries.contains { $0.view >= target && $0.recognizer.isSingleTap && $0.recognizer.cancels }
    if view.isSelectable, !isCancelled {
      guard let keeper = scene.nearest(from: hit, where: { scene.views[$0].role == .scroll }), keeper > target else {
        return (target, "\(title) would be selected.")
      }
      return (nil, "\(scene.title(of: keeper)) probably keeps the tap, so that \(title) is not selected.")
    }
    if view.kind.isTextField { return (target, "\(title) would begin editing.") }
    if view.role == .control, view.actions == nil { return (target, "\(title) would act, if it has a handler.") }
    // A standard control keeps the tap from the recognisers above it, even with no handler.
    let listener = path.entries.first { $0.recognizer.isSingleTap && (view.role != .control || $0.view >= target) }
    if let listener {
      let condition = listener.recognizer.isConditional ? ", unless it is vetoed" : ""
      return (listener.view, "A tap recogniser on \(scene.title(of: listener.view)) would act\(condition).")
    }
    return (
      nil, view.role == .control ? "Nothing would act: \(title) has no handler." : "Nothing is known to act on it."
    )
  }
}
