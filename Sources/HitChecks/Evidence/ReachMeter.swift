import HitCore

/// Measures the hit areas of the targets of one scene.
struct ReachMeter {
  private let model: SceneModel
  /// For each view, those that answer with it in place of themselves.
  private var forwarders: [Int: [Int]] = [:]

  /// Where in the viewport a target is tried: the middle, and then clear of anything that floats there.
  private static let viewportFractions: [Double] = [0.5, 0.25, 0.75]
  /// Before a target is given up, every other part of the viewport is tried too.
  private static let lastResorts: [Double] = (0...20).map { Double($0) / 20 }
  /// Code may grow a hit area, by an amount that only sampling can find.
  private static let marginForCustomCode: Double = 44

  init(_ model: SceneModel) {
    self.model = model
    for view in model.hasForwards ? model.scene.views.indices : 0..<0 {
      for forward in model.scene.views[view].forwards where forward.condition == .itself {
        forwarders[forward.target, default: []].append(view)
      }
    }
  }

  /// The best that scrolling can do, starting from the offsets `start`.
  func measure(_ target: Int, from start: [ScrollPosition] = []) -> HitArea {
    model.scrolled(to: start) {
      // Most rows of a long list are out of sight, where there is nothing to measure.
      let isOutOfSight = isScrolledOutOfSight(target)
      let unscrolled = isOutOfSight ? HitArea() : measureInPlace(target, scrolled: start)
      guard isOutOfSight || !unscrolled.isWhole,
        var best = bestReach(of: target, at: Self.viewportFractions, from: start)
      else {
        return isOutOfSight ? measureInPlace(target, scrolled: start) : unscrolled
      }
      if !best.isWhole, !best.isReachable, !unscrolled.isReachable, !isSkipped(target), !isShutOut(target, best) {
        best = bestReach(of: target, at: Self.lastResorts, from: start, toBeat: best) ?? best
      }
      // On a tie the scrolled one tells more: it is not merely out of sight.
      return unscrolled.exceeds(best) ? unscrolled : best
    }
  }

  /// Whether a tap on its middle reaches a target, as it stands or scrolled to the middle of its viewport. Then `measure`
  /// would find it reachable, in many times as long.
  func reachesMiddle(of target: Int) -> Bool {
    let middle = model.scene.views[target].placement.bounds.middle
    func reaches() -> Bool {
      let toScreen = model.scene.toScreen(from: target)
      guard toScreen.boundingBox(of: model.node(target).box).area >= 1 else { return false }
      let point = toScreen.apply(to: middle)
      // Two corners of a small square, since a sliver is no area.
      return [point - Vector(0.1, 0.1), point + Vector(0.1, 0.1)].allSatisfy { corner in
        let hit = model.hit(at: corner)
        return model.keepsArea(of: target, hit: hit, at: corner)
      }
    }
    return reaches() || model.scrolled(to: model.positions(showing: middle, of: target, at: Vector(0.5, 0.5)), reaches)
  }

  /// The sides of a target's hit area, as they measure on the screen.
  func sides(of target: Int) -> Vector {
    let extent = extent(of: target)
    guard !extent.isEmpty else { return .zero }
    let toScreen = model.scene.toScreen(from: target)
    return extent.size * Vector(Vector(toScreen.a, toScreen.b).length, Vector(toScreen.c, toScreen.d).length)
  }

  /// The point at which a target loses most area, or its middle if it has none to lose.
  func greatestLoss(of target: Int, in area: HitArea) -> HitAnswer {
    model.scrolled(to: area.scrolled) {
      let middle = model.scene.toScreen(from: target).apply(to: model.scene.views[target].placement.bounds.middle)
      let cover = area.covers.first ?? HitArea.Cover(hit: model.hit(at: middle), area: 0, point: middle)
      return HitAnswer(point: cover.point, hit: cover.hit, scrolled: area.scrolled)
    }
  }

  /// Whether a finger could scroll a point of a target out from under what covers it now.
  func scrollingFrees(_ point: Vector, of target: Int) -> Bool {
    guard let local = model.scene.convert(point, into: target) else { return false }
    return (Self.viewportFractions + [0.02, 0.98]).contains { fraction in
      let positions = model.positions(showing: local, of: target, at: Vector(fraction, fraction))
      guard !positions.isEmpty else { return false }
      return model.scrolled(to: positions) {
        let moved = model.scene.toScreen(from: target).apply(to: local)
        return model.keepsArea(of: target, hit: model.hit(at: moved), at: moved)
      }
    }
  }

  // MARK: Scrolling

  /// No scrolling helps a target that is switched off.
  private func isSkipped(_ target: Int) -> Bool {
    !model.isCustom && model.firstSkipped(onPathTo: target) != nil
  }

