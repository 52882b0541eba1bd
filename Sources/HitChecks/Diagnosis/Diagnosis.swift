import HitCore
import HitMatch

/// Finds why a point does not reach a target: a flag that switches it off; else the first fault of the target or its
/// ancestors, outermost first; and if they have none, the view in front.
package struct Diagnosis {
  /// What the scene is compared with.
  package final class Earlier {
    let scene: Scene
    private let matching: Matching?

    /// With no `matching`, both scenes have the same views.
    init(scene: Scene, matching: Matching? = nil) {
      self.scene = scene
      self.matching = matching
    }

    /// The same view in the earlier scene; nil if it is new.
    func counterpart(_ view: Int) -> Int? {
      guard let matching else { return view }
      return matching.old(of: NewView(view))?.index
    }
  }

  let model: SceneModel
  /// Whether a view holds a point if a team's own code says so, as well as where its declared shape does.
  private var asksCustomCode: Bool = false
  private let earlier: Earlier?

  package init(on model: SceneModel, earlier: Earlier? = nil) {
    self.model = model
    self.earlier = earlier
  }

  /// `actual` is who got the point, by the word of the model, a team's code or the device. `forwarder` is the view
  /// through which the target used to get it.
  package func examine(_ target: Int?, at point: Vector, actual: Int?, isByDevice: Bool = false, forwarder: Int? = nil)
    -> Blame
  {
    var fault = firstFault(of: target, at: point, actual: actual, forwarder: forwarder)
    if model.isCustom, fault.cause != .implementationChanged {
      var withCode = self
      withCode.asksCustomCode = true
      fault = withCode.firstFault(of: target, at: point, actual: actual, forwarder: forwarder)
    }
    return target.map { refine(fault, of: $0, actual: actual, isByDevice: isByDevice) } ?? fault
  }

  private func refine(_ fault: Blame, of target: Int, actual: Int?, isByDevice: Bool) -> Blame {
    let isDecidedByCode = model.isCustom && fault.cause == .implementationChanged
    if !isDecidedByCode, let flag = switchedOffView(onPathTo: target) { return flag }
    if let view = FirstState(scene: model.scene).viewHiddenBySizeClass(behind: fault, of: target) {
      return Blame(cause: .hidden, culprit: view)
    }
    guard isByDevice else { return fault }
    if let host = model.scene.host(of: target), model.scene.arrives(actual, inside: host),
      [.implementationChanged, .covered, .reordered].contains(fault.cause)
    {
      guard let actual, actual != host else { return Blame(cause: .insideBlocked) }
      let isOfTheApp = model.scene.views[actual].isElement || model.scene.vendor(of: actual) == .app
      return Blame(cause: .insideBlocked, culprit: isOfTheApp ? actual : nil)
    }
    guard fault.cause == .implementationChanged else { return fault }
    // Nothing in the scene explains the device's answer, so the nearest code of the app's is the suspect.
    let suspect = model.scene.nearest(from: target) {
      model.scene.views[$0].overridesHitTest && model.scene.vendor(of: $0) == .app
    }
    return Blame(cause: .implementationChanged, culprit: suspect)
  }

  /// A stack view parks a hidden row outside itself, so a flag explains more than the geometry above it.
  private func switchedOffView(onPathTo target: Int) -> Blame? {
    let nodes = model.walk.nodes
    let view = model.scene.outermost(from: target) { view in
      guard let skip = nodes[view].skip else { return false }
      return Cause(skip).isSwitchedOff
    }
    guard let view, let skip = nodes[view].skip else { return nil }
    return Blame(cause: Cause(skip), culprit: view)
  }

  private func firstFault(of target: Int?, at point: Vector, actual: Int?, forwarder: Int?) -> Blame {
    let unexplained = Blame(cause: .implementationChanged)
    let declared = model.isCustom ? model.walk.hit(at: point) : model.hit(at: point)
    if model.isCustom, declared != actual, isRight(declared, for: target) { return unexplained }

    if let last = forwarder ?? target, let fault = faultOnPath(to: last, at: point, target: target) { return fault }
    if declared == actual, let other = model.forwarder(at: point) {
      return Blame(cause: .routingChanged, culprit: other)
    }

    guard let actual, target.map({ model.scene.isInFront(actual, of: forwarder ?? $0) }) ?? true else {
      return forwarder.map { Blame(cause: .routingChanged, culprit: $0) } ?? unexplained
    }
    guard declared == actual || model.shape(of: actual, containsScreenPoint: point) || codeTakes(point, actual) else {
      return unexplained
    }
    return faultInFront(actual, of: target, at: point)
  }

  private func codeTakes(_ point: Vector, _ view: Int) -> Bool {
    asksCustomCode && model.customCodeTakes(point, view: view)
  }

  private func isRight(_ hit: Int?, for target: Int?) -> Bool {
    guard let target else { return hit == nil }
    return hit == target || (earlier != nil && model.receivers.receives(hit, target))
  }

  // MARK: The target and its ancestors

  private func faultOnPath(to last: Int, at screenPoint: Vector, target: Int?) -> Blame? {
    let walk = model.walk
    let isCollapsed = model.node(last).box.isEmpty
    var point = screenPoint
    for view in walk.scene.lineage(of: last) {
      let node = model.node(view)
      if let skip = node.skip { return Blame(cause: Cause(skip), culprit: view) }
      point = walk.scene.views[view].placement.fromParent(point) ?? point
      let isInside = walk.shape(of: view, contains: point) || codeTakes(screenPoint, view)
      if isInside, node.forwards, let other = walk.forwardTarget(of: view, .inside, screen: screenPoint),
        other != target
      {
        return Blame(cause: .routingChanged, culprit: view)
      }
      if view == last { return ownFault(of: view, containsPoint: isInside) }
      // A view that was squeezed flat against its parent's edge is not outside it.
      let isAtEdge = isCollapsed && !node.box.isEmpty && node.box.grown(by: 0.01).contains(point)
      if !isInside, !node.overflows, !isAtEdge { return Blame(cause: .outsideAncestor, culprit: view) }
      if node.routing == .selfOnly { return Blame(cause: .routingChanged, culprit: view) }
    }
    return nil
  }

  private func ownFault(of view: Int, containsPoint: Bool) -> Blame? {
    let node = model.node(view)
    if node.box.isEmpty { return Blame(cause: .collapsed, culprit: view) }
    if !containsPoint { return Blame(cause: hasOnlyMoved(view) ? .moved : .shapeChanged, culprit: view) }
    return node.routing == .passThrough ? Blame(cause: .routingChanged, culprit: view) : nil
  }

  private func hasOnlyMoved(_ view: Int) -> Bool {
    guard let earlier, let before = earlier.counterpart(view) else { return false }
    return earlier.scene.views[before].shape == model.scene.views[view].shape
      && earlier.scene.screenFrame(of: before) != model.scene.screenFrame(of: view)
  }

  // MARK: The view in front

  /// Looks for what changed on the way to the view that took the point. If nothing did, it is simply a cover.
  private func faultInFront(_ actual: Int, of target: Int?, at point: Vector) -> Blame {
    let cover = Blame(cause: .covered, culprit: actual)
    guard let earlier else { return cover }
    let old = earlier.scene
    let new = model.scene
    let earlierTarget = target.flatMap(earlier.counterpart)
    for view in new.branch(to: actual, awayFrom: target) {
      guard let before = earlier.counterpart(view) else { continue }
      if let earlierTarget, old.isInFront(earlierTarget, of: before), !old.subtree(of: before).contains(earlierTarget) {
        return Blame(cause: .reordered, culprit: view)
      }
      let routing = old.views[before].routing
      if routing != new.views[view].routing, view == actual || routing == .never || routing == .selfOnly {
        return Blame(cause: .routingChanged, culprit: view)
      }
      let overflowed = old.views[before].overflows && !old.views[before].clips
      guard old.views[before].shape != new.views[view].shape || overflowed != model.node(view).overflows,
        let local = new.convert(point, into: view)
      else { continue }
      if !old.views[before].shape.contains(local, in: new.views[view].placement) {
        return Blame(cause: .shapeChanged, culprit: view)
      }
    }
    return cover
  }
}
