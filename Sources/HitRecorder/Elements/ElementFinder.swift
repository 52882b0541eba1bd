import HitCore

/// Finds the elements of opaque views, while a snapshot visits its views in pre-order.
///
/// An element belongs to the nearest opaque view. One inside a scroll view belongs to that scroll view's content,
/// which becomes opaque too, so that it scrolls as any control does.
@MainActor
struct ElementFinder<Toolkit: ViewToolkit> {
  /// The view that is to be the parent of the elements below some point of the walk.
  private struct Holder {
    let node: Toolkit.Node
    let bounds: Box
  }

  private let tree: any AccessibilityTree
  /// By their holder, until it is visited.
  private var found: [ObjectIdentifier: [Element]] = [:]

  /// A container may make up its children as it is asked, without end.
  private static var mostObjects: Int { 20_000 }

  init?() {
    guard let tree = Toolkit.accessibility else { return nil }
    self.tree = tree
  }

  /// The elements that are the children of a view, in reading order.
  mutating func elements(of node: Toolkit.Node, recordedAs view: View) -> [Element] {
    if view.role == .opaque { walk(from: Holder(node: node, bounds: view.placement.bounds)) }
    guard !found.isEmpty else { return [] }
    return found.removeValue(forKey: ObjectIdentifier(node)) ?? []
  }

  private mutating func walk(from root: Holder) {
    // It keeps the objects alive, as one that was freed would lend its identity to the next.
    var seen: [ObjectIdentifier: AnyObject] = [ObjectIdentifier(root.node): root.node]
    var waiting = children(of: root.node).reversed().map { (object: $0, holder: root) }

    while seen.count < Self.mostObjects, let (object, outerHolder) = waiting.popLast() {
      guard seen.updateValue(object, forKey: ObjectIdentifier(object)) == nil else { continue }
      var holder = outerHolder
      if let node = object as? Toolkit.Node {
        let view = Toolkit.view(for: node)
        guard Self.mayHoldElements(view), !tree.isElement(node) else { continue }
        if view.role == .scroll, let content = content(of: node) { holder = content }
      } else if tree.isElement(object) {
        if let element = Element(object, in: holder.node, bounds: holder.bounds, tree: tree) {
          found[ObjectIdentifier(holder.node), default: []].append(element)
        }
        continue
      }
      waiting += children(of: object).reversed().map { (object: $0, holder: holder) }
    }
  }

  /// Another opaque view lists its own. What a target or a bar lists stands for views, which the snapshot has already.
  private static func mayHoldElements(_ view: View) -> Bool {
    guard !view.isHidden, view.alpha > 0 else { return false }
    return view.role != .opaque && view.role != .control && view.role != .cell && !view.kind.isBar
  }

  /// Its list of elements; else those that it counts; else its subviews.
  private func children(of object: AnyObject) -> [AnyObject] {
    if let listed = tree.elements(of: object), !listed.isEmpty { return listed }
    let count = tree.elementCount(of: object)
    if (1..<Self.mostObjects).contains(count) {
      return (0..<count).compactMap { tree.element(at: $0, of: object) }
    }
    guard let node = object as? Toolkit.Node else { return [] }
    return Toolkit.subviews(of: node)
  }

  /// SwiftUI draws all that a scroll view holds in one subview. Its indicators are smaller, and from iOS 26 a view that only
  /// lets touches through may be larger.
  private func content(of scrollView: Toolkit.Node) -> Holder? {
    let views = Toolkit.subviews(of: scrollView).map { (node: $0, view: Toolkit.view(for: $0)) }
    let candidates = views.filter { $0.view.role == .plain && $0.view.skip == nil }
    let content =
      candidates.first { $0.view.kind.name.contains("PlatformGroupContainer") }
      ?? candidates.max { $0.view.placement.bounds.area < $1.view.placement.bounds.area }
    return content.map { Holder(node: $0.node, bounds: $0.view.placement.bounds) }
  }
}
