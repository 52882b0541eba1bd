import HitCore
import HitMatch

/// Looks for an offset, among those to which a finger could scroll the new build, at which a tap passes.
struct ScrollSearch {
  private let point: Vector
  private let target: OldView
  private let match: NewView
  private let builds: BuildComparison
  /// Above the match, the innermost first.
  private let scrollViews: [NewView]

  /// Where in the viewport the point is tried first: the middle, and just inside both ends.
  private static let firstFractions: [Vector] = [0.5, 0.001, 0.999].map { Vector($0, $0) }
  private static let mostTries: Int = 40

  /// The tap at `point` moves with `target`, which has become `match`.
  init(for point: Vector, movingFrom target: OldView, to match: NewView, in builds: BuildComparison) {
    self.point = point
    self.target = target
    self.match = match
    self.builds = builds
    scrollViews = builds.new.scrollViews(above: match)
  }

  /// An attempt that passes, or else the one that best shows why none does. `ask` runs with the views scrolled.
  func attempt(after unscrolled: TapAttempt, ask: ([ScrollPosition]) -> TapAttempt) -> TapAttempt {
    func attempt(at positions: [ScrollPosition]) -> TapAttempt {
      builds.new.model.scrolled(to: positions) { ask(positions) }
    }
    let isScrollView = builds.new[match].role == .scroll
    guard isScrollView || !(scrollViews.isEmpty || scrollsAlong(unscrolled.hit)) else { return unscrolled }

    var telling = unscrolled
    let asBefore = builds.oldOffsets(of: isScrollView ? [match] + scrollViews : scrollViews)
    // Even where restoring moves nothing, it is the one at which the cause is judged.
    for case let positions? in [asBefore.isEmpty ? nil : asBefore, offsetsRestoringItsPlace()] {
      telling = attempt(at: positions)
      if telling.passes { return telling }
    }
    guard !scrollsAlong(telling.hit),
      builds.new.model.isCustom || builds.new.model.firstSkipped(onPathTo: match.index) == nil
    else { return telling }
    return sweep(attempt) ?? telling
  }

  /// No offset frees a point from a view that scrolls with it.
  private func scrollsAlong(_ hit: NewView?) -> Bool {
    guard let hit, let innermost = scrollViews.first else { return false }
    return builds.new.model.scrolls(hit.index, with: innermost.index)
  }

  /// Tries the point across the viewport, and then just beside each view that it meets there, so that no gap between
  /// two is too narrow to be found.
  private func sweep(_ attempt: ([ScrollPosition]) -> TapAttempt) -> TapAttempt? {
    let carried = TapCarrier(from: target, to: match, in: builds).carry(point)
    guard let local = builds.new.convert(carried, into: match), let outermost = scrollViews.last else { return nil }
    let viewport = builds.new.screenFrame(of: outermost)
    var fractions = Self.firstFractions
    var covers: Set<NewView> = []
    var tried: Set<[ScrollPosition]> = [[]]
    while !fractions.isEmpty, tried.count <= Self.mostTries {
      let positions = builds.new.model.positions(showing: local, of: match.index, at: fractions.removeFirst())
      guard tried.insert(positions).inserted else { continue }
      let result = attempt(positions)
      if result.passes || scrollsAlong(result.hit) { return result }
      guard let cover = result.hit, covers.insert(cover).inserted else { continue }
      let frame = builds.new.screenFrame(of: cover).grown(by: 0.01)
      let scale = Vector(1 / viewport.size.x, 1 / viewport.size.y)
      fractions += frame.corners.map { ($0 - viewport.min) * scale }.filter(\.isFinite).map(Self.withinViewport)
    }
    return nil
  }

  private static func withinViewport(_ fraction: Vector) -> Vector {
    Vector(min(max(fraction.x, 0.001), 0.999), min(max(fraction.y, 0.001), 0.999))
  }

  /// The offsets at which the target stands where it stood; nil if nothing above it can scroll.
  private func offsetsRestoringItsPlace() -> [ScrollPosition]? {
    let old = builds.old
    let new = builds.new
    let axes = scrollViews.map { view in Axis.allCases.filter { new.canScroll(view, along: $0) } }
    guard !axes.joined().isEmpty else { return nil }

    var positions: [ScrollPosition] = []
    for (depth, view) in scrollViews.enumerated() where !axes[depth].isEmpty {
      new.model.scrolled(to: positions) {
        let carried = TapCarrier(from: target, to: match, in: builds).carry(point) - TapCarrier.nudge
        guard let now = new.convert(carried, into: view), let onScreen = new.convert(point, into: view) else { return }
        let placeOnScreen = onScreen - new.offset(of: view)
        let placeWithin = builds.matching.old(of: view).flatMap { before in
          old.convert(point, into: before).map { $0 - old.offset(of: before) }
        }
        var offset = new.offset(of: view)
        for axis in axes[depth] {
          // An inner scroll view restores the place within itself, and the outermost the place on the screen.
          let isOutermost = !axes[(depth + 1)...].joined().contains(axis)
          let place = isOutermost ? placeOnScreen : placeWithin ?? placeOnScreen
          offset[axis] = new.model.reachableOffset((now - place)[axis], of: view.index, along: axis)
        }
        if (offset - new.offset(of: view)).length > 1e-6 {
          positions.append(ScrollPosition(view: view.index, offset: offset))
        }
      }
    }
    return positions
  }
}
