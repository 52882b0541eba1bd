import HitChecks
import HitCore

/// What a source holds, and how much of what the device observed the model reproduces.
package struct Inventory: Sendable {
  /// Of one scene, or of many.
  package struct Counts: Sendable {
    package var scenes: Int = 0
    package var views: Int = 0
    package var touches: Int = 0
    package var taps: Int = 0
    package var observed: Int = 0
    package var reproduced: Int = 0

    package static func + (first: Counts, second: Counts) -> Counts {
      Counts(
        scenes: first.scenes + second.scenes,
        views: first.views + second.views,
        touches: first.touches + second.touches,
        taps: first.taps + second.taps,
        observed: first.observed + second.observed,
        reproduced: first.reproduced + second.reproduced)
    }
  }

  /// A session and its scenes.
  package struct Entry: Sendable {
    package let session: Session
    package var scenes: [(number: Int, name: String, counts: Counts)]
  }

  package private(set) var sessions: [Entry] = []
  package private(set) var total = Counts()

  package init(_ scenes: [RecordedScene], options: CheckOptions) throws {
    var current: Int?
    try Pipeline.run(jobs: options.jobs, over: options.chosen(among: scenes)) { recorded in
      (recorded, try Self.count(recorded, by: options.implementation))
    } consume: { recorded, counts in
      if recorded.sessionNumber != current { sessions.append(Entry(session: recorded.session, scenes: [])) }
      sessions[sessions.count - 1].scenes.append((recorded.number, recorded.name, counts))
      current = recorded.sessionNumber
      total = total + counts
    }
  }

  private static func count(_ recorded: RecordedScene, by implementation: Implementation) throws -> Counts {
    let model = implementation.model(of: try recorded.load())
    var counts = Counts(scenes: 1, views: model.scene.views.count)
    var drags = DragTracker(on: model)
    try recorded.touches(viewCount: counts.views) { touches in
      counts.touches += touches.count
      for touch in touches {
        if touch.isTap { counts.taps += 1 }
        if touch.isTap, let observed = model.observedHit(of: touch, in: recorded.session) {
          counts.observed += 1
          if observed.view == model.hit(at: touch.point) { counts.reproduced += 1 }
        }
        drags.follow(touch)
      }
    }
    return counts
  }
}
