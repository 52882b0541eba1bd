import Foundation
import HitCore

/// Views as they were copied from the screen. Nothing is checked yet, since that can be done on another thread.
struct Snapshot: Sendable {
  var views: [View] = []
  var parents: [Int32] = []
  /// The outermost views that are marked private.
  var privateViews: [Int] = []
  var sceneNames: [Int: String] = [:]
}

/// A snapshot, with the live views that it was taken from.
@MainActor
final class LiveTree<Toolkit: ViewToolkit> {
  private(set) var snapshot: Snapshot = Snapshot()
  private var nodes: [Toolkit.Node] = []
  private lazy var indices: [ObjectIdentifier: Int] = Dictionary(
    zip(nodes.lazy.map(ObjectIdentifier.init), nodes.indices), uniquingKeysWith: { first, _ in first })

  /// A label only has to tell a view from its neighbours.
  private static var longestLabel: Int { 200 }

  /// How much of a view may be recorded. A view inherits it, and can only lower it.
  private enum Disclosure {
    case everything, noText, structureOnly
  }

  init(windows: [Toolkit.Node], recordsText: Bool) {
    var waiting: [(node: Toolkit.Node, parent: Int32, disclosure: Disclosure)] = []
    for window in windows.reversed() { waiting.append((window, -1, recordsText ? .everything : .noText)) }
    while let (node, parent, inherited) = waiting.popLast() {
      let index = Int32(clamping: nodes.count)
      let disclosure = add(node, parent: parent, inheriting: inherited)
      for subview in Toolkit.subviews(of: node).reversed() { waiting.append((subview, index, disclosure)) }
    }
  }

  private func add(_ node: Toolkit.Node, parent: Int32, inheriting inherited: Disclosure) -> Disclosure {
    var (view, disclosure) = (Toolkit.view(for: node), inherited)
    if let traits = Toolkit.traits(of: node) {
      traits.apply(to: &view)
      if inherited != .structureOnly {
        snapshot.sceneNames[nodes.count] = traits.sceneName
        if traits.isPrivate {
          snapshot.privateViews.append(nodes.count)
          disclosure = .structureOnly
        }
      }
    }
    if parent < 0, view.kind.isKeyboardWindow { disclosure = .structureOnly }
    switch disclosure {
    case .everything:
      switch Toolkit.text(of: node) {
      case .plain(let text): view.label = text.isEmpty ? nil : String(text.prefix(Self.longestLabel))
      case .secret: disclosure = .noText
      case nil: break
      }
    case .noText: break
    case .structureOnly: (view.key, view.state) = (nil, [:])
    }
    snapshot.views.append(view)
    snapshot.parents.append(parent)
    nodes.append(node)
    return disclosure
  }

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
    Toolkit.hitTest(CGPoint(point), in: nodes[window]).flatMap(index)
  }
}
