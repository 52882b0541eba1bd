import HitCore

/// Pairs the views of two scenes, from the windows down.
///
/// Under each pair, the children go through the passes of `SignaturePass`, the strongest evidence first. Wrappers
/// that find no partner are opened, so that their children can. Place and order decide only among what is left.
/// Every pass sorts or hashes, so the whole is near linear.
struct Matcher {
  let trees: TreePair
  private(set) var pairs: Pairs
  /// Cells that a list has let go of.
  private(set) var scrolledOut: Set<OldView> = []
  /// Cells that must not be taken for those that came in their place. A name may still pair them.
  var barred: Set<OldView> = []
  /// For rows with no name: the other rows that fit as well as their partners.
  var alternatives: [OldView: [NewView]] = [:]
  /// Pairs whose children have not been looked at.
  private var unexplored: [(old: OldView, new: NewView)] = []

  init(old: Scene, new: Scene) {
    trees = TreePair(old: old, new: new)
    pairs = Pairs(oldCount: old.views.count, newCount: new.views.count)

    let everything = Pool(old: trees.old.views, new: trees.new.views)
    for group in groups(in: everything, by: \.id) {
      if let (old, new) = group.onlyPair { pair(old, new, by: .id) }
    }
    // In a storyboard, a view that was deleted and made again has another id.
    for group in old.views.first?.editor == nil ? [] : groups(in: everything, by: \.outlet) {
      if let (old, new) = group.onlyPair, pairs.new(of: old) == nil, pairs.old(of: new) == nil {
        pair(old, new, by: .outlet)
      }
    }
    var windows = Pool(old: trees.old.windows, new: trees.new.windows)
    pairSiblings(in: &windows)
    explore()
    for pass in SignaturePass.forMovedViews {
      pairMovedViews(in: everything, by: pass)
      explore()
    }
    preferPairsThatKeepSizes()
    explore()
  }

  mutating func pair(_ old: OldView, _ new: NewView, by pass: Pass) {
    pairs.add(old, new, by: pass)
    if trees.old[old].content.height > 0, trees.new[new].content.height > 0 { unexplored.append((old, new)) }
  }

  /// Frees a view and its partner, and what was paired inside the two.
  mutating func unpair(_ old: OldView) {
    guard let partner = pairs.new(of: old) else { return }
    let inside = trees.new.scene.subtree(of: partner.index)
    for view in trees.old.subtree(of: old) where pairs.new(of: view).map({ inside.contains($0.index) }) == true {
      pairs.remove(view)
    }
  }

  private mutating func explore() {
    // One for all pairs, since most have so few children that making a pool would be most of the work.
    var children = Pool(old: [], new: [])
    while let (old, new) = unexplored.popLast() {
      if trees.old[old].role == .scroll, !pairNamelessRows(of: old, now: new) {
        let cells = cellsScrolledOut(of: old, now: new)
        scrolledOut.formUnion(cells)
        barred.formUnion(cells)
      }
      trees.old.listChildren(of: old, in: &children.old)
      trees.new.listChildren(of: new, in: &children.new)
      children.oldOrigin = trees.old[old].layout.min
      children.newOrigin = trees.new[new].layout.min
      pairSiblings(in: &children)
    }
  }

  private mutating func pairSiblings(in pool: inout Pool) {
    removePaired(from: &pool)
    guard !pool.isSettled, !pairIfUnchanged(pool) else { return }

    var opened = pool.with(old: [], new: [])
    repeat {
      for pass in SignaturePass.byName { pairUniqueViews(in: pool, by: pass) }
      for pass in SignaturePass.forWrappers { pairByPlace(in: pool, by: pass) }
      removePaired(from: &pool)
    } while !pool.isSettled && openWrappers(in: &pool, keepingThemIn: &opened)

    let rest = pool.with(old: (pool.old + opened.old).filter { !barred.contains($0) }, new: pool.new + opened.new)
    guard !rest.isSettled else { return }
    for pass in SignaturePass.byPlace { pairByPlace(in: rest, by: pass) }
    let renamed = rest.with(
      old: rest.old.filter { trees.mayHaveChangedClass(trees.old[$0]) },
      new: rest.new.filter { trees.mayHaveChangedClass(trees.new[$0]) })
    for pass in SignaturePass.forRenamedClasses { pairByPlace(in: renamed, by: pass) }
  }

  mutating func pairUniqueViews(in pool: Pool, by step: SignaturePass) {
    for group in groups(in: pool, by: step.signature) {
      if let (old, new) = group.onlyPair, mayPair(old, new) { pair(old, new, by: step.pass) }
    }
  }

  private mutating func pairMovedViews(in everything: Pool, by step: SignaturePass) {
    for group in groups(in: everything, by: step.signature) {
      guard let (old, new) = group.onlyPair, !barred.contains(old), !areInDifferentItems(old, new) else { continue }
      if mayPair(old, new) { pair(old, new, by: step.pass) }
    }
  }

  // MARK: What speaks against a pair

  /// Whether both are free, and nothing speaks against the pair.
  func mayPair(_ old: OldView, _ new: NewView) -> Bool {
    guard pairs.new(of: old) == nil, pairs.old(of: new) == nil else { return false }
    guard !trees.old[old].conflicts(with: trees.new[new]) else { return false }
    return !areInDifferentCards(old, new) && !isOneAroundTheOthersPartner(old, new)
  }

  private func areInDifferentItems(_ old: OldView, _ new: NewView) -> Bool {
    guard let oldItem = trees.old.item(around: old), let newItem = trees.new.item(around: new) else { return false }
    return pairs.new(of: oldItem) != newItem
  }

  /// The button of a card that went is not the button of a card that came.
  private func areInDifferentCards(_ old: OldView, _ new: NewView) -> Bool {
    guard let oldCard = trees.old.card(around: old), let newCard = trees.new.card(around: new) else { return false }
    guard pairs.new(of: oldCard) == nil, pairs.old(of: newCard) == nil, trees.old[old].landmark == nil else {
      return false
    }
    return !trees.isTranslated && trees.old[oldCard].caption != trees.new[newCard].caption
  }
}
