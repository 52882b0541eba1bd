import HitCore

/// Tells when a screen has come to rest: two snapshots in a row agree, and no animation is going to end.
@MainActor
package struct Settling<Toolkit: ViewToolkit> {
  private var previous: [View]?
  private var looks: Int = 0

  /// The seconds between two looks, in which a frame is drawn.
  package static var interval: Double { 1.0 / 50 }
  /// A screen that never rests, such as one with a ticking clock, is taken as it is after two seconds.
  private static var mostLooks: Int { 100 }

  package init() {}

  /// Call it once in each `interval`, until it returns true.
  package mutating func hasEnded(in windows: [Toolkit.Node], observes: Set<Technique>) -> Bool {
    let tree = LiveTree<Toolkit>(windows: windows, recordsText: true, observes: observes.intersection([.elements]))
    let views = tree.snapshot.views
    defer { (previous, looks) = (views, looks + 1) }
    guard looks < Self.mostLooks else { return true }
    return views == previous
      && !views.indices.contains { views[$0].isAnimating && Toolkit.isInTransition(tree.node(at: $0)) }
  }
}
