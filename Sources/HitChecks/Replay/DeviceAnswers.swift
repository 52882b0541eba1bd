import HitCore
import HitMatch

/// What the device itself answered on a scene of the new build, found by the point that it was asked about.
struct DeviceAnswers {
  /// One observed hit.
  struct Answer {
    let point: Vector
    let hit: NewView?
    /// How many drags came before it.
    let dragCount: Int
    /// Whether SwiftUI itself was asked, and not only UIKit.
    let isSwiftUIs: Bool
  }

  /// By the square of `radius` points in which they lie.
  private var squares: [Vector: [Answer]] = [:]

  private static let radius: Double = 1
  private static let mostInSquare: Int = 16

  init(on build: Build<NewView>) throws {
    var drags = DragTracker(on: build.model, movesViews: false)
    let session = build.recorded.session
    let askedSwiftUI = build.observes(.gestures)
    try build.forEachTouch { touch in
      drags.follow(touch)
      guard touch.isTap, let observed = build.model.observedHit(of: touch, in: session) else { return }
      add(
        Answer(
          point: touch.point, hit: observed.view.map(NewView.init), dragCount: drags.count,
          isSwiftUIs: askedSwiftUI && touch.probe != nil))
    }
  }

  /// The nearest, within one point.
  func answer(near point: Vector, where applies: (Answer) -> Bool) -> Answer? {
    var nearest: Answer?
    var least = Self.radius + 1e-6
    for column in -1...1 {
      for row in -1...1 {
        for answer in squares[Self.square(of: point) + Vector(Double(column), Double(row))] ?? [] {
          let distance = (answer.point - point).length
          guard distance < least, applies(answer) else { continue }
          nearest = answer
          least = distance
        }
      }
    }
    return nearest
  }

  private mutating func add(_ answer: Answer) {
    let square = Self.square(of: answer.point)
    let known = squares[square] ?? []
    let isRepeat = known.contains { $0.point == answer.point && $0.dragCount == answer.dragCount }
    if known.count < Self.mostInSquare, !isRepeat { squares[square] = known + [answer] }
  }

  /// Adding 0 turns -0 into 0.
  private static func square(of point: Vector) -> Vector {
    Vector(point.x.rounded(.down) + 0, point.y.rounded(.down) + 0)
  }
}
