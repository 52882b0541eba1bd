import HitCore

/// Interface Builder's vocabulary.
extension Element {
  /// Each of their children is a view.
  private static let lists: Set<String> = ["subviews", "cells", "prototypes"]
  /// The keys of the views that stand in a bar.
  private static let barKeys: Set<String> = ["titleView", "customView"]
  /// The keys of subviews that are in no list.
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
  var uiKitClass: String { Self.irregularClasses[tag] ?? "UI\(tag.prefix(1).uppercased())\(tag.dropFirst())" }
  /// `<nil key="…"/>` says that there is no such thing.
  var isNil: Bool { tag == "nil" }
  var isBarContent: Bool { hasKey(in: Self.barKeys) && !isNil }
  var isFooter: Bool { key == "tableFooterView" || key == "sectionFooterView" }
  var isHeader: Bool { key == "tableHeaderView" || key == "sectionHeaderView" }
  var isCell: Bool { tag == "tableViewCell" || tag == "collectionViewCell" }

  /// Whether an element directly under `<objects>` is a view, and not a controller, a recogniser or a placeholder.
  var isTopLevelView: Bool { tag == "view" || tag.hasSuffix("View") || isCell || child(key: "frame") != nil }

  func child(key: String) -> Element? { children.first { $0.key == key } }

  private func hasKey(in keys: Set<String>) -> Bool { key.map(keys.contains) ?? false }
  private func hasID(in ids: Set<String>) -> Bool { self["id"].map(ids.contains) ?? false }

  /// Back to front, without those that are not installed.
  var subviews: [Element] {
    let uninstalled = excluded("subviews")
    var found: [Element] = []
    walk { element, parent in
      guard let parent else { return true }
      let isView = Self.lists.contains(parent.tag) || element.hasKey(in: Self.childKeys)
      if isView, !element.isNil, !element.hasID(in: uninstalled) { found.append(element) }
      return !isView && Self.holders.contains(element.tag)
    }
    return found
  }

  /// Those that this element holds, without those that are not installed.
  var installedConstraints: [Element] {
    let constraints = children("constraints").flatMap(\.children)
    guard !constraints.isEmpty else { return [] }
    let uninstalled = excluded("constraints")
    return constraints.filter { !$0.hasID(in: uninstalled) }
  }

  /// The ids of the subviews or constraints that only some size classes install.
  private func excluded(_ kind: String) -> Set<String> {
    excluded(kind, by: children("variation").filter { $0.key == "default" })
  }

  private func excluded(_ kind: String, by variations: [Element]) -> Set<String> {
    let masks = variations.compactMap { $0.child(key: kind) }
    let exclusions = masks.flatMap { $0.children("exclude") }
    return Set(exclusions.compactMap { $0["reference"] })
  }

  func connections(_ tag: String, property: String) -> [Element] {
    let connections = children("connections").flatMap { $0.children(tag) }
    return connections.filter { $0["property"] == property }
  }

  var hasGestureRecognizer: Bool { !connections("outletCollection", property: "gestureRecognizers").isEmpty }

  /// The selectors of its action connections, each with its event if that is not the usual one: "pay: on touchDown". Only a
  /// control can have any.
  var selectors: [String] {
    let usual =
      tag == "button"
      ? ["touchUpInside", "primaryActionTriggered"] : ["touchUpInside", "primaryActionTriggered", "valueChanged"]
    return children("connections").flatMap { $0.children("action") }.compactMap { action in
      guard let event = action["eventType"], !usual.contains(event) else { return action["selector"] }
      return action["selector"].map { "\($0) on \(event)" }
    }
  }

  /// The segues that it sets off, by the screens to which they lead.
  var segues: [String] {
    let segues = children("connections").flatMap { $0.children("segue") }.filter { $0["kind"] != "embed" }
    return segues.map { "segue \($0["identifier"] ?? $0["destination"] ?? "")" }
  }

  /// Whether it is hidden in some size class, and not in all.
  var hasHiddenVariation: Bool {
    children("variation").contains { $0["hidden"].map { $0 != self["hidden"] ?? "NO" } ?? false }
  }

  /// The ids of the subviews that some size class leaves out.
  var subviewsLeftOutBySizeClass: Set<String> { excluded("subviews", by: children("variation")) }

  var isHidden: Bool {
    let isStoppedSpinner = self["hidesWhenStopped"] == "YES" && self["animating"] != "YES"
    return self["hidden"] == "YES" || isStoppedSpinner
  }

  /// `fixedFrame` marks a view that has no constraints, and keeps the frame it was drawn with.
  var isUnderAutoLayout: Bool {
    self["translatesAutoresizingMaskIntoConstraints"] == "NO" && self["fixedFrame"] != "YES"
  }

  /// Whether Xcode says, for any size class, that the frame is not what the constraints give.
  var isDoubtedByXcode: Bool {
    ([self] + children("variation")).contains { $0["misplaced"] == "YES" || $0["ambiguous"] == "YES" }
  }

  var identifier: String? {
    if let identifier = accessibility?.string("identifier") { return identifier }
    let runtimeAttributes = children("userDefinedRuntimeAttributes").flatMap(\.children)
    return runtimeAttributes.first { $0["keyPath"] == "accessibilityIdentifier" }?.string("value")
  }

  var label: String? {
    let title = child(key: "configuration")?.string("title") ?? child(key: "normal")?.string("title")
    if let shown = title ?? string("text") { return shown }
    return accessibility?.string("label") ?? string("placeholder")
  }

  private var accessibility: Element? { child(key: "accessibilityConfiguration") }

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
    var numbers: [Double] = []
    for name in ["x", "y", "width", "height"] {
      numbers.append(try rect.number(name) ?? 0)
    }
    return Placement(frame: numbers)
  }
}
