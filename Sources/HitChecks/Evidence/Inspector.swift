import HitCore
import HitMatch

/// Why a target that cannot be reached may be meant to be so.
enum Excuse {
  /// Nothing behind a modal is meant to be tapped.
  case behindModal
  /// It is a part of one of Apple's controls, which takes the taps for it.
  case partOfControl
  /// Apple's own parts of it take its taps, as a stepper's buttons do; or the file cannot tell a caption from a cover.
  case ownParts
  /// The app's controls inside it take its taps.
  case controlsInside
  /// The cover over the window has something to tap, and may be meant as a modal.
  case possibleModal
  /// It cannot be seen, or it is switched off. `looksLikeAMistake` if it can be seen, and serves no other target.
  case switchedOff(looksLikeAMistake: Bool)
}

/// Something wrong with a target that can be reached, which shows without a baseline.
enum Flaw {
  /// Only this share of its area is left.
  case partlyCovered(share: Double, Miss)
  case tooSmall(sides: Vector)
  /// SwiftUI gives a button only a third of its probes at most, and the rest to no gesture. If those are all at its
  /// trailing end, it may be a row that is combined with its button.
  case mostlyWithoutGesture(Miss, ProbeCount, isTrailingEnd: Bool)
  /// This view, or a recogniser on it, takes its taps. The app may mean that, if it is a cell's own.
  case intercepted(by: Int, mayBeMeant: Bool)
  case noHandler
  /// A real tap on it made nothing act, and changed nothing.
  case tapDidNothing
}

/// Gathers what one scene shows of a target by itself.
struct Inspector {
  private let build: Build<NewView>
  private let policy: Policy
  private var covers: WindowCovers

  private var scene: Scene { _read { yield build.scene } }

  /// A hairline under a separator is not worth a warning.
  private static let noticeableLoss: Double = 0.02
  /// Nor is the overlap of frames that are rounded or stale.
  private static let noticeableLossOfRoughFrames: Double = 0.1
  /// As an accessibility tree calls them. idb calls a switch a check box.
  private static let typesOfStockSize: Set<String> = [
    "Switch", "CheckBox", "Slider", "Stepper", "PageIndicator", "Key",
  ]
  private static let typesOfBars: Set<String> = ["NavigationBar", "Toolbar", "TabBar", "Stepper", "Keyboard"]

  init(_ build: Build<NewView>, policy: Policy) {
    self.build = build
    self.policy = policy
    covers = WindowCovers(in: build.scene)
  }

  // MARK: Excuses

  /// Returns why a target may be meant to miss as it does, or nil if nothing speaks for that.
  mutating func excuse(for miss: Miss, of target: Int, area: HitArea) -> Excuse? {
    // Apple switches off the inner button of a bar button, and the outer one takes its taps.
    if !scene.views[target].isInteractive, let whole = scene.barOrControl(aroundPart: target),
      scene.views[whole].role == .control
    {
      return .partOfControl
    }
    let isCovered = miss.blame.cause == .covered
    let cover = isCovered ? covers.kind(at: miss.answer.hit, over: target) : .obstacle
    if cover == .modal { return .behindModal }
    if area.nestedArea > 0, miss.answer.hit.map(scene.isPrivateToUIKit) == true { return .ownParts }
    if isCovered, !build.source.tells(.roles) { return .ownParts }
    if cover == .possibleModal { return .possibleModal }
    if isCovered, let culprit = miss.blame.culprit, scene.isCodeEntry(target, under: culprit) { return .partOfControl }
    if area.nestedArea > 0, miss.answer.hit.map(scene.subtree(of: target).contains) == true,
      build.model.isOnTarget(inside: target, hit: miss.answer.hit)
    {
      return .controlsInside
    }
    return miss.doubt == nil && isSwitchedOffOrOutOfSight(target, miss.blame)
      ? .switchedOff(looksLikeAMistake: looksLikeAMistake(target, miss.blame)) : nil
  }

  private func isSwitchedOffOrOutOfSight(_ target: Int, _ blame: Blame) -> Bool {
    if [.transparent, .interactionDisabled, .collapsed].contains(blame.cause) { return true }
    guard blame.cause == .outsideAncestor, let culprit = blame.culprit else { return false }
    // A cell or a tappable view may itself be the drawer.
    let lineage = scene.lineage(of: target).dropLast(scene.views[target].role == .control ? 1 : 0)
    return isFoldedAway(culprit) || lineage.contains(where: isParkedBesideScreen)
  }

  private func looksLikeAMistake(_ target: Int, _ blame: Blame) -> Bool {
    // A button with no handler is a decoration, and so is one that leaves its taps to the cell around it.
    guard let culprit = blame.culprit, !hasNoHandler(target) else { return false }
    switch blame.cause {
    case .interactionDisabled: return !scene.lineage(of: culprit).dropLast().contains { scene.views[$0].role.isTarget }
    case .collapsed: return culprit == target && !scene.lineage(of: target).contains(where: isFoldedAway)
    default: return false
    }
  }

