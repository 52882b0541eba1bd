import Foundation
import HitCore

/// A snapshot, with the live views that it was taken from.
@MainActor
final class LiveTree<Toolkit: ViewToolkit> {
  private(set) var snapshot = Snapshot()
  private(set) var outletCache = OutletCache()
  /// By index in the snapshot. An element has its parent's.
  private var nodes: [Toolkit.Node] = []
  private var elementFinder: ElementFinder<Toolkit>?
  private lazy var indices = [ObjectIdentifier: Int](
    zip(nodes.lazy.map(ObjectIdentifier.init), nodes.indices), uniquingKeysWith: { first, _ in first })

  private let recordsText: Bool
  // Asking the set of techniques for every view would take a tenth of the time.
  private let readsRecognizers: Bool
  private let readsActions: Bool
  /// The views and controllers whose properties may name views, with the index of each one's view.
  private var owners: [(object: AnyObject, view: Int)] = []

  /// A label only has to tell a view from its neighbours.
  private static var longestLabel: Int { 200 }
  /// Room for most screens, since views are large and an array that grows copies them.
  private static var usualViewCount: Int { 1000 }

  /// How much of a view may be recorded. A view inherits it, and can only lower it.
  private enum Disclosure {
    case everything, noText, structureOnly
  }

  /// Copies the views without recursion, since the main thread's stack is the app's to spend.
  init(windows: [Toolkit.Node], recordsText: Bool, observes: Set<Technique>, outlets: OutletCache = OutletCache()) {
    self.recordsText = recordsText
    readsRecognizers = observes.contains(.recognizers)
    readsActions = observes.contains(.actions)
    // A tap may change nothing but a label.
    let readsText = recordsText || observes.contains(.outcomes)
    if observes.contains(.elements) { elementFinder = ElementFinder() }
    snapshot.views.reserveCapacity(Self.usualViewCount)
    var waiting: [(node: Toolkit.Node, parent: Int32, disclosure: Disclosure)] = []
    for window in windows.reversed() {
      waiting.append((window, Snapshot.noParent, readsText ? .everything : .noText))
    }
    while let (node, parent, inherited) = waiting.popLast() {
      let index = Int32(clamping: nodes.count)
      let disclosure = add(node, parent: parent, inheriting: inherited)
      addElements(of: Int(index), disclosure: disclosure)
      for subview in Toolkit.subviews(of: node).reversed() {
        waiting.append((subview, index, disclosure))
      }
    }
    nameOutlets(reusing: outlets)
  }

  /// Copies one view, and returns what its subviews inherit.
  private func add(_ node: Toolkit.Node, parent: Int32, inheriting inherited: Disclosure) -> Disclosure {
    let index = nodes.count
    var view = Toolkit.view(for: node)
    var disclosure = inherited

    if let traits = Toolkit.traits(of: node) {
      traits.apply(to: &view)
      if inherited != .structureOnly {
        snapshot.sceneNames[index] = traits.sceneName
        if traits.isPrivate {
          snapshot.privateViews.append(index)
          disclosure = .structureOnly
        }
      }
    }
    if parent == Snapshot.noParent, view.kind.isKeyboardWindow { disclosure = .structureOnly }

    if view.identifier != nil, !recordsText || disclosure != .everything, view.kind.hasTitleAsIdentifier {
      view.identifier = nil
    }
    if disclosure == .structureOnly {
      view.key = nil
      view.state = [:]
      view.outlet = nil
    } else {
      readHandlers(of: node, into: &view)
      if OutletReader.isOn { noteOwners(of: node, at: index, isRootView: view.controller != nil) }
    }
    if disclosure == .everything, let text = Toolkit.text(of: node) {
      switch text {
      case .plain(let text): note(text, of: &view, at: index)
      case .secret: disclosure = .noText
      }
    }

    snapshot.views.append(view)
    snapshot.parents.append(parent)
    snapshot.identities.append(ObjectIdentifier(node))
    nodes.append(node)
    if readsRecognizers, Toolkit.mayVetoRecognizers(node) { snapshot.doubtRecognizers(from: index) }
    return disclosure
  }

