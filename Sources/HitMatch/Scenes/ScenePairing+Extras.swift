import HitCore

/// Snapshots in the new build that have no partner in the baseline, of scenes that the baseline has too.
extension ScenePairing {
  /// Each with the most alike of the baseline's. A test that ran once more, as after a retry, must hold up by itself, or
  /// the better run would hide the worse.
  package func extraPairs() throws -> [ScenePair] {
    var recordedAgain: [ScenePair] = []
    var further: [ScenePair] = []
    for (oldEntry, newEntry) in partners.sorted(by: <) where !borrowers.contains(oldEntry) {
      let known = old.entries[oldEntry].series.prefix(Self.mostTried)
      for series in new.entries[newEntry].series {
        var extras = series.indices.filter { !pairedSnapshots.contains(series[$0]) }
        let isAnotherLaunch = extras.count == series.count
        let aligned = isAnotherLaunch ? known.map { align($0, with: series) }.min()?.snapshots ?? [] : []
        // A UI test may launch its app again to show the screen in another state.
        if isAnotherLaunch, try !series.contains(where: { try new.scenes[$0].hasTouch { $0.isRealTap } }) {
          recordedAgain += aligned.map {
            var again = pair($0.old, with: $0.new, of: series, $0.isFirm ? .same : .missingSnapshot)
            again.isRepeat = true
            return again
          }
          let compared = Set(aligned.map(\.new))
          extras.removeAll { compared.contains(series[$0]) }
        }
        let inOrder = Dictionary(aligned.filter(\.isFirm).map { ($0.new, $0.old) }) { first, _ in first }
        further += extras.compactMap { place in
          let like =
            inOrder[series[place]] ?? mostAlike(to: series[place], among: known.joined().prefix(Self.mostTried))
          return like.map { pair($0, with: series[place], of: series, .furtherSnapshot) }
        }
      }
    }
    return recordedAgain + further
  }

  private func mostAlike(to extra: Int, among known: some Sequence<Int>) -> Int? {
    let sketch = new.sketch(of: extra)
    return known.min { old.sketch(of: $0).distance(to: sketch) < old.sketch(of: $1).distance(to: sketch) }
  }
}