  /// Whether a plain rectangle that does not scroll with a target lies over all that its scroll views show, as a modal does.
  private func isShutOut(_ target: Int, _ area: HitArea) -> Bool {
    guard !area.isReachable, !model.isCustom, !model.hasForwards, let hit = area.covers.first?.hit,
      let outermost = model.scrollViews(above: target).last, !model.node(outermost).overflows
    else { return false }
    let scene = model.scene
    let frame = scene.screenFrame(of: outermost)
    let branch = scene.branch(to: hit, awayFrom: target)
    guard let cover = branch.first, !scene.subtree(of: outermost).contains(cover), scene.isInFront(cover, of: target)
    else { return false }
    let node = model.node(cover)
    return node.isRectangle && node.routing == .normal && scene.views[cover].placement.transform.isIdentity
      && scene.toScreen(from: cover).boundingBox(of: node.box).contains(frame)
  }

  /// Whether all of a plain rectangle lies beyond the scroll view that holds it.
  private func isScrolledOutOfSight(_ target: Int) -> Bool {
    guard !model.isCustom, !model.hasForwards, model.node(target).isRectangle,
      !model.node(target).box.isEmpty
    else { return false }
    var box = model.node(target).box
    var view = target
    while let parent = model.scene.parent(of: view) {
      box = model.scene.views[view].placement.toParent.boundingBox(of: box)
      if model.scene.views[parent].role == .scroll {
        return box.area >= 1 && !model.node(parent).overflows && !box.touches(model.node(parent).box)
      }
      view = parent
    }
    return false
  }

  /// Nil if nothing above the target can scroll.
  private func bestReach(of target: Int, at fractions: [Double], from start: [ScrollPosition], toBeat: HitArea? = nil)
    -> HitArea?
  {
    let middle = model.scene.views[target].placement.bounds.middle
    var best = toBeat
    for fraction in fractions where best?.isWhole != true {
      let positions = model.positions(showing: middle, of: target, at: Vector(fraction, fraction))
      guard !positions.isEmpty else { break }
      let reach = model.scrolled(to: positions) { measureInPlace(target, scrolled: start + positions) }
      if best.map(reach.exceeds) ?? true { best = reach }
      if isShutOut(target, reach) { break }
    }
    return best
  }

  // MARK: Measuring

  /// The rectangle around a view's shape, in its own bounds.
  private func extent(of view: Int) -> Box {
    guard model.scene.views[view].shape == .children else { return model.node(view).box }
    var box = Box.nothing
    for child in model.scene.children(of: view) where model.node(child).skip == nil {
      box = box.union(model.walk.toParent(from: child).boundingBox(of: extent(of: child)))
    }
    return box
  }

  /// The part of the screen in which a tap might reach a target.
  private func areaToScan(for target: Int) -> Box {
    var area = Box.nothing
    for view in [target] + (forwarders[target] ?? []) {
      area = area.union(model.scene.toScreen(from: view).boundingBox(of: extent(of: view)))
    }
    return model.isCustom ? area.grown(by: Self.marginForCustomCode) : area
  }

  private func measureInPlace(_ target: Int, scrolled: [ScrollPosition]) -> HitArea {
    var reach = HitArea(scrolled: scrolled)
    var losses: [Int?: (area: Double, largest: Box)] = [:]
    let isContainer = model.scene.views[target].role != .control
    RegionScan(model).scan(areaToScan(for: target), focus: target, takesFocusWhole: isContainer) { piece, hit in
      let isInShape = model.shape(of: target, containsScreenPoint: piece.middle)
      if isInShape { reach.shapeArea += piece.area }
      if model.keepsArea(of: target, hit: hit, at: piece.middle) {
        reach.area += piece.area
      } else if isInShape {
        reach.lostArea += piece.area
        if let hit, isNestedControl(hit, in: target) { reach.nestedArea += piece.area }
        let loss = losses[hit] ?? (0, piece)
        losses[hit] = (loss.area + piece.area, piece.area > loss.largest.area ? piece : loss.largest)
      }
    }
    reach.covers = losses.map { hit, loss in HitArea.Cover(hit: hit, area: loss.area, point: loss.largest.middle) }
    reach.covers.sort { ($0.area, $0.hit ?? -1) > ($1.area, $1.hit ?? -1) }
    return reach
  }

  private func isNestedControl(_ hit: Int, in target: Int) -> Bool {
    model.scene.subtree(of: target).contains(hit) && model.scene.views[model.receivers[hit]].role == .control
  }
}

extension Scene {
  /// Whether a tap on a view is meant to do something. React Native's root only listens for the views inside it.
  func isTarget(_ index: Int) -> Bool {
    views[index].role == .tappable ? !views[index].kind.isReactNativeRoot : views[index].role.isTarget
  }

  /// Whether a view is a target that is neither hidden nor disabled, by its own flags or an ancestor's.
  func isActive(_ index: Int) -> Bool {
    isTarget(index) && nearest(from: index) { views[$0].isHidden || !views[$0].isEnabled } == nil
  }

  /// Every target that is neither hidden nor disabled, by its own flags or an ancestor's.
  package var activeTargets: [Int] {
    var targets: [Int] = []
    var index = 0
    while index < views.count {
      guard !views[index].isHidden, views[index].isEnabled else {
        index = subtree(of: index).upperBound
        continue
      }
      if isTarget(index) { targets.append(index) }
      index += 1
    }
    return targets
  }
}
