/// What the device itself answered on a scene of the new build.
struct DeviceAnswers {
  struct Answer {
    let point: Vector
    let hit: Int?
  }

  private var probes: [Touch.Probe: Answer] = [:]
  /// By the square of `radius` points in which they lie.
  private var squares: [Vector: [Answer]] = [:]

  private static let radius: Double = 1
  private static let mostInSquare: Int = 16

  init(_ recorded: RecordedScene, on stage: Stage) throws {
    var isAsCaptured = true
    let hasDraggables = DragTracker(on: stage).isNeeded
    try recorded.touches(viewCount: stage.scene.views.count) { touches in
      for touch in touches {
        // After a drag, the device's answers are about another arrangement of views.
        if hasDraggables, touch.phase == .ended { isAsCaptured = false }
        guard let observed = touch.observed, touch.isTap, isAsCaptured else { continue }
        let (answer, square) = (Answer(point: touch.point, hit: observed.view), Self.square(of: touch.point))
        if let probe = touch.probe { probes[probe] = answer }
        let known = squares[square] ?? []
        if known.count < Self.mostInSquare, !known.contains(where: { $0.point == touch.point }) {
          squares[square] = known + [answer]
        }
      }
    }
  }

  var isEmpty: Bool { squares.isEmpty }

  func answer(to probe: Touch.Probe) -> Answer? { probes[probe] }

  /// The nearest, within one point.
  func answer(near point: Vector) -> Answer? {
    var nearest: Answer?
    var least = Self.radius + 1e-6
    for column in -1...1 {
      for row in -1...1 {
        for answer in squares[Self.square(of: point) + Vector(Double(column), Double(row))] ?? [] {
          let distance = (answer.point - point).length
          if distance < least { (nearest, least) = (answer, distance) }
        }
      }
    }
    return nearest
  }

  private static func square(of point: Vector) -> Vector {
    Vector(point.x.rounded(.down) + 0, point.y.rounded(.down) + 0)
  }
}
