import HitCore

/// A session that was recorded several times, as when a UI test launches its app twice, has a series of snapshots for each.
extension ScenePairing {
  /// A series of each build, aligned. The lesser of two is the likelier.
  struct LaunchPair: Comparable {
    fileprivate let old: SceneCatalog.Series
    let new: SceneCatalog.Series
    fileprivate let partners: [SnapshotAlignment.Partner]
    fileprivate let distance: Int
    fileprivate let isOnAnotherOS: Bool

    /// For each old snapshot.
    var snapshots: [(old: Int, new: Int, isFirm: Bool)] { zip(old, partners).map { ($0, new[$1.position], $1.isFirm) } }

    /// Those that are as alike keep their order.
    static func < (first: LaunchPair, second: LaunchPair) -> Bool {
      guard first.isOnAnotherOS == second.isOnAnotherOS else { return second.isOnAnotherOS }
      return (first.distance, first.old[0], first.new[0]) < (second.distance, second.old[0], second.new[0])
    }
  }

  func align(_ oldSeries: SceneCatalog.Series, with newSeries: SceneCatalog.Series) -> LaunchPair {
    let oldSketches = old.sketches(of: oldSeries)
    let newSketches = new.sketches(of: newSeries)
    let alignment = SnapshotAlignment(old: oldSketches, new: newSketches)
    // What is left over counts too, or a short launch would fit any that starts as it does.
    var distance = alignment.distance
    for leftOver in Set(newSeries.indices).subtracting(alignment.partners.map(\.position)) {
      let beside = oldSketches[leftOver * oldSeries.count / newSeries.count]
      distance += 1 + beside.distance(to: newSketches[leftOver])
    }
    return LaunchPair(
      old: oldSeries, new: newSeries, partners: alignment.partners, distance: distance,
      isOnAnotherOS: old.scenes[oldSeries[0]].session.os != new.scenes[newSeries[0]].session.os)
  }

  /// One for each that is `sought`, the most alike first. Two share a partner only if no other is left, or a sound launch
  /// would answer for a broken one.
  func pairLaunches(_ sought: [SceneCatalog.Series], with offered: [SceneCatalog.Series]) -> [LaunchPair] {
    var tried: [LaunchPair] = []
    for (rank, series) in sought.enumerated() {
      let window = Self.window(around: rank, of: sought.count, among: offered.count)
      tried += offered[window].map { align(series, with: $0) }
    }
    tried.sort()

    // A series is known by its first snapshot.
    var chosen: [Int: LaunchPair] = [:]
    var taken: Set<Int> = []
    for pair in tried where chosen[pair.old[0]] == nil && taken.insert(pair.new[0]).inserted {
      chosen[pair.old[0]] = pair
    }
    for pair in tried where chosen[pair.old[0]] == nil { chosen[pair.old[0]] = pair }
    return Array(chosen.values)
  }
}
