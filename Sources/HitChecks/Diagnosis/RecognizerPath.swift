import HitCore

/// The gesture recognisers that see a tap, from the hit view up, and what they mean for its target.
///
/// It decides only what Apple documents. A recogniser sees the touches of its view and of all inside it first, and
/// cancels them when it recognises. Five standard controls beat a single tap above them, and lose to one on themselves.
package struct RecognizerPath {
  /// A recogniser, and the view that it is on.
  package struct Entry {
    package let view: Int
    package let recognizer: Recognizer
  }

  /// What stands between a tap and its target's handler, from the least to the worst.
  package enum Threat: Comparable {
    case none
    /// A rival may take the tap.
    case contested
    /// It does.
    case intercepted
  }

  /// The innermost first.
  package let entries: [Entry]
  package private(set) var threat = Threat.none
  /// Those that may take the tap from the target, the innermost first.
  package private(set) var rivals: [Entry] = []

  package init(from hit: Int, to target: Int, in scene: Scene) {
    entries = scene.lineage(of: hit).reversed().flatMap { view in
      scene.views[view].recognizers.map { Entry(view: view, recognizer: $0) }
    }
    let singleTaps = entries.filter(\.recognizer.isSingleTap)
    guard !singleTaps.isEmpty else { return }
    let own = scene.subtree(of: target)
    let onIt = singleTaps.filter { own.contains($0.view) }
    let above = singleTaps.filter { !own.contains($0.view) }
    let isCertain = singleTaps.count == 1 && !singleTaps[0].recognizer.isConditional

    let view = scene.views[target]
    let losesToACertainRival: Bool
    if view.kind.beatsTapsAbove, !view.isElement {
      // With no handler, its own recogniser does the job.
      rivals = view.actions?.isEmpty == true ? [] : onIt.filter(\.recognizer.cancels)
      losesToACertainRival = true
    } else if view.role == .control {
      let own = view.actions?.isEmpty == true ? [] : onIt
      rivals = (onIt.isEmpty ? above : own).filter(\.recognizer.cancels)
      losesToACertainRival = false
    } else if view.isSelectable, onIt.contains(where: { scene.standsForCell($0.view, target) }) {
      rivals = onIt.filter { $0.recognizer.cancels && scene.standsForCell($0.view, target) }
      losesToACertainRival = true
    } else {
      rivals = onIt.isEmpty ? above.filter(\.recognizer.cancels) : []
      losesToACertainRival = view.role == .cell ? view.isSelectable : view.recognizers.isEmpty
    }
    guard !rivals.isEmpty else { return }
    threat = isCertain && losesToACertainRival ? .intercepted : .contested
  }
}

extension RecognizerPath {
  /// The path of a tap in the middle of a target.
  init(toMiddleOf target: Int, on model: SceneModel) {
    let scene = model.scene
    let innermost = scene.subtree(of: target).dropFirst().last { part in
      guard !scene.views[part].recognizers.isEmpty else { return false }
      guard model.receivers[part] == target || scene.standsForCell(part, target) else { return false }
      return model.firstSkipped(onPathTo: part) == nil
        && scene.screenFrame(of: part).contains(scene.screenFrame(of: target).middle)
    }
    self.init(from: innermost ?? target, to: target, in: scene)
  }
}

extension Scene {
  /// Whether a view is a cell itself, or its content view. A collection view's content view is a plain `UIView`.
  package func standsForCell(_ view: Int, _ cell: Int) -> Bool {
    guard views[cell].role == .cell, view != cell else { return view == cell }
    guard parent(of: view) == cell, views[view].role != .control else { return false }
    return views[view].kind.shortName == "UITableViewCellContentView"
      || views[view].placement.size == views[cell].placement.size
  }

  /// A text view or other scroll view that takes up most of a cell. It keeps the taps that would select the cell.
  func scrollView(filling cell: Int) -> Int? {
    subtree(of: cell).first { view in
      guard views[view].role == .scroll, nearest(from: view, where: { views[$0].skip != nil }) == nil else {
        return false
      }
      let frame = screenFrame(of: cell)
      return screenFrame(of: view).intersection(frame).area > frame.area / 2
    }
  }
}
