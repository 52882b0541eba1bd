/// The hit test over declared behaviour. This is the one statement of its rules: `explain` watches it, and every
/// faster path either agrees with it or hands the point to it.
package struct Walk {
  package private(set) var scene: Scene
  /// What the walk reads most, with nothing to retain or release.
  package private(set) var nodes: [Node] = []
  package let frontWindows: [Int]
  /// By the opaque view that lists them. They are no views, so the walk passes over them.
  private(set) var elements: [Int: [Int]] = [:]
  private var siblings: SiblingIndex?

  /// One view. Its children are a linked list from front to back, which ends in -1.
  package struct Node {
    var origin: Vector
    var offset: Vector
    /// The shape, or a rectangle around it.
    package var box: Box
    var lastChild: Int32 = -1
    var previousSibling: Int32 = -1
    package var childCount: Int32 = 0
    package let skip: Skip?
    package let routing: Routing
    package let isRectangle: Bool
    let isTransformed: Bool
    package let overflows: Bool
    package let forwards: Bool
    package let isElement: Bool

    @inline(__always)
    init(_ index: Int, in scene: Scene) {
      let placement = scene.views[index].placement
      let shape = scene.views[index].shape
      origin = placement.origin
      offset = placement.offset
      box = shape.box(in: placement)
      skip = scene.views[index].skip
      routing = scene.views[index].routing
      isRectangle = shape.isRectangle
      isTransformed = !placement.transform.isIdentity
      overflows = scene.views[index].letsChildrenOverflow
      forwards = !scene.views[index].forwards.isEmpty
      isElement = scene.views[index].isElement
    }
  }

  package init(_ scene: Scene) {
    self.scene = scene
    frontWindows = scene.windowsBackToFront.reversed()
    nodes.reserveCapacity(scene.views.count)
    var hasCrowd = false
    for index in scene.views.indices {
      nodes.append(Node(index, in: scene))
      guard let parent = scene.parent(of: index) else { continue }
      if nodes[index].isElement { elements[parent, default: []].append(index) }
      nodes[index].previousSibling = nodes[parent].lastChild
      nodes[parent].lastChild = Int32(index)
      nodes[parent].childCount += 1
      hasCrowd = hasCrowd || nodes[parent].childCount > SiblingIndex.crowd
    }
    if hasCrowd { siblings = SiblingIndex(scene) }
  }

  /// Only scroll views may change their offset.
  mutating func scroll(_ index: Int, to offset: Vector) { place(index) { $0.offset = offset } }

  mutating func move(_ index: Int, to position: Placement.Position) {
    place(index) { $0.position = position }
    siblings?.follow(index, in: scene)
  }

  private mutating func place(_ index: Int, _ change: (inout Placement) -> Void) {
    scene.update(index) { change(&$0.placement) }
    let moved = Node(index, in: scene)
    nodes[index].origin = moved.origin
    nodes[index].offset = moved.offset
    nodes[index].box = moved.box
  }

  package func hit(at point: Vector) -> Int? {
    var nobody = Unobserved()
    return passingToElement(hit(at: point, observer: &nobody), at: point)
  }

  package func steps(at point: Vector) -> [WalkStep] {
    var log = StepLog()
    let hit = hit(at: point, observer: &log)
    guard let element = passingToElement(hit, at: point), element != hit else { return log.steps }
    var steps = log.steps
    for position in steps.indices where steps[position].view == hit && steps[position].outcome == .answered {
      steps[position].outcome = .childAnswered
    }
    return steps + [WalkStep(view: element, point: scene.convert(point, into: element), outcome: .answered)]
  }

  private func hit(at point: Vector, observer: inout some WalkObserver) -> Int? {
    for window in frontWindows {
      if let hit = ask(window, point, screen: point, &observer) { return hit }
    }
    return nil
  }

  private func ask<Observer: WalkObserver>(
    _ index: Int, _ pointInParent: Vector, screen: Vector, _ observer: inout Observer
  ) -> Int? {
    if nodes[index].isElement { return nil }
    if let skip = nodes[index].skip {
      let step = observer.begin(index, nil)
      return observer.end(step, .skipped(skip), nil)
    }
    guard let point = convert(pointInParent, into: index) else { return nil }
    let step = observer.begin(index, point)

    let isInside = shape(of: index, contains: point)
    guard isInside || nodes[index].overflows else { return observer.end(step, .outside, nil) }

    if isInside, nodes[index].forwards, let target = forwardTarget(of: index, .inside, screen: screen) {
      return observer.end(step, .forwarded(to: target), target)
    }
    if nodes[index].routing != .selfOnly {
      let near = Observer.seesEveryView ? nil : Box(min: point, max: point)
      if let hit = firstChild(of: index, near: near, { ask($0, point, screen: screen, &observer) }) {
        return observer.end(step, .childAnswered, hit)
      }
    }
    guard isInside else { return observer.end(step, .outside, nil) }
    guard nodes[index].routing != .passThrough else { return observer.end(step, .passedThrough, nil) }
    if nodes[index].forwards, let target = forwardTarget(of: index, .itself, screen: screen) {
      return observer.end(step, .forwarded(to: target), target)
    }
    return observer.end(step, .answered, index)
  }

  /// Whether a view has so many children that it pays to look only at those near a point.
  package func isCrowded(_ index: Int) -> Bool { nodes[index].childCount > SiblingIndex.crowd }

  /// Asks the children, last to first, until one answers. Those that cannot reach `near` may be left out.
  @inline(__always)
  package func firstChild(of index: Int, near: Box?, _ answer: (Int) -> Int?) -> Int? {
    if isCrowded(index), let near, let siblings {
      return siblings.firstChild(of: index, touching: near, answer)
    }
    var child = Int(nodes[index].lastChild)
    while child >= 0 {
      if let hit = answer(child) { return hit }
      child = Int(nodes[child].previousSibling)
    }
    return nil
  }

  @inline(__always)
  private func convert(_ point: Vector, into index: Int) -> Vector? {
    nodes[index].isTransformed
      ? scene.views[index].placement.fromParent(point) : point - nodes[index].origin + nodes[index].offset
  }

  package func toParent(from index: Int) -> Affine {
    nodes[index].isTransformed
      ? scene.views[index].placement.toParent : Affine(translation: nodes[index].origin - nodes[index].offset)
  }

  @inline(__always)
  package func shape(of index: Int, contains point: Vector) -> Bool {
    nodes[index].isRectangle ? nodes[index].box.contains(point) : irregularShape(of: index, contains: point)
  }

  @inline(__always)
  package func shape(of index: Int, containsScreenPoint point: Vector) -> Bool {
    scene.convert(point, into: index).map { shape(of: index, contains: $0) } ?? false
  }

  private func irregularShape(of index: Int, contains point: Vector) -> Bool {
    guard case .children = scene.views[index].shape else {
      return scene.views[index].shape.contains(point, in: scene.views[index].placement)
    }
    let holder = firstChild(of: index, near: Box(min: point, max: point)) { child in
      guard nodes[child].skip == nil, let local = convert(point, into: child) else { return nil }
      return shape(of: child, contains: local) ? child : nil
    }
    return holder != nil
  }

  package func forwardTarget(of index: Int, _ condition: Forward.Condition, screen: Vector) -> Int? {
    scene.views[index].forwards.first {
      $0.condition == condition && (condition == .itself || shape(of: $0.target, containsScreenPoint: screen))
    }?.target
  }
}
