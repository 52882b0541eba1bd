import HitCore

/// Second thoughts about targets that were paired by their place alone.
///
/// A row that comes or goes puts a button where a larger one stood. So a pairing by place that would make a target shrink
/// gives way to one that keeps the sizes.
extension Matcher {
  mutating func preferPairsThatKeepSizes() {
    let resized = trees.old.views.filter { old in
      guard trees.old[old].role.isTarget, !trees.old[old].isItem, let new = pairs.new(of: old) else { return false }
      return trees.old[old].size != trees.new[new].size && pairs.pass(thatPaired: old)?.isByPlace == true
    }
    let doubtedKinds = Set(resized.filter(hasShrunk).map { trees.old[$0].kind })
    for kind in doubtedKinds.sorted() { pairAgain(resized.filter { trees.old[$0].kind == kind }, of: kind) }
  }

  private func hasShrunk(_ old: OldView) -> Bool {
    guard let new = pairs.new(of: old) else { return false }
    let loss = trees.old[old].layout.size - trees.new[new].layout.size
    return max(loss.x, loss.y) > 1
  }

  private mutating func pairAgain(_ resized: [OldView], of kind: Fingerprint) {
    let earlier = resized.compactMap { old in pairs.new(of: old).map { (old: old, new: $0) } }
    let free = trees.new.views.filter { trees.new[$0].kind == kind && pairs.old(of: $0) == nil }
    var offers = Dictionary(grouping: trees.new.inReadingOrder(free + earlier.map(\.new))) { trees.new[$0].size }
    var better: [(old: OldView, new: NewView)] = []
    for old in trees.old.inReadingOrder(earlier.map(\.old)) {
      let size = trees.old[old].size
      guard let position = offers[size]?.prefix(Self.mostTwinsTried).firstIndex(where: { areTwins(old, $0) }),
        let twin = offers[size]?.remove(at: position)
      else { continue }
      better.append((old, twin))
    }

    // Those that lose their partners to a twin take what the others leave.
    let movers = Set(better.map(\.old))
    let taken = Set(better.map(\.new))
    let robbed = earlier.filter { !movers.contains($0.old) && taken.contains($0.new) }.map(\.old)
    let left = earlier.filter { movers.contains($0.old) && !taken.contains($0.new) }.map(\.new)
    for old in better.map(\.old) + robbed { unpair(old) }
    for (old, new) in better { pair(old, new, by: .size) }
    guard robbed.count == left.count else { return }
    for (old, new) in zip(trees.old.inReadingOrder(robbed), trees.new.inReadingOrder(left)) where mayPair(old, new) {
      pair(old, new, by: .size)
    }
  }

  private static let mostTwinsTried: Int = 32

  /// Whether nothing tells two views of one class and size apart.
  private func areTwins(_ old: OldView, _ new: NewView) -> Bool {
    let was = trees.old[old]
    let now = trees.new[new]
    guard !was.conflicts(with: now), was.caption == now.caption || trees.isTranslated else { return false }
    return trees.old.item(around: old).map(pairs.new) == trees.new.item(around: new).map(Optional.some)
  }
}
