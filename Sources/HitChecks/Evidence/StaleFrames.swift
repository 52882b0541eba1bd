import HitCore
import HitMatch

/// Tells what someone edited in a storyboard from what Xcode did to its frames, or left undone.
struct StaleFrames {
  let builds: BuildComparison

  /// A root that is smaller is a cell or a bar, whose size someone chose.
  private static let smallestScreenSide: Double = 320
  /// Frames are rounded to pixels.
  private static let tolerance: Double = 1

  /// Whether a device would not show the fault, or would have shown it before too.
  func explain(_ cause: Cause, of target: NewView, culprit: NewView) -> Bool {
    if cause.restsOnFrames, isNowPlacedByCode(target) || isTurnedSideways { return true }
    if cause == .shrunk, gaveWayToSeparator(target) { return true }
    let involved = builds.new.lineage(of: target) + builds.new.lineage(of: culprit)
    switch cause {
    case .shrunk where isUnderAutoLayout(target), .collapsed where isUnderAutoLayout(target):
      return isUnedited(target)
    case .shrunk:
      return hasOtherPreviewDevice && involved.allSatisfy(isUnedited)
    case .covered, .outsideAncestor:
      if isInStaleCell(target, culprit: culprit) || isLaidOutByStack(target, culprit: culprit) { return true }
      // What is laid out for a tablet does not fit the preview of a phone.
      if hasOtherPreviewDevice, builds.new.parent(of: culprit) == nil { return true }
      guard involved.allSatisfy(isUnedited) else { return false }
      return hasOtherPreviewDevice || (involved.contains(where: isUnderAutoLayout) && involved.allSatisfy(staysPut))
    default:
      return false
    }
  }

  /// Another preview device moves things over each other, and off the screen.
  private var hasOtherPreviewDevice: Bool {
    let before = builds.old.scene.screen.size
    let after = builds.new.scene.screen.size
    return before != after && min(before.x, before.y, after.x, after.y) >= Self.smallestScreenSide
  }

  private var isTurnedSideways: Bool {
    let before = builds.old.scene.screen.size
    let after = builds.new.scene.screen.size
    return hasOtherPreviewDevice && (before.x > before.y) != (after.x > after.y)
  }

  /// As it saves a file, Xcode may take the separator off a cell's content view, and what follows its height loses a point.
  private func gaveWayToSeparator(_ view: NewView) -> Bool {
    func hasLostAPoint(_ view: NewView) -> Bool {
      guard let before = builds.matching.old(of: view) else { return false }
      let loss = builds.old[before].placement.size - builds.new[view].placement.size
      return loss.x <= 0 && loss.y > 0 && loss.y <= Self.tolerance
    }
    let content = builds.new.lineage(of: view).last { builds.new.parent(of: $0).map { builds.new[$0].role } == .cell }
    return hasLostAPoint(view) && content.map(hasLostAPoint) == true
  }

  private func isUnderAutoLayout(_ view: NewView) -> Bool { builds.new[view].editor?.constraints != nil }

  /// A view that keeps its outlet and loses Auto Layout gets its frame in `layoutSubviews`.
  private func isNowPlacedByCode(_ view: NewView) -> Bool {
    guard let before = builds.matching.old(of: view), builds.old[before].editor?.constraints != nil else {
      return false
    }
    return !isUnderAutoLayout(view) && builds.new[view].outlet != nil
  }

  private func isUnedited(_ view: NewView) -> Bool {
    guard let before = builds.matching.old(of: view) else { return false }
    let old = builds.old[before]
    let new = builds.new[view]
    return old.editor?.constraints == new.editor?.constraints && old.skip == new.skip
  }

  /// Whether nobody dragged it: into another parent, or, where no constraint places it, to another place.
  private func staysPut(_ view: NewView) -> Bool {
    guard let before = builds.matching.old(of: view) else { return false }
    guard let parent = builds.new.parent(of: view) else { return true }
    guard builds.matching.old(of: parent) == builds.old.parent(of: before) else { return false }
    let isPlacedByList = builds.new[view].role == .cell || builds.new[parent].role == .cell
    return isUnderAutoLayout(view) || isPlacedByList || builds.old[before].placement == builds.new[view].placement
  }

  /// On a device, a cell is as wide as its table, less equal margins.
  private func isInStaleCell(_ target: NewView, culprit: NewView) -> Bool {
    builds.new.lineage(of: target).contains { cell in
      guard builds.new[cell].role == .cell, let table = builds.new.parent(of: cell), builds.new[table].kind.isTable,
        builds.new.view(table, holds: culprit)
      else { return false }
      let frame = builds.new[cell].placement.frame
      return abs(frame.min.x + frame.max.x - builds.new[table].placement.size.x) > Self.tolerance
    }
  }

  /// On a device, a stack holds all that it arranges, side by side. Xcode cannot measure an app's own views for it.
  private func isLaidOutByStack(_ target: NewView, culprit: NewView) -> Bool {
    guard let shared = builds.new.lineage(of: culprit).last(where: { builds.new.view($0, holds: target) }) else {
      return false
    }
    return builds.new[shared].kind.isStack && !wasFlattenedByEdit(shared)
  }

  private func wasFlattenedByEdit(_ view: NewView) -> Bool {
    guard let before = builds.matching.old(of: view), !isUnedited(view) else { return false }
    return builds.new[view].placement.bounds.isEmpty && !builds.old[before].placement.bounds.isEmpty
  }
}
