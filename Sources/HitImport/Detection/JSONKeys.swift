/// The keys in the head of a JSON file, which tell whose file it is. The head may stop anywhere.
struct JSONKeys {
  /// Of the outermost objects, which in a capture are its records.
  private(set) var outer: Set<String> = []
  private var inner: Set<String> = []
  private var recordTypes: Set<String> = []
  private var hasWholeRecord: Bool = false
  /// The toolkit that Sentry's hierarchy is of.
  private(set) var renderingSystem: String?
  /// Whether an outer `value` is a string that holds XCUITest's elements.
  private var hasSourceAsValue: Bool = false
  /// As Maestro writes them: "[0,0][9,9]".
  private var hasBoundsAsText: Bool = false
  private let isList: Bool

  private static let recordTypeNames: [String] = ["session", "scene", "touch", "outcome"]

  init(_ text: Bytes) {
    isList = text.hasPrefix("[")
    var scanner = JSONScanner(text)
    var depth = 0
    while let token = scanner.next() {
      switch token {
      case .objectStart: depth += 1
      case .objectEnd:
        depth -= 1
        if depth == 0 { hasWholeRecord = true }
      // In JSON Lines, a broken record does not hide the next.
      case .lineFeed where !isList && scanner.rest.hasPrefix("{"): depth = 0
      case .string(let word):
        let following = scanner.rest.drop { $0 == .space }
        guard following.hasPrefix(":") else { continue }
        note(key: word.string, value: following.dropFirst(), isOuter: depth == 1)
        // A folder has thousands of captures, and nothing further on could make one anything else.
        if depth == 1, showSession || (recordTypes.contains("scene") && outer.contains("windows")) { return }
      case .lineFeed, .listStart, .listEnd: break
      }
    }
  }

  var showCapture: Bool { showScene || showTouch || showSession }

  /// Whether it was likely meant for a capture, whatever it lacks.
  var resembleCapture: Bool {
    recordTypes.contains(anyOf: Self.recordTypeNames) || outer.isSuperset(of: ["x", "y"])
      || (outer.contains("windows") && inner.contains(anyOf: ["frame", "bounds"]))
  }

  var showReport: Bool {
    outer.isSuperset(of: ["check", "findings"]) || outer.isSuperset(of: ["format", "findings"])
      || outer.isSuperset(of: ["check", "checkedWith"]) || outer.isSuperset(of: ["hit", "misses"])
      || outer.isSuperset(of: ["sessions", "scenes"])
  }

  var showSentry: Bool {
    guard !isList, outer.contains("windows"), inner.isSuperset(of: ["type", "width", "height"]) else { return false }
    return renderingSystem != nil || inner.isSuperset(of: ["visible", "alpha"])
  }

  var showMaestro: Bool { !isList && outer.isSuperset(of: ["attributes", "children"]) && hasBoundsAsText }

  /// Whether it is the list of commands that a flow of Maestro's leaves. One that failed has a tree.
  func showMaestroFlow(needingTree: Bool) -> Bool {
    isList && outer.isSuperset(of: ["command", "metadata"]) && (!needingTree || inner.contains("hierarchyRoot"))
  }

  var showWebDriverAgent: Bool {
    guard !isList, outer.contains(anyOf: ["value", "tree", "children", "rect"]) else { return false }
    let all = outer.union(inner)
    let hasElements = all.contains("type") && all.contains(anyOf: ["rect", "frame"])
    return hasSourceAsValue
      || (hasElements && (all.contains("rawIdentifier") || all.isSuperset(of: ["isEnabled", "isVisible"])))
  }

  func hasOuter(anyOf keys: [String]) -> Bool { outer.contains(anyOf: keys) }

  var showAccessibilityTree: Bool {
    let isWrapped = outer.contains("data")
    // In the `data.raw` wrapper, a summary of `entries` comes first, and may fill the head.
    if isWrapped, inner.isSuperset(of: ["entries", "aliases", "frame", "role"]) { return true }
    let isElement = outer.contains(anyOf: ["AXFrame", "AXLabel", "frame", "children"])
    let wrapsElements = isWrapped && inner.contains("raw")
    guard isElement || wrapsElements else { return false }
    return outer.union(inner).contains(anyOf: ["AXFrame", "AXLabel", "AXUniqueId"])
  }

  private var showScene: Bool {
    guard outer.contains("windows") else { return false }
    if recordTypes.contains("scene") { return true }
    // With sorted keys or a long scene, the head may end before the record's `type`.
    let hasViews = inner.contains(anyOf: ["frame", "bounds"]) && inner.contains(anyOf: ["class", "children", "id"])
    return hasViews && (!hasWholeRecord || recordTypes.contains("session"))
  }

  private var showTouch: Bool { recordTypes.contains("touch") && outer.isSuperset(of: ["x", "y"]) }
  private var showSession: Bool { recordTypes.contains("session") && outer.contains("format") }

  /// `value` runs on to the end of the text.
  private mutating func note(key: String, value: Bytes, isOuter: Bool) {
    guard isOuter else {
      inner.insert(key)
      if key == "bounds", value.drop(while: \.isSpace).hasPrefix("\"[") { hasBoundsAsText = true }
      return
    }
    outer.insert(key)
    guard ["type", "rendering_system", "value"].contains(key) else { return }
    var scanner = JSONScanner(value.drop(while: \.isSpace))
    guard scanner.rest.first == .quote, case .string(let text) = scanner.next() else { return }
    switch key {
    case "type": recordTypes.insert(text.string)
    case "rendering_system": renderingSystem = text.trimmed.string.nonEmpty
    default: hasSourceAsValue = text.includes("<" + AppiumReader.tagPrefix) || text.includes(XCUITestReader.heading)
    }
  }
}

extension Set<String> {
  fileprivate func contains(anyOf keys: [String]) -> Bool { !isDisjoint(with: keys) }
}
