/// Which view acts on a tap, for each view that the hit test may answer with. A reference, as it is asked for every tap.
package final class Receivers: Sendable {
  private let receivers: [Int32]
  /// The parent of each view inside a root that listens for all of them.
  private let parentsUnderRoot: [Int: Int]

  /// What a view passes down to its children.
  private struct Context {
    /// The cell or tappable view that its plain descendants report to.
    var listener: Int32?
    /// The control or opaque view of which it is a built-in part.
    var whole: Int32?
    /// Whether the nearest listener fills most of the window, as React Native's root does.
    var isUnderRoot: Bool = false
  }

  package init(_ scene: Scene) {
    var receivers: [Int32] = []
    var parentsUnderRoot: [Int: Int] = [:]
    var contexts: [Context] = []
    contexts.reserveCapacity(scene.views.count)
    receivers.reserveCapacity(scene.views.count)
    for index in scene.views.indices {
      let context = Self.context(of: index, in: scene, after: contexts)
      contexts.append(context)
      receivers.append(context.listener ?? context.whole ?? Int32(index))
      if context.isUnderRoot, !scene.views[index].role.isTarget { parentsUnderRoot[index] = scene.parent(of: index) }
    }
    self.receivers = receivers
    self.parentsUnderRoot = parentsUnderRoot
  }

  /// A control itself; else the nearest cell or tappable view at or above it, with no control between; else the
  /// view itself. The parts of which Apple builds a switch, a text field, a text view or a web view count as that view.
  ///
  /// A tappable view that fills most of its window serves everything in it, and so says nothing of what a tap is for.
  /// Inside it, the nearest view that has an identifier stands for the target.
  package subscript(index: Int) -> Int { Int(receivers[index]) }

  /// Whether `view` hears of a tap for which the hit test gives `hit`.
  package func receives(_ hit: Int?, _ view: Int) -> Bool {
    guard let hit else { return false }
    if hit == view || self[hit] == view { return true }
    // Under such a root, a touch bubbles up through every view to it.
    return !parentsUnderRoot.isEmpty
      && sequence(first: hit) { [parentsUnderRoot] in parentsUnderRoot[$0] }.contains(view)
  }

  private static func context(of index: Int, in scene: Scene, after contexts: [Context]) -> Context {
    switch scene.views[index].role {
    case .control: return Context()
    case .tappable where scene.fillsMostOfWindow(index): return Context(isUnderRoot: true)
    case .cell, .tappable: return Context(listener: Int32(index))
    case .plain, .scroll, .opaque: break
    }
    guard let parent = scene.parent(of: index) else { return Context() }
    var context = contexts[parent]
    context.whole = whole(of: index, parent: parent, parentsWhole: context.whole, in: scene)
    if context.isUnderRoot, scene.views[index].identifier != nil, !scene.fillsMostOfWindow(index) {
      context.listener = Int32(index)
    }
    return context
  }

  private static func whole(of index: Int, parent: Int, parentsWhole: Int32?, in scene: Scene) -> Int32? {
    let parentsRole = scene.views[parent].role
    let isTextView = parentsRole == .scroll && scene.views[parent].kind.isTextView
    guard parentsWhole != nil || parentsRole == .control || parentsRole == .opaque || isTextView else { return nil }
    let vendor = scene.vendor(of: index)
    guard vendor != .app, scene.views[index].id == nil, scene.views[index].identifier == nil else { return nil }
    // A plain UIView in a button was put there by the app, and does steal its taps.
    if parentsRole != .opaque, parentsWhole == nil || parentsRole == .control, vendor != .privateUIKit { return nil }
    return parentsWhole ?? Int32(parent)
  }
}
