import HitCore

extension Script {
  /// What the fingers did.
  package enum Gesture: Equatable, Sendable {
    case tap
    case doubleTap
    case longPress(seconds: Double)
    case drag(Drag)
    /// This many were down together. XCUITest has no way to move each along its own path.
    case severalFingers(Int)
    /// The system took the touch away, or the finger went into a private area.
    case cancelled
  }

  /// A finger that moved.
  package struct Drag: Equatable, Sendable {
    /// From where it landed to where it lifted.
    package let distance: Vector
    /// The seconds for which it rested first, as to pick up a row. Nil where the touches have no times.
    package let hold: Double?
    /// In points a second. Nil where the touches have no times.
    package let speed: Double?
    /// Whether a straight line is a fair copy of its path.
    package let isStraight: Bool
  }
}

extension Script.Gesture {
  /// The default of `UILongPressGestureRecognizer.minimumPressDuration`.
  private static let longPressSeconds: Double = 0.5

  init(_ stroke: Stroke) {
    if stroke.end.phase == .cancelled {
      self = .cancelled
    } else if let drag = Script.Drag(stroke) {
      self = .drag(drag)
    } else if let seconds = stroke.end.seconds(since: stroke.start), seconds >= Self.longPressSeconds {
      self = .longPress(seconds: seconds)
    } else {
      self = .tap
    }
  }
}

extension Script.Drag {
  /// How much longer than the straight line a path may be, and still count as one.
  private static let mostDetour: Double = 1.5

  /// Nil if the finger only wobbled.
  fileprivate init?(_ stroke: Stroke) {
    let path = [stroke.start] + stroke.rest
    let resting = path.prefix { ($0.point - stroke.start.point).length <= Touch.wobble }
    guard resting.count < path.count else { return nil }
    let distance = stroke.end.point - stroke.start.point
    guard distance.length.isFinite else { return nil }

    // A finger at rest sends nothing, so only a later `moved` shows for how long it rested.
    let firstAway = path[resting.count]
    let departure = firstAway.phase == .moved ? firstAway : stroke.start
    let pathLength = zip(path, stroke.rest).map { ($1.point - $0.point).length }.reduce(0, +)
    self.distance = distance
    hold = departure.seconds(since: stroke.start)
    speed = Self.speed(from: departure, to: stroke.end)
    isStraight = pathLength <= distance.length * Self.mostDetour
  }

  private static func speed(from first: Touch, to last: Touch) -> Double? {
    guard let seconds = last.seconds(since: first) else { return nil }
    let speed = (last.point - first.point).length / seconds
    return speed.isFinite && speed >= 1 ? speed : nil
  }
}

extension Stroke {
  /// The longest pause within a double tap. Apple documents none, so this is our choice.
  private static let doubleTapSeconds: Double = 0.3

  func completesDoubleTap(after first: Stroke) -> Bool {
    guard Script.Gesture(first) == .tap, Script.Gesture(self) == .tap, scene == first.scene else { return false }
    guard let pause = start.seconds(since: first.end), pause <= Self.doubleTapSeconds else { return false }
    return (start.point - first.start.point).length <= 2 * Touch.wobble && place.title == first.place.title
  }
}

extension Touch {
  /// Nil unless both have times, and in that order.
  fileprivate func seconds(since earlier: Touch) -> Double? {
    guard let time, let earlierTime = earlier.time else { return nil }
    let seconds = time - earlierTime
    return seconds.isFinite && seconds >= 0 ? seconds : nil
  }
}
