import HitCore

/// Which view of a new build is which view of the old one.
///
/// ```swift
/// let matching = Matching(old: baseline, new: capture)
/// matching.fate(of: OldView(7))  // .matched(NewView(9))
/// ```
package final class Matching {
  /// What became of a view of the baseline.
  package enum Fate: Equatable {
    case matched(NewView)
    /// Some views could be it, and none clearly is.
    case ambiguous
    /// Its cell could lie beyond those that are loaded.
    case scrolledAway
    case removed
  }

  /// Nil where the two scenes have the same views in the same places.
  private let matcher: Matcher?
  private lazy var leftovers: Leftovers? = matcher.map(Leftovers.init)
  private lazy var hasGuesses: Bool = matcher?.hasGuesses ?? false
  private var knownAlternatives: [OldView: [NewView]] = [:]

  package init(old: Scene, new: Scene) {
    matcher = Self.areAlike(old, new) ? nil : Matcher(old: old, new: new)
  }

  package func new(of view: OldView) -> NewView? {
    matcher == nil ? NewView(view.index) : matcher?.pairs.new(of: view)
  }

  package func old(of view: NewView) -> OldView? {
    matcher == nil ? OldView(view.index) : matcher?.pairs.old(of: view)
  }

  /// Nil for a view that has no partner.
  package func pass(thatPaired view: OldView) -> Pass? {
    matcher == nil ? .unchanged : matcher?.pairs.pass(thatPaired: view)
  }

  package func fate(of view: OldView) -> Fate {
    if let match = new(of: view) { return .matched(match) }
    return leftovers?.fate(of: view) ?? .removed
  }

  /// The other views that fit as well as its match. Only a view that was matched by its place has any.
  package func alternatives(to view: OldView) -> [NewView] {
    guard hasGuesses else { return [] }
    if let known = knownAlternatives[view] { return known }
    var alternatives = matcher?.alternatives(to: view) ?? []
    if pass(thatPaired: view)?.isByPlace == true, matcher?.trees.old[view].role == .control {
      alternatives += leftovers?.newTwins(ofMatchOf: view) ?? []
    }
    knownAlternatives[view] = alternatives
    return alternatives
  }

  /// Every view that a view of the baseline is or could be, the likeliest first. Empty if it is gone, or out of sight.
  package func possibleViews(for view: OldView) -> [NewView] {
    switch fate(of: view) {
    case .matched(let match): [match] + alternatives(to: view)
    case .ambiguous: candidates(for: view).views
    case .scrolledAway, .removed: []
    }
  }

  /// What an ambiguous view could be.
  package func candidates(for view: OldView) -> Candidates { leftovers?.candidates(for: view) ?? Candidates() }

  private static func areAlike(_ old: Scene, _ new: Scene) -> Bool {
    guard old.views.count == new.views.count else { return false }
    return old.views.indices.allSatisfy { index in
      old.parent(of: index) == new.parent(of: index) && areAlike(index, in: old.views, and: new.views)
    }
  }

  private static func areAlike(_ index: Int, in old: [View], and new: [View]) -> Bool {
    guard old[index].kind.fingerprint == new[index].kind.fingerprint, old[index].contentSize == new[index].contentSize
    else { return false }
    guard old[index].placement.position == new[index].placement.position,
      old[index].placement.size == new[index].placement.size
    else {
      return false
    }
    guard old[index].id == new[index].id, old[index].key == new[index].key,
      old[index].identifier == new[index].identifier
    else { return false }
    guard old[index].outlet == new[index].outlet, old[index].actions == new[index].actions else { return false }
    return old[index].label == new[index].label
  }
}
