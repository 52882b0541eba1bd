/// The keys in the head of a JSON file. No parser reads it, since the head may stop anywhere.
struct JSONKeys {
  /// Of the outermost objects, which in a capture are its records.
  private var outer: Set<String> = []
  private var inner: Set<String> = []
  private var recordTypes: Set<String> = []
  private var hasWholeRecord: Bool = false

  init(_ text: Bytes) {
    let isArray = text.hasPrefix("[")
    var (rest, depth) = (text, 0)
    while let byte = rest.popFirst() {
      switch byte {
      case "{": depth += 1
      case "}": (depth, hasWholeRecord) = (depth - 1, hasWholeRecord || depth == 1)
      // In JSON Lines, a broken record does not hide the next.
      case "\n" where !isArray && rest.hasPrefix("{"): depth = 0
      case "\"":
        let word = Self.takeString(from: &rest)
        rest = rest.drop { " " ~= $0 }
        if rest.hasPrefix(":") { note(key: word.string, value: rest.dropFirst(), isOuter: depth == 1) }
      default: break
      }
    }
  }

  /// With sorted keys or a long scene, the head may end before a record's `type`.
  var showCapture: Bool {
    let hasViews =
      !inner.isDisjoint(with: ["frame", "bounds"]) && !inner.isDisjoint(with: ["class", "children", "id"])
    let isLongScene = hasViews && (!hasWholeRecord || recordTypes.contains("session"))
    return outer.contains("windows") && (recordTypes.contains("scene") || isLongScene)
      || recordTypes.contains("touch") && outer.isSuperset(of: ["x", "y"])
      || recordTypes.contains("session") && outer.contains("format")
  }

  /// In the `data.raw` wrapper, a summary of `entries` comes first, and may fill the head.
  var showAccessibilityTree: Bool {
    let all = outer.union(inner)
    let isWrapped = outer.contains("data")
    if isWrapped, inner.isSuperset(of: ["entries", "aliases", "frame", "role"]) { return true }
    let isElement = !outer.isDisjoint(with: ["AXFrame", "AXLabel", "frame", "children"])
    return (isElement || isWrapped && inner.contains("raw"))
      && !all.isDisjoint(with: ["AXFrame", "AXLabel", "AXUniqueId"])
  }

  private mutating func note(key: String, value: Bytes, isOuter: Bool) {
    if isOuter { outer.insert(key) } else { inner.insert(key) }
    var value = value.drop(while: \.isSpace)
    if isOuter, key == "type", value.popFirst() == UInt8(ascii: "\"") {
      recordTypes.insert(Self.takeString(from: &value).string)
    }
  }

  private static func takeString(from rest: inout Bytes) -> Bytes {
    var end = rest.startIndex
    while end < rest.endIndex, !("\"" ~= rest[end]), !rest[end].isLineBreak { end += "\\" ~= rest[end] ? 2 : 1 }
    let word = rest.prefix(end - rest.startIndex)
    rest = rest[word.endIndex...]
    if rest.hasPrefix("\"") { rest = rest.dropFirst() }
    return word
  }
}
