import HitCore

/// Makes a scene of each root view of one storyboard or xib.
struct EditorSceneBuilder {
  /// A view that is yet to be added.
  private struct Pending {
    let item: PlacedElement
    let depth: Int
    /// Whether a view above it has no frame, so that its own place is unknown too.
    let isInLostView: Bool
  }

  private let constraints: ConstraintIndex
  private let wiring: Wiring
  private var classes = ViewClassCache()
  private var rootIDs: Set<String> = []
  private(set) var warnings = Warnings()

  init(for document: Element) {
    constraints = ConstraintIndex(document)
    wiring = Wiring(document)
  }

  mutating func scene(from root: EditorRoot) throws(Problem) -> Scene {
    try Self.claimID(of: root.element, in: &rootIDs)
    var ids: Set<String> = []
    var tree = FlatTree<View>()
    let placedRoot = PlacedElement(element: root.element, placement: try root.element.frame()?.atOrigin)
    var waiting = [Pending(item: placedRoot, depth: 0, isInLostView: false)]
    while let pending = waiting.popLast() {
      let element = pending.item.element
      try Self.claimID(of: element, in: &ids)
      var view = try view(for: pending.item)
      let isLost = pending.isInLostView || pending.item.placement == nil
      if isLost, !pending.isInLostView {
        warnings.add(
          "a view has no frame, so its place is unknown; open and save the file in Xcode", line: element.line)
      }
      view.editor = notes(on: pending.item, isLost: isLost)
      if pending.depth == 0, let controller = root.controller {
        view.controller = controller
        view.declaredRole = nil
      }
      try tree.add(view, indent: pending.depth, line: element.line)
      for subview in try Self.subviews(of: pending.item).reversed() {
        waiting.append(Pending(item: subview, depth: pending.depth + 1, isInLostView: isLost))
      }
    }
    return try tree.scene()
  }

  private static func claimID(of element: Element, in ids: inout Set<String>) throws(Problem) {
    guard let id = element["id"] else { return }
    guard ids.insert(id).inserted else {
      throw Problem("two views have the id \(id.quoted), as after a bad merge; remove one", line: element.line)
    }
  }

  private static func subviews(of parent: PlacedElement) throws(Problem) -> [PlacedElement] {
    var subviews: [PlacedElement] = []
    let leftOut = parent.element.subviewsLeftOutBySizeClass
    for element in parent.element.subviews {
      var placement = try element.frame()
      // A content view without a frame fills its parent.
      if placement == nil, element.key == "contentView" { placement = parent.placement?.atOrigin }
      let isLeftOut = element["id"].map(leftOut.contains) ?? false
      subviews.append(PlacedElement(element: element, placement: placement, isLeftOutBySizeClass: isLeftOut))
    }
    ListLayout.separate(&subviews)
    return subviews
  }

  private mutating func view(for item: PlacedElement) throws(Problem) -> View {
    let element = item.element
    let kind = kind(of: element)
    var view = View(kind: kind, placement: item.placement ?? .nowhere)
    view.id = element["id"]
    view.identifier = element.identifier
    view.label = element.label
    view.isHidden = element.isHidden
    view.isInteractive = element["userInteractionEnabled"] != "NO"
    // A label has `enabled` too, and it only dims the text.
    view.isEnabled = element["enabled"] != "NO" || kind.role != .control
    view.clips = element["clipsSubviews"] == "YES"
    view.isScrollEnabled = element["scrollEnabled"] != "NO"
    view.alpha = try element.number("alpha") ?? 1
    view.outlet = wiring.outlet(to: element)
    view.recognizers = wiring.recognizers(on: element)
    if kind.role == .plain { view.declaredRole = Self.role(ofPlain: element) }
    // Code may add handlers, so only a control that it has no outlet to is known to have none.
    let actions = element.selectors + element.segues
    if view.role == .control, !actions.isEmpty || view.outlet == nil { view.actions = actions }
    return view
  }

  /// The file names a custom class, and not what it inherits from.
  private static func role(ofPlain element: Element) -> Role? {
    if !element.selectors.isEmpty || element["customClass"]?.hasSuffix("Button") == true { return .control }
    return element.hasGestureRecognizer && element.tag != "window" ? .tappable : nil
  }

  private mutating func kind(of element: Element) -> ViewClass {
    guard let custom = element["customClass"]?.nonEmpty else { return classes.named(element.uiKitClass, base: nil) }
    return classes.named(custom, base: element.uiKitClass)
  }

  private func notes(on item: PlacedElement, isLost: Bool) -> EditorNotes {
    let element = item.element
    var notes = EditorNotes(line: element.line)
    if isLost {
      notes.frame = .unknown
    } else if element.isDoubtedByXcode || element.isFooter || element.isBarContent || wiring.isMovedByNeighbour(element)
    {
      // Xcode leaves a footer's frame stale, and a bar sizes its items anew with each release of iOS.
      notes.frame = .doubted
    }
    if element.isUnderAutoLayout { notes.constraints = constraints.digest(for: element["id"]) }
    notes.isHiddenBySizeClass = element.hasHiddenVariation || item.isLeftOutBySizeClass
    let sides = wiring.sidesSetByCode(of: element)
    notes.isSizedByCode = !sides.isEmpty
    notes.onlySideSetByCode = sides.count == 1 ? sides.first : nil
    return notes
  }
}

extension Placement {
  /// Of the same size, in the top left corner.
  fileprivate var atOrigin: Placement { Placement(frameOrigin: .zero, size: size) }
}
