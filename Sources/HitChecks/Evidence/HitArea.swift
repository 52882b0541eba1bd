import HitCore

/// How much of a target a finger can reach, once it is scrolled into view.
struct HitArea {
  /// A view that takes a part of the target's shape.
  struct Cover {
    /// Nil where no view answers.
    let hit: Int?
    let area: Double
    /// A point at which it does.
    let point: Vector
  }

  /// The square points of screen on which a tap reaches it.
  var area: Double = 0
  /// The area of its shape on the screen.
  var shapeArea: Double = 0
  /// The part of its shape that goes to other views.
  var lostArea: Double = 0
  /// The part of that loss that goes to controls inside it.
  var nestedArea: Double = 0
  /// The largest first.
  var covers: [Cover] = []
  var scrolled: [ScrollPosition] = []

  /// Less than this is rounding.
  static let negligibleArea: Double = 1e-3

  var isReachable: Bool { area > Self.negligibleArea }
  var isWhole: Bool { lostArea - nestedArea <= Self.negligibleArea }
  /// The share of its shape that is its own. The controls inside it take nothing, while they leave it the larger part.
  var share: Double { shapeArea > 0 ? (area + (nestedArea < area ? nestedArea : 0)) / shapeArea : 1 }

  func exceeds(_ other: HitArea) -> Bool { area > other.area + Self.negligibleArea }
}
