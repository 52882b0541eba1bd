import HitCore
import HitMatch

/// Looks for a target of the baseline in further snapshots of the new build. They are loaded on first need, which is
/// only once the target has shown a fault.
final class OtherSnapshots {
  private let builds: BuildComparison
  private let scenes: [RecordedScene]
  private let implementation: Implementation
  private var comparisons: [BuildComparison] = []

  init(_ scenes: [RecordedScene], beside builds: BuildComparison, implementation: Implementation) {
    self.scenes = scenes
    self.builds = builds
    self.implementation = implementation
  }

  /// Whether a finger could reach the target in any of them.
  func showReachable(_ target: OldView) throws -> Bool {
    try contain(target) { build, view in !build.reach(of: view).isDead }
  }

  /// Whether a real tap reached the target in any of them, and no outcome shows that it did nothing.
  func showTapThatWorked(on target: OldView) throws -> Bool {
    try contain(target) { build, view in
      if let taps = build.realTaps[view.index] { return taps.showWork(of: build[view].role) }
      var wasTapped = false
      try build.forEachTouch { tap in
        guard tap.isRealTap, let hit = try build.model.storedHit(of: tap, in: build.recorded).view else { return }
        if build.model.target(of: hit, at: tap.point) == view.index { wasTapped = true }
      }
      return wasTapped
    }
  }

  private func contain(_ target: OldView, where test: (Build<NewView>, NewView) throws -> Bool) throws -> Bool {
    try scenes.indices.contains { position in
      if position == comparisons.count {
        let other = try Build<NewView>(scenes[position], implementation: implementation)
        comparisons.append(BuildComparison(builds.old, other, of: builds.pair))
      }
      let comparison = comparisons[position]
      return try comparison.matching.new(of: target).map { try test(comparison.new, $0) } ?? false
    }
  }
}
