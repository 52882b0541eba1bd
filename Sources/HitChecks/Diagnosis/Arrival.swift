import HitCore

/// When a hit counts as having reached a target. Every check asks it in these two ways.
extension SceneModel {
  /// By the device's word.
  func deviceReaches(_ target: Int, hit: Int?) -> Bool {
    if receivers.receives(hit, target) || scene.isApplesLayering(hit, over: target) { return true }
    guard hasElements, let hit else { return false }
    // A tap on an opaque view may go on to any of its elements.
    return scene.host(of: hit) == target || scene.areOneControl(receivers[hit], target)
  }

  /// By the model's, which cannot tell which of two elements is in front.
  func modelReaches(_ target: Int, hit: Int?, at point: Vector) -> Bool {
    if node(target).isElement, let host = scene.parent(of: target) {
      let arrives = scene.arrives(hit, inside: host) || hit.map { scene.areOneControl(receivers[$0], target) } == true
      return arrives && walk.element(target, holds: point)
    }
    if receivers.receives(hit, target) { return true }
    guard deviceReaches(target, hit: hit) else { return false }
    // One of Apple's views over another excuses no view that is switched off, or lies elsewhere.
    return !scene.isApplesLayering(hit, over: target) || wouldTake(point, target)
  }

  /// Whether a hit lies inside a cell or tappable view, and so takes none of its area.
  func isInside(_ hit: Int?, container target: Int) -> Bool {
    guard let hit, scene.views[target].role != .control else { return false }
    return scene.subtree(of: target).contains(hit)
  }

  /// Whether a hit is on another target that lies inside this one.
  func isOnTarget(inside target: Int, hit: Int?) -> Bool {
    guard let hit, receivers[hit] != target, scene.views[receivers[hit]].role.isTarget else { return false }
    guard let host = scene.host(of: target) else { return scene.subtree(of: target).contains(receivers[hit]) }
    return scene.subtree(of: host).contains(receivers[hit])
      && scene.screenFrame(of: target).contains(scene.screenFrame(of: receivers[hit]))
  }

  /// Whether a point counts as part of a target's hit area.
  package func keepsArea(of target: Int, hit: Int?, at point: Vector) -> Bool {
    modelReaches(target, hit: hit, at: point) || isInside(hit, container: target)
  }

  /// The view that a tap was meant for. Among the layers of which Apple builds a bar, that is the button under them.
  package func target(of hit: Int, at point: Vector) -> Int {
    let receiver = receivers[hit]
    guard scene.views[receiver].role == .plain, let bar = scene.barOrControl(aroundPart: receiver) else {
      return receiver
    }
    let button = scene.subtree(of: bar).last { view in
      scene.views[view].role == .control && scene.isPrivateToUIKit(view) && wouldTake(point, view)
    }
    return button ?? receiver
  }

  /// Whether a probe missed its control, and so can show nothing about it.
  func isIdle(probeOf control: Int, hit: Int?, at point: Vector) -> Bool {
    guard let hit else { return true }
    return hit != control && target(of: hit, at: point) != control
  }

  /// What the device answered for a tap. UIKit's hit test stops at an opaque view, so unless SwiftUI itself was asked,
  /// the model takes the last step to an element.
  package func observedHit(of tap: Touch, in session: Session) -> Hit? {
    guard let observed = tap.observed, hasElements else { return tap.observed }
    let askedSwiftUI = tap.probe != nil && session.observes.contains(.gestures)
    if askedSwiftUI, observed.view.map(scene.isInOtherToolkit) != true { return observed }
    return Hit(walk.passingToElement(observed.view, at: tap.point))
  }

  /// The answer with which a replay is compared.
  @inline(__always)
  func storedHit(of tap: Touch, in recorded: @autoclosure () -> RecordedScene) throws(Problem) -> Hit {
    if let observed = tap.observed {
      return hasElements ? observedHit(of: tap, in: recorded().session) ?? observed : observed
    }
    guard let computed = tap.computed else {
      throw Problem(
        "in scene \"\(recorded().name)\", the tap at \(tap.point.brief) has neither an observed nor a computed hit")
    }
    return isOutdated(computed: computed.view, at: tap.point) ? Hit(hit(at: tap.point)) : computed
  }

  /// The outermost view at or above `view` that the hit test passes over.
  func firstSkipped(onPathTo view: Int) -> Int? { scene.outermost(from: view) { walk.nodes[$0].skip != nil } }

  /// Whether a view would get a point if nothing lay in front of it.
  private func wouldTake(_ point: Vector, _ view: Int) -> Bool {
    scene.lineage(of: view).allSatisfy { step in
      let mayBeOutside = step != view && node(step).overflows
      return node(step).skip == nil && (mayBeOutside || walk.shape(of: step, containsScreenPoint: point))
    }
  }
}

extension Scene {
  /// Whether one is a UIKit control inside an opaque view, and the other is the element that stands for it there.
  fileprivate func areOneControl(_ first: Int, _ second: Int) -> Bool {
    let (element, control) = views[first].isElement ? (first, second) : (second, first)
    guard let host = host(of: element), !views[control].isElement, views[control].role == .control,
      subtree(of: host).contains(control)
    else { return false }
    let frames = (screenFrame(of: element), screenFrame(of: control))
    return frames.0.intersection(frames.1).area >= 0.8 * max(frames.0.area, frames.1.area)
  }
}
