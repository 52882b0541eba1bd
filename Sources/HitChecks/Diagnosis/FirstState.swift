import HitCore

/// Tells whether a fault in a storyboard may be only the state in which a screen starts. Code can change a view to which
/// an outlet leads, and a custom class can change itself.
struct FirstState {
  let scene: Scene

  /// `axes` are those along which a view is too small.
  func explains(_ cause: Cause, of target: Int, culprit: Int, along axes: [Axis]) -> Bool {
    let view = scene.views[culprit]
    switch cause {
    case .hidden, .transparent, .controlDisabled:
      return view.outlet != nil || view.kind.baseName != nil || view.isHiddenBySizeClass
    case .outsideAncestor, .shrunk:
      // Code that shows all of a list at once switches its scrolling off.
      return view.isSizedByCode(along: axes) || (view.role == .scroll && !view.isScrollEnabled)
    case .collapsed:
      return scene.lineage(of: culprit).contains { scene.views[$0].isSizedByCode(along: axes) }
    case .covered, .reordered:
      return mayStepAside(scene.branch(to: culprit, awayFrom: target), from: target, isReordered: cause == .reordered)
    default:
      return false
    }
  }

  /// The scene once code has switched a view on; nil for any other kind of fault.
  func switchingOn(_ blame: Blame) -> Scene? {
    guard let culprit = blame.culprit, [.hidden, .transparent, .controlDisabled].contains(blame.cause),
      scene.views[culprit].skip != nil
    else { return nil }
    var scene = scene
    scene.update(culprit) { ($0.isHidden, $0.alpha, $0.isEnabled) = (false, 1, true) }
    return scene
  }

  /// The view that a size class hides, where that is why a target has no place: Xcode then saves any frame for it.
  func viewHiddenBySizeClass(behind blame: Blame, of target: Int) -> Int? {
    guard blame.cause == .outsideAncestor || blame.cause == .collapsed, let culprit = blame.culprit else { return nil }
    let isCollapsed = scene.views[culprit].placement.bounds.isEmpty
    return scene.lineage(of: target).first { view in
      guard scene.views[view].isHiddenBySizeClass else { return false }
      return scene.parent(of: view) == culprit || (isCollapsed && scene.subtree(of: view).contains(culprit))
    }
  }

  /// `branch` leads down to the cover, from the first view that does not hold the target.
  private func mayStepAside(_ branch: [Int], from target: Int, isReordered: Bool) -> Bool {
    guard let outermost = branch.first else { return false }
    let views = branch.map { scene.views[$0] }
    if views.contains(where: { $0.kind.isSpinner || $0.isSizedByCode || $0.isHiddenBySizeClass }) { return true }
    if isPartOfNamedButton(outermost, target) { return true }
    guard let wired = views.firstIndex(where: { $0.outlet != nil }) else { return false }

    // These have outlets for other reasons than to be hidden.
    let isScrollView = views[...wired].contains { $0.role == .scroll } && !isInOtherScrollView(target, than: outermost)
    let isLoneButton = isReordered && views[0].role == .control
    return !isScrollView && !isLoneButton && !grazes(outermost, target)
  }

  /// A view that is a button only by its name may listen with a recogniser, which sees the taps on its parts too.
  private func isPartOfNamedButton(_ cover: Int, _ target: Int) -> Bool {
    let view = scene.views[target]
    guard view.declaredRole == .control, view.actions?.isEmpty != false else { return false }
    return scene.parent(of: cover) == target
  }

  /// Two lists in one place are shown one at a time.
  private func isInOtherScrollView(_ target: Int, than cover: Int) -> Bool {
    scene.branch(to: target, awayFrom: cover).contains { scene.views[$0].role == .scroll }
  }

  /// Views that take turns stand in one place. Neighbours that overlap a little are both meant to show.
  private func grazes(_ cover: Int, _ target: Int) -> Bool {
    guard scene.parent(of: cover) == scene.parent(of: target) else { return false }
    let first = scene.screenFrame(of: cover)
    let second = scene.screenFrame(of: target)
    return first.intersection(second).area < min(first.area, second.area) / 2
  }
}

extension View {
  var isHiddenBySizeClass: Bool { editor?.isHiddenBySizeClass ?? false }
  fileprivate var isSizedByCode: Bool { editor?.isSizedByCode ?? false }

  fileprivate func isSizedByCode(along axes: [Axis]) -> Bool {
    isSizedByCode && editor?.onlySideSetByCode.map { side in axes.allSatisfy { $0 == side.axis } } != false
  }
}
