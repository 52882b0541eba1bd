import Foundation
import HitCore

/// Reads what `maestro hierarchy` prints for an iOS app, or the tree that a failed flow leaves among its commands.
package enum MaestroReader {
  /// Maestro gives no types.
  private static let elementType: String = "Element"
  private static let tallestStatusBar: Double = 70
  private static let narrowestScreen: Double = 320

  package static func read(_ data: Data) throws(Problem) -> Reading {
    guard let root = try MaestroFile(file: data, advice: "save what Maestro wrote unedited").root else {
      throw Problem("no command of this flow failed, so it holds no tree; save the output of `maestro hierarchy`")
    }
    let statusItems = try statusBarItems(in: root)
    var tree = FlatTree<AccessibilityNode>()
    var screenArea: Double?
    // From the root down to the latest element: the label of the nearest target at or above each.
    var targetLabels: [String?] = []
    for (element, depth) in MaestroNode.inOrder([root]) {
      var node = AccessibilityNode(type: elementType, frame: try element.frame())
      node.identifier = element["resource-id"]
      node.label = element["accessibilityText"] ?? element["text"] ?? element["hintText"]
      // The root, and some that only group others, have an empty frame.
      if node.frame?.isEmpty == true, element.children?.isEmpty == false { node.frame = nil }
      screenArea = screenArea ?? node.frame?.area

      targetLabels.removeLast(targetLabels.count - depth)
      let targetLabel = targetLabels.last ?? nil
      if !statusItems.contains(element.attributes) {
        node.kind = kind(of: node, screenArea: screenArea ?? 0, inTargetLabelled: targetLabel)
      }
      node.isEnabled = node.kind != .tappable || element["enabled"] != "false"
      targetLabels.append(node.kind == .tappable ? node.label : targetLabel)
      try tree.add(node, indent: depth, line: nil)
    }
    var reading = try AccessibilityTree(tree).reading()
    reading.source = .untypedAccessibility
    return reading
  }

  /// Maestro lists the status bar after the app, and may list its items inside the app too. Their identifiers change with the signal.
  private static func statusBarItems(in root: MaestroNode) throws(Problem) -> Set<[String: String?]?> {
    var items: Set<[String: String?]?> = []
    for branch in (root.children ?? []).dropFirst() {
      let elements = MaestroNode.inOrder([branch]).map(\.node)
      var first: Box?
      for element in elements where first == nil {
        first = AccessibilityNode(type: elementType, frame: try element.frame()).frame.flatMap { $0.isEmpty ? nil : $0 }
      }
      if first.map(isStatusBar) == true { items.formUnion(elements.map(\.attributes)) }
    }
    return items
  }

  private static func isStatusBar(_ frame: Box) -> Bool {
    frame.min == .zero && frame.size.y <= tallestStatusBar && frame.size.x >= narrowestScreen
  }

  /// Whatever has a name may be meant for taps, unless it fills most of the screen or is the title of another.
  private static func kind(
    of node: AccessibilityNode, screenArea: Double, inTargetLabelled targetLabel: String?
  ) -> AccessibilityNode.Kind {
    guard let frame = node.frame, frame.area <= screenArea / 2, !node.isEdgeEffect else { return .container }
    let hasOwnLabel = node.label != nil && node.label != targetLabel
    return node.identifier != nil || hasOwnLabel ? .tappable : .container
  }
}

/// A tree, or a flow's list of commands.
private struct MaestroFile: Decodable {
  /// As much of a command as leads to its tree.
  private struct Command: Decodable {
    struct Metadata: Decodable {
      struct Failure: Decodable {
        let hierarchyRoot: MaestroNode?
      }
      let error: Failure?
    }
    let metadata: Metadata?
  }

  /// Nil for a flow in which nothing failed.
  let root: MaestroNode?

  init(from decoder: any Decoder) throws {
    let isList = (try? decoder.unkeyedContainer()) != nil
    root =
      try isList
      ? [Command](from: decoder).compactMap(\.metadata?.error?.hierarchyRoot).last : MaestroNode(from: decoder)
  }
}

/// One element. All its attributes are strings.
private struct MaestroNode: JSONNode {
  let attributes: [String: String?]?
  let children: [MaestroNode]?

  subscript(attribute: String) -> String? { attributes?[attribute]??.nonEmpty }

  /// `[x, y, width, height]`, from `[left,top][right,bottom]`.
  func frame() throws(Problem) -> [Double]? {
    guard let bounds = self["bounds"] else { return nil }
    let edges = try Bytes(bounds.utf8).numbers(4, named: "bounds", line: nil)
    return [edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]]
  }
}