  private func isFoldedAway(_ view: Int) -> Bool {
    scene.views[view].clips && scene.views[view].placement.bounds.isEmpty
  }

  private func isParkedBesideScreen(_ view: Int) -> Bool {
    scene.isOffScreen(view) && !scene.screenFrame(of: view).isEmpty && build.model.scrollViews(above: view).isEmpty
  }

  // MARK: Flaws

  /// The flaws of a target that can be reached.
  mutating func flaws(of target: Int, area: HitArea) -> [Flaw] {
    [flaw(ofArea: area, of: target), flawOfGesture(target), flawOfHandling(target)].compactMap { $0 }
  }

  /// The flaw of what would act on a tap, or of what did.
  private func flawOfHandling(_ target: Int) -> Flaw? {
    if let taps = build.realTaps[target], build.observes(.outcomes) {
      if taps.showWork(of: scene.views[target].role) { return nil }
      if taps.didNothing { return .tapDidNothing }
    }
    if scene.views[target].isSelectable, let filling = scene.scrollView(filling: target) {
      return .intercepted(by: filling, mayBeMeant: true)
    }
    if build.observes(.recognizers) {
      let path = RecognizerPath(toMiddleOf: target, on: build.model)
      if path.threat == .intercepted, let rival = path.rivals.first?.view {
        let role = scene.views[target].role
        return .intercepted(by: rival, mayBeMeant: role == .tappable || (role == .cell && rival >= target))
      }
    }
    let needsHandler =
      build.observes(.actions) && !scene.views[target].kind.isTextField && !scene.isPrivateToUIKit(target)
    return needsHandler && hasNoHandler(target) ? .noHandler : nil
  }

  private func hasNoHandler(_ target: Int) -> Bool {
    scene.views[target].actions?.isEmpty == true && scene.views[target].recognizers.isEmpty
  }

  private mutating func flaw(ofArea area: HitArea, of target: Int) -> Flaw? {
    let noticeable = build.source.hasRoughFrames ? Self.noticeableLossOfRoughFrames : Self.noticeableLoss
    if area.isReachable, area.lostArea - area.nestedArea > area.shapeArea * noticeable,
      !build.probes.contradictsModel(about: target)
    {
      let miss = build.miss(of: NewView(target), build.meter.greatestLoss(of: target, in: area))
      switch excuse(for: miss, of: target, area: area) {
      case .behindModal, .partOfControl, .ownParts: return nil
      case .controlsInside, .possibleModal, .switchedOff, nil:
        return .partlyCovered(share: 1 - area.lostArea / area.shapeArea, miss)
      }
    }
    let sides = build.meter.sides(of: target)
    let size = build.source.hasRoughFrames ? (sides.x * sides.y).squareRoot() : min(sides.x, sides.y)
    return policy.isLargeEnough(size) || !hasLeastSize(target) ? nil : .tooSmall(sides: sides)
  }

  /// A cell has no least size, and Apple chose the size of its own switches and bar buttons.
  private func hasLeastSize(_ target: Int) -> Bool {
    let view = scene.views[target]
    // It may be mere text.
    if !build.source.tells(.roles), view.identifier == nil { return false }
    if view.role == .cell || scene.isPrivateToUIKit(target) { return false }
    if !build.source.tells(.zOrder) {
      let isInBar = scene.nearest(from: target) { Self.typesOfBars.contains(scene.views[$0].kind.name) } != nil
      if isInBar || Self.typesOfStockSize.contains(view.kind.name) { return false }
    }
    return !(view.kind.hasStockSize && view.placement.transform.isIdentity)
  }

  /// SwiftUI's buttons take taps only where they draw, unless they have a `.contentShape`.
  private func flawOfGesture(_ target: Int) -> Flaw? {
    guard let host = scene.host(of: target), build.observes(.gestures), scene.isSwiftUIElement(target),
      ["Button", "Link"].contains(scene.views[target].kind.name)
    else { return nil }
    let reached = build.probes.hits(inside: target)
    let missed = build.probes.misses(inside: target).filter { probe in
      guard !build.model.isOnTarget(inside: target, hit: probe.hit) else { return false }
      return build.probes.modelExpects(probe, target) || !build.meter.scrollingFrees(probe.point, of: target)
    }
    let isOnHost = missed.allSatisfy { probe in
      scene.arrives(probe.hit, inside: host) && probe.hit.map { scene.views[$0].isElement } == false
    }
    // A round button misses its corners.
    guard !reached.isEmpty, reached.count * 2 <= missed.count, isOnHost,
      let probe = missed.first(where: { !ProbeSlot.isCorner($0.slot) })
    else { return nil }
    return .mostlyWithoutGesture(
      build.miss(of: NewView(target), probe.answer), build.probes.count(inside: target),
      isTrailingEnd: reached.allSatisfy { ProbeSlot.isInTrailingColumn($0.slot) })
  }
}
