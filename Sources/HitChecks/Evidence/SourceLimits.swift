import HitCore
import HitMatch

// How far a kind of file, or a pair of snapshots, can prove a fault that the model sees.

extension SceneSource {
  /// Returns why a fault in such a file is uncertain when there is no baseline, or nil if the file can prove it.
  var doubtWithoutBaseline: Doubt? {
    guard tells(.frames) else { return .editorLayout }
    return showsWhatCovers ? nil : .approximate
  }

  /// Whether many a control has only the frame of its text, as in a storyboard or an accessibility tree.
  var hasRoughFrames: Bool { !tells(.frames) || !tells(.zOrder) }
}

extension BuildComparison {
  /// Returns why a fault is uncertain, or nil if both builds are reliable enough to prove it.
  ///
  /// - Parameter isObserved: Whether the device saw the fault too.
  func doubt(about fault: Blame, target: OldView, match: NewView?, isObserved: Bool = false) -> Doubt? {
    let culprit = fault.cause == .removed ? nil : fault.culprit.map(NewView.init)
    if fault.cause == .hidden, let culprit, isSpareCell(culprit) { return .scrolledAway }
    if fault.cause.isCover, let match, let culprit, new.scene.isCodeEntry(match.index, under: culprit.index) {
      return .minor
    }
    // A dead button ends a UI test early, and so is the very reason why a snapshot is missing.
    if isObserved { return nil }
    guard pair.kind == .same else { return .snapshotMissing }
    if fault.cause.restsOnZOrder, !bothTell(.zOrder) { return .approximate }
    if fault.cause.isCover, !bothTell(.interaction) { return .approximate }
    // It may be mere text, which is never disabled and seldom has an identifier.
    if !old.source.tells(.roles), old[target].identifier == nil, fault.cause != .controlDisabled { return .approximate }
    if fault.cause == .hidden, !bothTell(.flags), let match, mayBeOutOfSight(match) { return .approximate }
    if fault.cause.restsOnFrames, old.hasEditorNotes || new.hasEditorNotes {
      let involved = [match, culprit].compactMap { $0 }.flatMap(new.lineage)
      if old[target].editor?.frame == .unknown || involved.contains(where: hasDoubtfulMove) { return .editorLayout }
    }
    return match.flatMap { editorsDoubt(about: fault, match: $0) }
  }

  /// Returns why a target that has no partner may not be gone, or nil if the new build would have shown it.
  func doubt(aboutAbsenceOf target: OldView) -> Doubt? {
    switch matching.fate(of: target) {
    // A storyboard holds all of a list's cells.
    case .scrolledAway where new.source.tells(.frames): return .scrolledAway
    case .scrolledAway, .removed, .ambiguous, .matched: break
    }
    if mayBeInsideOpaqueView(target) { return .notObserved }
    if mayBeUnloadedElement(target) { return .scrolledAway }
    if becameTextView(target) { return .noLongerTappable }
    if pair.isBorrowed { return .borrowedScene }
    guard new.source.tells(.frames) else { return .editorLayout }
    return doubt(about: Blame(cause: .removed, culprit: target.index), target: target, match: nil)
  }

  /// A lazy stack lists only what is near its viewport.
  private func mayBeUnloadedElement(_ target: OldView) -> Bool {
    guard old[target].isElement else { return false }
    return old.scrollViews(above: target).contains { list in
      guard let match = matching.new(of: list), new.offset(of: match) != old.offset(of: list) else { return false }
      let elements = new.scene.subtree(of: match.index).filter { new.scene.views[$0].isElement }
      let loaded = elements.reduce(new.screenFrame(of: match)) { $0.union(new.scene.screenFrame(of: $1)) }
      let place = old.convert(old.screenFrame(of: target).middle, into: list)
      return place.map(new.scene.toScreen(from: match.index).apply).map(loaded.contains) == false
    }
  }

  /// An element that was not looked for, or a UIKit view in whose place stands a new opaque view that lists nothing.
  private func mayBeInsideOpaqueView(_ target: OldView) -> Bool {
    if old[target].isElement { return !new.observes(.elements) }
    let place = old.screenFrame(of: target).middle
    guard old[target].role.isTarget, let hit = new.hit(at: place),
      let opaque = new.lineage(of: hit).last(where: { new[$0].role == .opaque })
    else { return false }
    guard !new.scene.children(of: opaque.index).contains(where: { new.scene.views[$0].isElement }) else { return false }
    return matching.old(of: opaque).map { old[$0].role != .opaque || !old.screenFrame(of: $0).contains(place) } ?? true
  }

  /// Returns why a fault in a storyboard is uncertain, or nil if someone edited it in and nothing lets code undo it.
  private func editorsDoubt(about fault: Blame, match: NewView) -> Doubt? {
    guard !new.source.tells(.frames), let culprit = fault.culprit.map(NewView.init) else { return nil }
    if StaleFrames(builds: self).explain(fault.cause, of: match, culprit: culprit) { return .editorLayout }
    if FirstState(scene: new.scene).explains(
      fault.cause, of: match.index, culprit: culprit.index, along: axes(of: fault.cause, match, culprit))
    {
      return .firstState
    }
    let view = new[culprit]
    let isDecoration = view.kind.isButton && view.actions?.isEmpty == true && view.recognizers.isEmpty
    return fault.cause == .interactionDisabled && isDecoration ? .decoration : nil
  }

  /// The axes along which the culprit is too small: for itself, or to hold the target.
  private func axes(of cause: Cause, _ target: NewView, _ culprit: NewView) -> [Axis] {
    let frame = new.screenFrame(of: culprit)
    let own = new.screenFrame(of: target)
    let before = matching.old(of: culprit).map(old.screenFrame)
    return Axis.allCases.filter { axis in
      guard frame.size[axis] < before?.size[axis] ?? .infinity else { return false }
      guard cause == .outsideAncestor else { return frame.size[axis] < Policy.usualMinimumSize }
      return own.min[axis] < frame.min[axis] || own.max[axis] > frame.max[axis]
    }
  }

  /// Whether a text view with a label's text stands in its place. It takes taps on links by itself.
  private func becameTextView(_ label: OldView) -> Bool {
    guard old[label].role == .tappable, let text = old[label].label else { return false }
    return new.scene.views.indices.contains { view in
      new.scene.views[view].kind.isTextView && new.scene.views[view].label == text && !new.scene.isHidden(view)
        && new.scene.screenFrame(of: view).overlaps(old.screenFrame(of: label))
    }
  }

  /// A list hides the cells that have scrolled out of it, and keeps them where they were until it needs them.
  private func isSpareCell(_ view: NewView) -> Bool {
    guard new[view].role == .cell, let list = new.parent(of: view), let oldList = matching.old(of: list) else {
      return false
    }
    let bounds = new[list].placement.bounds
    return bounds != old[oldList].placement.bounds && !bounds.overlaps(new[view].placement.frame)
  }

  /// An accessibility tree calls whatever is off screen invisible.
  private func mayBeOutOfSight(_ view: NewView) -> Bool {
    !new.scrollViews(above: view).isEmpty || new.scene.isOffScreen(view.index)
  }

  /// Whether a storyboard gives the view no place, or a new place that Xcode itself doubts on either side.
  private func hasDoubtfulMove(_ view: NewView) -> Bool {
    guard let frame = new[view].editor?.frame else { return false }
    guard frame != .unknown, let before = matching.old(of: view) else { return frame != .known }
    let isDoubted = frame == .doubted || old[before].editor?.frame != .known
    return isDoubted && old[before].placement != new[view].placement
  }
}
