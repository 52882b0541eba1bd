import HitCore

/// Pairing among views that no name tells apart.
extension Matcher {
  /// What a run of look-alikes must have kept to be paired in order.
  private enum Arrangement {
    /// The step from each to the next.
    case distances
    /// Whether each is beside or below the one before.
    case directions
    /// Nothing but their order, as when a line of them wraps elsewhere.
    case order

    func isKept(before: Vector, after: Vector) -> Bool {
      switch self {
      case .distances: (after - before).length < 0.75
      case .directions: Self.direction(of: before) == Self.direction(of: after)
      case .order: true
      }
    }

    private static func direction(of step: Vector) -> Axis? {
      if step.y > 0.5 { return .vertical }
      return step.x > 0.5 ? .horizontal : nil
    }
  }

  /// How far a layout shifts, as opposed to a view going elsewhere, in points.
  private static let longestShift: Double = 100
  /// Among more views than this, a vacated place is assumed to be taken.
  private static let mostSearchedForSuccessor: Int = 2000

  mutating func pairByPlace(in pool: Pool, by step: SignaturePass) {
    let pass = Pass(name: step.pass.name, isByPlace: true)
    for group in groups(in: pool, by: step.signature) {
      if pairInOrder(group, keeping: .distances, by: pass) { continue }
      pairThoseInTheSamePlace(group, by: pass)
      var rest = group
      removePaired(from: &rest)
      if pairInOrder(rest, keeping: .directions, by: pass) { continue }
      for sameSize in groups(in: group, by: \.size) {
        _ = pairInOrder(sameSize, keeping: .order, by: pass)
      }
      removePaired(from: &rest)
      _ = pairInOrder(rest, keeping: .directions, by: pass)
    }
  }

  private mutating func pairThoseInTheSamePlace(_ group: Pool, by pass: Pass) {
    func fingerprint(_ box: Box) -> Fingerprint { Digest.mix(box.min.fingerprint, box.size.fingerprint) }
    let oldPlaces = Dictionary(grouping: group.old) { fingerprint(place(of: $0, in: group)) }
    let newPlaces = Dictionary(grouping: group.new) { fingerprint(place(of: $0, in: group)) }
    for (place, oldViews) in oldPlaces.sorted(by: { $0.key < $1.key }) {
      guard let newViews = newPlaces[place], newViews.count == oldViews.count else { continue }
      for (old, new) in zip(oldViews, newViews) where isPlausible(old, new, in: group) { pair(old, new, by: pass) }
    }
  }

  /// Pairs as many with as many, in reading order, if they still stand in the same relation to each other.
  private mutating func pairInOrder(_ group: Pool, keeping arrangement: Arrangement, by pass: Pass) -> Bool {
    guard group.old.count == group.new.count else { return false }
    let partners = Array(zip(trees.old.inReadingOrder(group.old), trees.new.inReadingOrder(group.new)))
    for ((previousOld, previousNew), (old, new)) in zip(partners, partners.dropFirst()) {
      let before = trees.old[old].layout.min - trees.old[previousOld].layout.min
      let after = trees.new[new].layout.min - trees.new[previousNew].layout.min
      guard arrangement.isKept(before: before, after: after) else { return false }
    }
    guard partners.allSatisfy({ old, new in isPlausible(old, new, in: group) }) else { return false }
    for (old, new) in partners { pair(old, new, by: pass) }
    return true
  }

  /// Of class, text and place, a view may change two only if it keeps close to the third.
  private func isPlausible(_ old: OldView, _ new: NewView, in pool: Pool) -> Bool {
    let was = trees.old[old]
    let now = trees.new[new]
    guard mayPair(old, new), !was.showsOtherContent(than: now) else { return false }

    let before = place(of: old, in: pool)
    let after = place(of: new, in: pool)
    let isInPlace = before.touches(after) && before.intersection(after).area * 4 >= max(before.area, after.area)
    // A view that has lost its identifier must have kept something.
    if was.identifier != nil, now.identifier == nil, !isInPlace, was.size != now.size { return false }
    let hasSameText = was.caption == now.caption
    let keepsItsText = hasSameText || (trees.isTranslated && was.caption != nil && now.caption != nil)
    if was.kind == now.kind {
      if keepsItsText || isInPlace { return true }
      return pool.old.count == 1 && was.role == .control && was.size == now.size && hasOnlyShifted(old, new, in: pool)
    }
    if hasSameText, was.caption != nil { return true }
    guard was.isRelated(to: now) else { return false }
    let isOfLikeSize = min(before.area, after.area) * 2 >= max(before.area, after.area)
    return isInPlace || (isOfLikeSize && keepsItsText && hasOnlyShifted(old, new, in: pool))
  }

  private func hasOnlyShifted(_ old: OldView, _ new: NewView, in pool: Pool) -> Bool {
    let before = place(of: old, in: pool)
    guard (before.middle - place(of: new, in: pool).middle).length <= Self.longestShift else { return false }
    return pool.old.count > 1 || !isTaken(before, bySiblingOf: new, in: pool)
  }

  /// Whether a known sibling has closed the gap, as happens when one view goes and another comes.
  private func isTaken(_ vacated: Box, bySiblingOf view: NewView, in pool: Pool) -> Bool {
    guard let parent = trees.new.parent(of: view) else { return false }
    guard trees.new.subtree(of: parent).count <= Self.mostSearchedForSuccessor else { return true }
    return trees.new.children(of: parent).contains { sibling in
      guard pairs.old(of: sibling) != nil, trees.new[sibling].role == trees.new[view].role else { return false }
      return (place(of: sibling, in: pool).min - vacated.min).length < 1
    }
  }
}

extension TraitTree {
  /// From the top down, and then from left to right.
  func inReadingOrder(_ views: [Index]) -> [Index] {
    func position(_ view: Index) -> (Double, Double, Int) {
      (self[view].layout.min.y, self[view].layout.min.x, view.index)
    }
    return views.sorted { position($0) < position($1) }
  }
}
