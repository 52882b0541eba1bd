import HitCore

/// Where a scene's taps land: all of them counted, and an even sample kept for drawing.
package struct TapSample {
  /// One tap of the sample.
  package struct Tap {
    package let point: Vector
    /// Whether nothing is known to act on it.
    package let isDead: Bool
  }

  package private(set) var taps: [Tap] = []
  package private(set) var total: Int = 0
  package private(set) var deadCount: Int = 0
  /// Taps that no view gets are counted under nil.
  package private(set) var countByReceiver: [Int?: Int] = [:]
  /// One tap in this many is kept.
  private var spacing: Int = 1

  private static let mostTaps: Int = 500

  package init(_ recorded: RecordedScene, on model: SceneModel) throws {
    try recorded.touches(viewCount: model.scene.views.count) { touches in
      for touch in touches where touch.isTap {
        let hit = model.hit(at: touch.point)
        add(Tap(point: touch.point, isDead: model.isDead(hit)), receiver: model.receiver(of: hit))
      }
    }
  }

  private mutating func add(_ tap: Tap, receiver: Int?) {
    if total.isMultiple(of: spacing) { taps.append(tap) }
    if tap.isDead { deadCount += 1 }
    countByReceiver[receiver, default: 0] += 1
    total += 1

    // The number of taps is not known ahead, so a full sample is thinned to every other one.
    if taps.count > Self.mostTaps {
      taps = stride(from: 0, to: taps.count, by: 2).map { taps[$0] }
      spacing *= 2
    }
  }
}
