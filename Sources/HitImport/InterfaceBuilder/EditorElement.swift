import HitCore

/// Interface Builder's vocabulary.
extension Element {
  private static let lists: Set<String> = ["subviews", "cells", "prototypes"]
  private static let barKeys: Set<String> = ["titleView", "customView"]
  private static let childKeys: Set<String> = barKeys.union([
    "contentView", "tableHeaderView", "tableFooterView", "sectionHeaderView", "sectionFooterView",
  ])
  /// They stand between a view and its subviews, and are no views themselves.
  private static let holders: Set<String> = lists.union([
    "sections", "tableViewSection", "items", "navigationItem", "barButtonItem", "leftBarButtonItems",
    "rightBarButtonItems",
  ])
  /// Every other tag is its class without the "UI".
  private static let irregularClasses: [String: String] = [
    "containerView": "UIView", "collectionViewCellContentView": "UIView", "wkWebView": "WKWebView",
    "mapView": "MKMapView", "glkView": "GLKView", "mtkView": "MTKView", "sceneKitView": "SCNView", "skView": "SKView",
    "arscnView": "ARSCNView", "arskView": "ARSKView", "arView": "ARView",
  ]

  var key: String? { self["key"] }
  var uiKitClass: String { Self.irregularClasses[tag] ?? "UI" + tag.prefix(1).uppercased() + tag.dropFirst() }
  var isBarContent: Bool { key.map(Self.barKeys.contains) == true && tag != "nil" }
  var isFooter: Bool { key == "tableFooterView" || key == "sectionFooterView" }
  var isHeader: Bool { key == "tableHeaderView" || key == "sectionHeaderView" }
  var isCell: Bool { tag == "tableViewCell" || tag == "collectionViewCell" }

  /// Whether an element directly under `<objects>` is a view, and not a controller, a recogniser or a placeholder.
  var isTopLevelView: Bool { tag == "view" || tag.hasSuffix("View") || isCell || child(key: "frame") != nil }

  func child(key: String) -> Element? { children.first { $0.key == key } }

  /// Back to front, without those that are not installed.
  var subviews: [Element] {
    let uninstalled = excluded("subviews")
    var found: [Element] = []
    walk { element, parent in
      guard let parent else { return true }
      let isView = Self.lists.contains(parent.tag) || element.key.map(Self.childKeys.contains) == true
      if isView, element.tag != "nil", element["id"].map(uninstalled.contains) != true { found.append(element) }
      return !isView && Self.holders.contains(element.tag)
    }
    return found
  }

  /// The ids of the subviews or constraints that only some size classes install.
  func excluded(_ kind: String) -> Set<String> {
    let masks = children("variation").filter { $0.key == "default" }.compactMap { $0.child(key: kind) }
    return Set(masks.flatMap { $0.children("exclude") }.compactMap { $0["reference"] })
  }

  func connections(_ tag: String, property: String) -> [Element] {
    children("connections").flatMap { $0.children(tag) }.filter { $0["property"] == property }
  }

  /// `fixedFrame` marks a view that has no constraints, and keeps the frame it was drawn with.
  var isUnderAutoLayout: Bool {
    self["translatesAutoresizingMaskIntoConstraints"] == "NO" && self["fixedFrame"] != "YES"
  }

  var isDoubtedByXcode: Bool {
    ([self] + children("variation")).contains { $0["misplaced"] == "YES" || $0["ambiguous"] == "YES" }
  }

  var identifier: String? {
    let runtime = children("userDefinedRuntimeAttributes").flatMap(\.children)
    return child(key: "accessibilityConfiguration")?.string("identifier")
      ?? runtime.first { $0["keyPath"] == "accessibilityIdentifier" }?.string("value")
  }

  var label: String? {
    child(key: "configuration")?.string("title") ?? child(key: "normal")?.string("title") ?? string("text")
      ?? child(key: "accessibilityConfiguration")?.string("label") ?? string("placeholder")
  }

  /// A long or multi-line string is a child instead of an attribute.
  private func string(_ name: String) -> String? { (self[name] ?? child(key: name)?.text)?.nonEmpty }

  func number(_ name: String) throws(Problem) -> Double? {
    guard let text = self[name] else { return nil }
    guard let value = Double(text), value.isFinite else {
      throw Problem("\(name) is \(text.quoted), which is not a finite number; correct it in Xcode", line: line)
    }
    return value
  }

  /// The view's own `<rect key="frame">`. Those in a `<variation>` belong to other size classes.
  func frame() throws(Problem) -> Placement? {
    guard let rect = child(key: "frame") else { return nil }
    let numbers = try [rect.number("x"), rect.number("y"), rect.number("width"), rect.number("height")]
    return Placement(frame: numbers.map { $0 ?? 0 })
  }
}
