import HitCore

/// What a UI test must do to make a session's real touches again.
package struct Script: Sendable {
  /// One gesture, and the screen on which it was made.
  package struct Step: Equatable, Sendable {
    package let scene: String
    /// What was typed is never recorded, so this is the only sign that something may have been.
    package let keyboardWasUp: Bool
    package let place: Place
    package let gesture: Gesture
  }

  package let session: Session
  /// The steps after each launch of the app. None is empty.
  package let launches: [[Step]]
  /// Whether the session's name is also that of recordings from other devices or builds, which were passed over.
  package let hasOtherRecordings: Bool

  /// `scenes` are those of one session's name. Nil if none has a real touch.
  package init?(replaying scenes: [RecordedScene]) throws {
    var recordings: [(session: Session, steps: [Step])] = []
    let scenesByLaunch = Dictionary(grouping: scenes, by: \.sessionNumber).sorted { $0.key < $1.key }
    for (_, scenes) in scenesByLaunch {
      let steps = Self.steps(of: try Stroke.all(in: scenes))
      if !steps.isEmpty { recordings.append((scenes[0].session, steps)) }
    }
    guard let first = recordings.first?.session else { return nil }
    session = first
    launches = recordings.filter { $0.session.device == first.device && $0.session.build == first.build }.map(\.steps)
    hasOtherRecordings = launches.count < recordings.count
  }

  private static func steps(of strokes: [Stroke]) -> [Step] {
    var steps: [Step] = []
    var remaining = strokes[...]
    while let stroke = remaining.popFirst() {
      var gesture = Gesture(stroke)
      let companions = remaining.removeStrokes(overlapping: stroke)
      if !companions.isEmpty {
        gesture = .severalFingers(Set(companions.map(\.finger) + [stroke.finger]).count)
      } else if let next = remaining.first, next.completesDoubleTap(after: stroke) {
        var afterNext = remaining.dropFirst()
        if afterNext.removeStrokes(overlapping: next).isEmpty {
          gesture = .doubleTap
          remaining = afterNext
        }
      }
      steps.append(
        Step(scene: stroke.scene, keyboardWasUp: stroke.keyboardWasUp, place: stroke.place, gesture: gesture))
    }
    return steps
  }
}

extension ArraySlice<Stroke> {
  /// Takes the strokes that begin before `stroke` ends, and those that begin before one of these does.
  fileprivate mutating func removeStrokes(overlapping stroke: Stroke) -> [Stroke] {
    var removed: [Stroke] = []
    var lastEvent = stroke.events.upperBound
    while let next = first, next.events.lowerBound < lastEvent {
      lastEvent = Swift.max(lastEvent, next.events.upperBound)
      removed.append(removeFirst())
    }
    return removed
  }
}
