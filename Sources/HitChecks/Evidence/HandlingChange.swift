import HitCore
import HitMatch

/// A difference between two builds in what would act on a tap that reaches a target, as far as the snapshots show.
enum HandlingChange {
  /// It has no handler and no tap recogniser left. Another gesture, or a recogniser that moved, may still listen.
  case lostAllHandlers(mayStillListen: Bool)
  /// It lost this handler, and gained none.
  case lostHandler(String, isInStoryboard: Bool)
  /// It has no handler, and had none in the baseline.
  case stillNoHandler
  case noLongerSelectable
  /// It was tappable and is plain now, and nothing more is known.
  case noLongerTappable
  /// A recogniser on this view takes the tap, or may.
  case gainedRival(Int, isCertain: Bool)
  /// A recogniser on this view takes the tap, as it did in the baseline.
  case keptRival(Int)
  /// This text view or scroll view has come to fill a selectable cell.
  case filledByScrollView(Int)
  /// In a storyboard: some size class now hides this view, which is or holds the target.
  case hiddenBySizeClass(Int)
  /// In a storyboard: a recogniser on this view may take the taps of a list's rows.
  case gainedRivalOverRows(Int)
}

/// Finds the `HandlingChange`s of one target. Each needs both builds to have observed what it rests on.
struct HandlingComparison {
  private let builds: BuildComparison
  private let seesRecognizers: Bool
  private let seesActions: Bool
  private let isOfStoryboards: Bool

  init(_ builds: BuildComparison) {
    self.builds = builds
    seesRecognizers = builds.bothObserve(.recognizers)
    seesActions = builds.bothObserve(.actions)
    isOfStoryboards = !builds.old.source.tells(.frames) && !builds.new.source.tells(.frames)
  }

  func changes(of target: OldView, match: NewView) -> [HandlingChange] {
    var changes: [HandlingChange] = []
    if let loss = lossOfHandlers(target, match) { changes.append(loss) }
    if hadNoHandler(target), builds.new[match].hasNoHandler { changes.append(.stillNoHandler) }
    if seesRecognizers {
      if let rival = rival(of: target, match) { changes.append(rival) }
      if let selection = lossOfSelection(target, match) { changes.append(selection) }
    }
    if isOfStoryboards, let rule = newSizeClassRule(target, match) ?? newRivalOverRows(target, match) {
      changes.append(rule)
    }
    return changes
  }

  /// The lists of a storyboard that have gained a rival. Their rows may be in other files, so they stand for them.
  var listsWithNewRivals: [OldView] {
    guard isOfStoryboards else { return [] }
    return builds.old.scene.views.indices.map(OldView.init).filter { list in
      builds.matching.new(of: list).flatMap { newRivalOverRows(list, $0) } != nil
    }
  }

  // MARK: Handlers

  func hadNoHandler(_ target: OldView) -> Bool { seesActions && builds.old[target].hasNoHandler }

  private func lossOfHandlers(_ target: OldView, _ match: NewView) -> HandlingChange? {
    // A text field takes taps with no handler.
    guard !builds.new[match].kind.isTextField || isOfStoryboards || builds.new[match].role != .control else {
      return nil
    }
    if !builds.new[match].recognizers.contains(where: \.isSingleTap), builds.new[match].actions?.isEmpty != false {
      let lostRecognizer = hasLostRecognizer(target, match)
      if lostRecognizer || hasLostActions(target, match) {
        // A recogniser of the app's own making may stand for a tap.
        let mayListen = builds.new[match].recognizers.contains(where: \.isEnabled)
        let mayHaveMoved = (lostRecognizer || builds.new[match].role == .plain) && hasNewRecognizerNearby(match)
        return .lostAllHandlers(mayStillListen: mayListen || mayHaveMoved)
      }
    }
    if builds.old[target].role == .tappable, builds.new[match].role == .plain { return .noLongerTappable }
    return lossOfOneHandler(target, match)
  }

  /// A recogniser that came as a handler went has taken over its job.
  private func lossOfOneHandler(_ target: OldView, _ match: NewView) -> HandlingChange? {
    guard seesActions || isOfStoryboards, let before = builds.old[target].actions else { return nil }
    guard let after = builds.new[match].actions ?? (isOfStoryboards ? [] : nil) else { return nil }
    // In a storyboard, an action on an unusual event has that after its name.
    if isOfStoryboards,
      let moved = before.first(where: { name in !after.contains(name) && after.contains { $0.hasPrefix(name + " on ") }
      })
    {
      return .lostHandler(moved, isInStoryboard: true)
    }
    guard after.count < before.count else { return nil }
    let hasGained =
      after.contains { !before.contains($0) }
      || builds.new[match].recognizers.count > builds.old[target].recognizers.count
    guard isOfStoryboards || !hasGained else { return nil }
    return .lostHandler(before.first { !after.contains($0) } ?? before[0], isInStoryboard: isOfStoryboards)
  }

