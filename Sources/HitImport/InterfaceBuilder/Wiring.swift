import HitCore

/// The connections of one storyboard or xib: what code can reach, and what handles a touch.
struct Wiring {
  /// By the id of what it leads to.
  private var outlets: [String: String] = [:]
  private var recognizers: [String: Element] = [:]
  /// By the id of a view: its sides that have a constraint to which an outlet leads.
  private var sidesSetByCode: [String: Set<EditorNotes.Side>] = [:]
  /// The ids of the views that a constraint ties to a neighbour which code moves or sizes.
  private var movedByNeighbour: Set<String> = []

  /// UIKit's own properties, which give the app's code no hold on a view.
  private static let stockOutlets: Set<String> = [
    "view", "contentView", "delegate", "dataSource", "gestureRecognizers",
  ]

  init(_ document: Element) {
    var constraints: [(element: Element, owner: String?)] = []
    document.walk { element, _ in
      if element.tag == "outlet" || element.tag == "outletCollection" { addOutlet(element) }
      let isRecognizer = element.tag == "gestureRecognizer" || element.tag.hasSuffix("GestureRecognizer")
      if isRecognizer, let id = element["id"] { recognizers[id] = element }
      constraints += element.installedConstraints.map { ($0, element["id"]) }
      return true
    }
    // By the id of a view: whether code moves or sizes it vertically, horizontally, or both.
    var moved: [String: Set<Bool>] = [:]
    for (constraint, owner) in constraints where outlet(to: constraint) != nil {
      let side = constraint["firstAttribute"].flatMap(EditorNotes.Side.init)
      if let side, let id = constraint["firstItem"] ?? owner { sidesSetByCode[id, default: []].insert(side) }
      let items =
        side == nil ? constraint.items.filter { $0 != owner } : [constraint["firstItem"] ?? owner].compactMap { $0 }
      for id in items { moved[id, default: []].insert(constraint.isVertical) }
    }
    for (constraint, owner) in constraints where constraint.items.count == 2 && !constraint.items.contains(owner ?? "")
    {
      for (id, neighbour) in zip(constraint.items, constraint.items.reversed())
      where moved[neighbour]?.contains(constraint.isVertical) == true {
        movedByNeighbour.insert(id)
      }
    }
  }

  /// The name of the property that holds it. Code finds a view by its tag just as well.
  func outlet(to element: Element) -> String? {
    element["id"].flatMap { outlets[$0] } ?? element["tag"].flatMap { $0 == "0" ? nil : "tag \($0)" }
  }

  func sidesSetByCode(of view: Element) -> Set<EditorNotes.Side> { view["id"].flatMap { sidesSetByCode[$0] } ?? [] }

  func isMovedByNeighbour(_ view: Element) -> Bool { view["id"].map(movedByNeighbour.contains) ?? false }

  func recognizers(on view: Element) -> [Recognizer] {
    let connections = view.connections("outletCollection", property: "gestureRecognizers")
    return connections.compactMap { $0["destination"].flatMap { recognizers[$0] } }.map(recognizer)
  }

  /// A view's own property names it better than a collection that holds it.
  private mutating func addOutlet(_ connection: Element) {
    guard let id = connection["destination"], let property = connection["property"]?.nonEmpty,
      !Self.stockOutlets.contains(property)
    else { return }
    if connection.tag == "outlet" || outlets[id] == nil { outlets[id] = property }
  }

  private func recognizer(_ element: Element) -> Recognizer {
    let hasDelegate = !element.connections("outlet", property: "delegate").isEmpty
    return Recognizer(
      kind: element.tag == "tapGestureRecognizer" ? .tap : .other,
      taps: max(element["numberOfTapsRequired"].flatMap { Int($0) } ?? 1, 1),
      touches: max(element["numberOfTouchesRequired"].flatMap { Int($0) } ?? 1, 1),
      isEnabled: element["enabled"] != "NO",
      cancels: element["cancelsTouchesInView"] != "NO",
      isConditional: hasDelegate || element["customClass"] != nil)
  }
}

/// A constraint.
extension Element {
  private static let verticalAttributes: [String] = [
    "top", "bottom", "height", "centerY", "baseline", "firstBaseline", "lastBaseline",
  ]

  fileprivate var items: [String] { [self["firstItem"], self["secondItem"]].compactMap { $0 } }
  fileprivate var isVertical: Bool {
    Self.verticalAttributes.contains { self["firstAttribute"]?.hasPrefix($0) == true }
  }
}