  /// Text that is not to be recorded leaves only a hash.
  private func note(_ text: String, of view: inout View, at index: Int) {
    if recordsText {
      view.label = text.isEmpty ? nil : String(text.prefix(Self.longestLabel))
    } else {
      snapshot.textHashes[index] = text.hashValue
    }
  }

  /// Adds what would act on a touch, as far as the session observes it.
  private func readHandlers(of node: Toolkit.Node, into view: inout View) {
    if readsRecognizers {
      view.recognizers = Toolkit.recognizers(of: node)
      view.isSelectable = view.role == .cell && Toolkit.isSelectable(node)
    }
    if readsActions, view.role == .control { view.actions = Toolkit.actions(of: node) }
  }

  private func noteOwners(of node: Toolkit.Node, at index: Int, isRootView: Bool) {
    if isRootView, let controller = Toolkit.controller(of: node) { owners.append((controller, index)) }
    if Toolkit.isApps(type(of: node)) { owners.append((node, index)) }
  }

  /// Later names replace earlier ones, so a view keeps the first property of the nearest owner above it.
  private func nameOutlets(reusing earlier: OutletCache) {
    for (owner, ownersView) in owners {
      let entry = outlets(of: owner, at: ownersView, earlier: earlier.entries[ObjectIdentifier(owner)])
      outletCache.entries[ObjectIdentifier(owner)] = entry
      for (name, distance) in entry.outlets.reversed() where !snapshot.isPrivate(ownersView + distance) {
        snapshot.views[ownersView + distance].outlet = name
      }
    }
  }

  private func outlets(of owner: AnyObject, at ownersView: Int, earlier: OutletCache.Entry?) -> OutletCache.Entry {
    let ownerClass = ObjectIdentifier(type(of: owner))
    let subtree = snapshot.subtree(of: ownersView)
    let views = snapshot.identities[subtree]
    if let earlier, earlier.ownerClass == ownerClass, earlier.views.elementsEqual(views) { return earlier }

    var outlets: [OutletCache.Outlet] = []
    for (name, node) in OutletReader.outlets(of: owner, in: Toolkit.self) {
      guard let index = indices[ObjectIdentifier(node)], subtree.contains(index) else { continue }
      outlets.append((name, index - ownersView))
    }
    return OutletCache.Entry(ownerClass: ownerClass, views: Array(views), outlets: outlets)
  }

  /// Copies the elements of the view that was added last, which come before its subviews.
  private func addElements(of holder: Int, disclosure: Disclosure) {
    guard let elements = elementFinder?.elements(of: nodes[holder], recordedAs: snapshot.views[holder]) else { return }
    for element in elements {
      if snapshot.views[holder].role != .opaque { snapshot.views[holder].declaredRole = .opaque }
      var view = element.view
      if disclosure == .everything, let label = element.label { note(label, of: &view, at: nodes.count) }
      snapshot.views.append(view)
      snapshot.parents.append(Int32(clamping: holder))
      snapshot.identities.append(snapshot.identities[holder])
      nodes.append(nodes[holder])
    }
  }

  func node(at index: Int) -> Toolkit.Node { nodes[index] }

  /// A view that was not there at the snapshot counts as its nearest ancestor that was.
  func index(of node: Toolkit.Node) -> Int? {
    var current: Toolkit.Node? = node
    while let candidate = current {
      if let index = indices[ObjectIdentifier(candidate)] { return index }
      current = Toolkit.superview(of: candidate)
    }
    return nil
  }

  /// The real hit test, at a point in that window's bounds.
  func hit(at point: Vector, inWindow window: Int) -> Int? {
    guard let hit = Toolkit.hitTest(CGPoint(point), in: nodes[window]) else { return nil }
    return index(of: hit)
  }
}