  /// For a view that has no handler now. A plain view can have none, unless it only wraps the control.
  private func hasLostActions(_ target: OldView, _ match: NewView) -> Bool {
    guard seesActions, builds.old[target].actions?.isEmpty == false else { return false }
    guard builds.new[match].actions == nil else { return true }
    let scene = builds.new.scene
    return seesRecognizers && builds.new[match].role == .plain
      && !scene.subtree(of: match.index).contains { scene.views[$0].role.isTarget }
  }

  /// For a view that has no tap recogniser now.
  private func hasLostRecognizer(_ target: OldView, _ match: NewView) -> Bool {
    guard seesRecognizers, !builds.old[target].recognizers.isEmpty else { return false }
    let old = builds.old[target]
    let new = builds.new[match]
    // A view that has become a control, or a row that can be selected, needs no recogniser.
    guard !new.isSelectable, new.role != .control || new.actions != nil else { return false }
    if old.recognizers.contains(where: \.isSingleTap) { return old.role == .tappable || old.actions?.isEmpty == true }
    return old.role == .tappable && old.recognizers.contains(where: \.isEnabled)
      && !new.recognizers.contains(where: \.isEnabled)
  }

  /// Whether the recogniser may only have moved, to the view around it or to one inside it.
  private func hasNewRecognizerNearby(_ match: NewView) -> Bool {
    let scene = builds.new.scene
    let around = scene.parent(of: match.index).flatMap { scene.fillsMostOfWindow($0) ? nil : $0 }
    return ([around].compactMap { $0 } + scene.subtree(of: match.index)).contains { view in
      guard scene.views[view].recognizers.contains(where: \.isSingleTap) else { return false }
      return builds.matching.old(of: NewView(view)).map { builds.old[$0].recognizers.isEmpty } ?? true
    }
  }

  // MARK: Rivals and rows

  private func rival(of target: OldView, _ match: NewView) -> HandlingChange? {
    guard builds.old[target].role.isTarget else { return nil }
    let now = RecognizerPath(toMiddleOf: match.index, on: builds.new.model)
    guard let innermost = now.rivals.first else { return nil }
    let before = RecognizerPath(toMiddleOf: target.index, on: builds.old.model)
    let isWorse = now.threat > before.threat || (before.threat == .contested && now.rivals.count > before.rivals.count)
    guard isWorse else { return now.threat == .intercepted ? .keptRival(innermost.view) : nil }
    let oldRivals = Set(before.rivals.compactMap { builds.newView(for: $0.view) })
    let rival = now.rivals.first { !oldRivals.contains($0.view) } ?? innermost
    return .gainedRival(rival.view, isCertain: now.threat == .intercepted)
  }

  private func lossOfSelection(_ target: OldView, _ match: NewView) -> HandlingChange? {
    guard builds.old[target].isSelectable else { return nil }
    guard builds.new[match].isSelectable else {
      let isStillARow = builds.new[match].role == .cell || builds.new[match].role == .plain
      return isStillARow && !hasNewRecognizerNearby(match) ? .noLongerSelectable : nil
    }
    guard let filling = builds.new.scene.scrollView(filling: match.index) else { return nil }
    return builds.old.scene.scrollView(filling: target.index) == nil ? .filledByScrollView(filling) : nil
  }

  // MARK: Storyboards

  private func newSizeClassRule(_ target: OldView, _ match: NewView) -> HandlingChange? {
    guard builds.old[target].role.isTarget,
      !builds.old.lineage(of: target).contains(where: { builds.old[$0].isHiddenBySizeClass })
    else { return nil }
    return builds.new.lineage(of: match).first { builds.new[$0].isHiddenBySizeClass }.map {
      .hiddenBySizeClass($0.index)
    }
  }

  private func newRivalOverRows(_ list: OldView, _ match: NewView) -> HandlingChange? {
    guard builds.new[match].kind.isList else { return nil }
    let earlier = builds.old.lineage(of: list).filter { builds.old[$0].hasRival }
    let rivals = builds.new.lineage(of: match).filter { builds.new[$0].hasRival }
    guard rivals.count > earlier.count else { return nil }
    let rival = rivals.last { view in !earlier.contains { builds.matching.new(of: $0) == view } }
    return rival.map { .gainedRivalOverRows($0.index) }
  }
}

extension View {
  /// Whether it is a control whose handlers were listed, and that has none and no recogniser. A text field needs none.
  var hasNoHandler: Bool { role == .control && actions?.isEmpty == true && recognizers.isEmpty && !kind.isTextField }

  /// Whether a recogniser of its own would cancel a tap on what lies inside it.
  fileprivate var hasRival: Bool { recognizers.contains { $0.isSingleTap && $0.cancels } }
}
