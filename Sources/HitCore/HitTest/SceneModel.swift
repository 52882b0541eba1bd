/// The model of one scene: it answers hit tests, and its views can be scrolled and dragged. It belongs to one thread.
///
/// ```swift
/// let model = implementation.model(of: scene)
/// model.hit(at: Vector(195, 765))  // The index of a view, or nil.
/// ```
package final class SceneModel {
  /// The positions, in their `RuleSet`, of the rules that matched a view.
  package let matchedRules: Set<Int>
  /// Read several times for every tap, where the run-time check for overlapping access would take longer than the work.
  @exclusivity(unchecked) package private(set) var walk: Walk
  package private(set) lazy var receivers = Receivers(scene)

  private let builtInRules: BuiltInRules
  private let engine: (any HitTestEngine)?
  /// Cheaper to read, once for every tap, than `engine` itself.
  private let hasEngine: Bool
  /// The engine's view of the scene, kept for as long as nothing moves.
  private var prepared: (any PreparedHitTest)??
  /// Valid only while every view is where it was captured.
  @exclusivity(unchecked) private var index: ScreenIndex?
  @exclusivity(unchecked) private var hasMoved: Bool = false
  package private(set) lazy var hasForwards: Bool = walk.nodes.contains(where: \.forwards)
  private lazy var hasViewsWithBuiltInRules: Bool = scene.views.indices.contains { view in
    scene.views[view].kind.isReactNative || builtInRules.letsTapsThrough(view, in: scene)
  }
  private var contentBoxes: [Int: Box] = [:]
  /// By scroll view, worked out before it is first scrolled.
  private var pinnedViews: [Int: PinnedViews] = [:]

  init(_ scene: consuming Scene, engine: (any HitTestEngine)?, matchedRules: Set<Int>, builtInRules: BuiltInRules) {
    walk = Walk(scene)
    self.engine = engine
    hasEngine = engine != nil
    self.matchedRules = matchedRules
    self.builtInRules = builtInRules
  }

  /// With rules applied, as it stands now.
  package var scene: Scene { _read { yield walk.scene } }

  /// Whether code other than the declared hit test answers for this scene.
  package var isCustom: Bool { hasEngine && custom != nil }

  private var custom: (any PreparedHitTest)? {
    guard let engine else { return nil }
    if prepared == nil { prepared = .some(engine.prepare(scene)) }
    return prepared ?? nil
  }

  // These three are the walk's, which a caller in another module would have to copy first.
  package func node(_ view: Int) -> Walk.Node { walk.nodes[view] }
  package var hasElements: Bool { walk.hasElements }
  package func shape(of view: Int, containsScreenPoint point: Vector) -> Bool {
    walk.shape(of: view, containsScreenPoint: point)
  }

  package func hit(at point: Vector) -> Int? {
    if hasEngine, let custom { return walk.passingToElement(custom.hit(at: point), at: point) }
    if hasMoved { return walk.hit(at: point) }
    if index == nil { index = ScreenIndex(walk) }
    if let hit = index?.hit(at: point) { return walk.passingToElement(hit.view, at: point) }
    return walk.hit(at: point)
  }

  /// Whether the built-in rules explain why a hit that was computed at import is no longer the answer. They change with
  /// the tool, and with what a run learns, and neither is a change in the app.
  package func isOutdated(computed: Int?, at point: Vector) -> Bool {
    guard hasViewsWithBuiltInRules else { return false }
    let hit = hit(at: point)
    guard hit != computed else { return false }
    if let computed, builtInRules.letsTapsThrough(computed, in: scene) { return true }
    guard let hit else { return false }
    return scene.lineage(of: hit).dropLast().contains { view in
      scene.views[view].kind.isReactNative && !walk.shape(of: view, containsScreenPoint: point)
    }
  }

  package func steps(at point: Vector) -> [WalkStep] { custom?.steps(at: point) ?? walk.steps(at: point) }

  /// What a team's own code did to this point, where it departed from the declared hit test.
  package func customDecision(at point: Vector) -> String? {
    guard let engine, isCustom, hit(at: point) != walk.hit(at: point) else { return nil }
    let decisions = steps(at: point).compactMap { step in
      step.customCode.map { "at \(scene.title(of: step.view)), \($0)" }
    }
    return decisions.last ?? "the answer of \(engine.summary) departs from the declared hit test"
  }

  /// Whether a team's own code would have a view take a point on the screen.
  package func customCodeTakes(_ point: Vector, view: Int) -> Bool { custom?.wouldTake(point, view: view) ?? false }

  package func customType(of view: Int) -> String? { custom?.customType(of: view) }

  /// The view that, by declaration, hands this point to another.
  package func forwarder(at point: Vector) -> Int? {
    guard hasForwards else { return nil }
    return walk.steps(at: point).first(where: \.outcome.isForward)?.view
  }

  // MARK: Moving views

  /// Runs `body` with scroll views at other offsets, and puts them back.
  package func scrolled<Value>(to positions: [ScrollPosition], _ body: () -> Value) -> Value {
    guard !positions.isEmpty else { return body() }
    let earlierPositions = positions.map { position(of: $0.view) }
    let hadMoved = hasMoved
    let wasPrepared = prepared
    scroll(to: positions)
    defer {
      scroll(to: earlierPositions.reversed())
      hasMoved = hadMoved
      prepared = wasPrepared
    }
    return body()
  }

  package func scroll(to positions: [ScrollPosition]) {
    for position in positions where position.offset.isFinite {
      for (view, place) in pinned(in: position.view).positions(at: position.offset) { walk.move(view, to: place) }
      walk.scroll(position.view, to: position.offset)
      noteMovement()
    }
  }

  /// Whether a view moves with the content of a scroll view: it is inside it, and in no pinned header or footer.
  package func scrolls(_ view: Int, with scrollView: Int) -> Bool {
    scene.subtree(of: scrollView).contains(view)
      && !pinned(in: scrollView).views.contains { scene.subtree(of: $0).contains(view) }
  }

  private func pinned(in scrollView: Int) -> PinnedViews {
    let pinned = pinnedViews[scrollView] ?? PinnedViews(in: scrollView, of: scene)
    pinnedViews[scrollView] = pinned
    return pinned
  }

  package func position(of scrollView: Int) -> ScrollPosition {
    ScrollPosition(view: scrollView, offset: scene.views[scrollView].placement.offset)
  }

  /// Moves a view as far as a finger went on the screen, but holds it within its parent's bounds.
  package func drag(_ view: Int, from start: Vector, to end: Vector) {
    var distance = end - start
    if let parent = scene.parent(of: view) {
      guard let from = scene.convert(start, into: parent), let to = scene.convert(end, into: parent) else { return }
      let frame = scene.views[view].placement.frame
      let room = scene.views[parent].placement.bounds
      for axis in Axis.allCases {
        let least = room.min[axis] - frame.min[axis]
        let most = room.max[axis] - frame.max[axis]
        distance[axis] = least <= most ? min(max((to - from)[axis], least), most) : 0
      }
    }
    let moved = scene.views[view].placement.position.moved(by: distance)
    guard (scene.views[view].placement.origin + distance).isFinite else { return }
    walk.move(view, to: moved)
    noteMovement()
  }

  private func noteMovement() {
    hasMoved = true
    prepared = nil
  }

  // MARK: How far a view scrolls

  /// The scroll views above a view, innermost first.
  package func scrollViews(above view: Int) -> [Int] {
    var scrollViews: [Int] = []
    var current = view
    while let parent = scene.parent(of: current) {
      if scene.views[parent].role == .scroll { scrollViews.append(parent) }
      current = parent
    }
    return scrollViews
  }

  /// The offsets that a finger can reach along `axis`: nil if the content fits or scrolling is switched off, and
  /// unbounded if the insets are unknown.
  package func scrollRange(of view: Int, along axis: Axis) -> ClosedRange<Double>? {
    guard scene.views[view].isScrollEnabled else { return nil }
    let inset = scene.views[view].contentInset
    let content = contentBox(of: view)
    let padded = inset.map {
      content.inset(by: Insets(top: -$0.top, left: -$0.left, bottom: -$0.bottom, right: -$0.right))
    }
    let room = padded ?? content
    let least = room.min[axis]
    let most = room.max[axis] - scene.views[view].placement.size[axis]
    // Dumps round sizes to six digits, which must not make a view scroll.
    guard most - least > 0.01 else { return nil }
    return padded == nil ? -Double.infinity...Double.infinity : least...most
  }

  /// The offset nearest to `wanted` that a finger can reach.
  package func reachableOffset(_ wanted: Double, of view: Int, along axis: Axis) -> Double {
    scrollRange(of: view, along: axis).map { min(max(wanted, $0.lowerBound), $0.upperBound) }
      ?? position(of: view).offset[axis]
  }

  private func contentBox(of view: Int) -> Box {
    if let size = scene.views[view].contentSize { return Box(min: .zero, max: size) }
    if let known = contentBoxes[view] { return known }
    let frames = scene.children(of: view).map { scene.views[$0].placement.frame }
    let box = frames.reduce(Box(min: .zero, max: .zero)) { $0.union($1) }
    contentBoxes[view] = box
    return box
  }
}

/// A scroll view at an offset.
package struct ScrollPosition: Hashable, Sendable {
  package let view: Int
  package var offset: Vector

  package init(view: Int, offset: Vector) {
    self.view = view
    self.offset = offset
  }
}
