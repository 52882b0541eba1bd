/// Which view acts on a tap, for each view that the hit test may answer with.
package struct Receivers: Sendable {
  private var receivers: [Int32] = []

  package init(_ scene: Scene) {
    /// For each view: the cell or tappable view that its plain descendants report to, and the control or opaque
    /// view of which it is a built-in part.
    var context: [(listener: Int32?, whole: Int32?)] = []
    context.reserveCapacity(scene.views.count)
    receivers.reserveCapacity(scene.views.count)
    for index in scene.views.indices {
      let (own, role, parent) = (Int32(index), scene.views[index].role, scene.parent(of: index))
      var (listener, whole) = parent.map { context[$0] } ?? (nil, nil)
      if role == .control || role == .cell || role == .tappable {
        (listener, whole) = (role == .control ? nil : own, nil)
      } else if let parent {
        whole = Self.whole(of: index, parent: parent, parentsWhole: whole, in: scene)
      }
      context.append((listener, whole))
      receivers.append(listener ?? whole ?? own)
    }
  }

  /// A control itself; else the nearest cell or tappable view at or above it, with no control between; else the
  /// view itself. The parts of which Apple builds a switch, a text field or a web view count as that view.
  package subscript(index: Int) -> Int { Int(receivers[index]) }

  package func receives(_ hit: Int?, _ view: Int) -> Bool { hit.map { $0 == view || self[$0] == view } ?? false }

  private static func whole(of index: Int, parent: Int, parentsWhole: Int32?, in scene: Scene) -> Int32? {
    let (vendor, parentsRole) = (scene.views[index].kind.vendor, scene.views[parent].role)
    guard parentsWhole != nil || parentsRole == .control || parentsRole == .opaque, vendor != .app,
      scene.views[index].id == nil, scene.views[index].identifier == nil
    else { return nil }
    // A plain UIView in a button was put there by the app, and does steal its taps.
    if parentsRole == .control, vendor != .privateUIKit { return nil }
    return parentsWhole ?? Int32(parent)
  }
}
