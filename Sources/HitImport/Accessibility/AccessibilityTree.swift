import HitCore

/// Makes a scene of a tree whose order is not z-order: containers let taps through, and smaller is in front.
struct AccessibilityTree {
  private var nodes: [AccessibilityNode]
  private var children: [[Int]]
  private var roots: [Int] = []

  init(_ outline: Outline<AccessibilityNode>) {
    nodes = outline.items
    children = Array(repeating: [], count: nodes.count)
    for (index, parent) in outline.parents.enumerated() {
      if parent < 0 { roots.append(index) } else { children[Int(parent)].append(index) }
    }
    completeFromChildren()
    convertPixels()
  }

  func reading(warnings: [Problem] = []) throws(Problem) -> Reading {
    guard nodes.contains(where: { $0.frame != nil }) else {
      throw Problem("no element here has a frame; save the whole tree while the app is on screen", line: 1)
    }
    var (outline, classes) = (Outline<View>(), ViewClassCache())
    var waiting = frontToBack(roots).map { (index: $0, depth: 0, origin: Vector.zero, isInTarget: false) }
    while let (index, depth, parentOrigin, isInTarget) = waiting.popLast() {
      let (node, kind) = (nodes[index], nodes[index].kind)
      let frame = node.frame ?? Box(origin: parentOrigin, size: .zero)
      let placement = Placement(frameOrigin: frame.min - parentOrigin, size: frame.size)
      let isTarget = kind == .control || kind == .cell
      var view = View(kind: classes.named(node.type), placement: placement)
      (view.identifier, view.label, view.declaredRole) = (node.identifier, node.label, node.role)
      (view.isHidden, view.isEnabled, view.overflows) = (!node.isVisible, node.isEnabled, true)
      view.routing = isTarget || (kind == .content && !isInTarget) ? .normal : .passThrough
      try outline.add(view, indent: depth, line: nil)
      waiting += frontToBack(children[index]).map { ($0, depth + 1, frame.min, isInTarget || isTarget) }
    }
    return Reading(source: .accessibility, parts: [Reading.Part(scene: try outline.scene())], warnings: warnings)
  }

  /// Of two that are equally large, a control is in front, else the later one.
  private func frontToBack(_ siblings: [Int]) -> [Int] {
    siblings.map { (nodes[$0].frame?.area ?? 0, nodes[$0].kind == .control ? 0 : 1, -$0) }.sorted(by: <).map { -$0.2 }
  }

  /// An application has no frame of its own, and Appium calls a container invisible whose children are in sight.
  private mutating func completeFromChildren() {
    for index in nodes.indices.reversed() {
      if children[index].contains(where: { nodes[$0].isVisible }) { nodes[index].isVisible = true }
      guard nodes[index].frame == nil else { continue }
      let extent = children[index].compactMap { nodes[$0].frame }.reduce(Box.nothing) { $0.union($1) }
      if extent.isFinite { nodes[index].frame = extent }
    }
  }

  /// Some system windows give their size in pixels.
  private mutating func convertPixels() {
    guard let screen = nodes.first?.frame, nodes.first?.type == "Application" else { return }
    let inPixels = [2, 3].map { Box(origin: screen.min, size: screen.size * $0) }
    for index in nodes.indices where nodes[index].frame.map(inPixels.contains) == true { nodes[index].frame = screen }
  }
}
