import Foundation
import HitCore

/// Reads the page source of Appium's XCUITest driver.
package enum AppiumReader {
  private static let tagPrefix: String = "XCUIElementType"

  package static func read(_ data: Data) throws(Problem) -> Reading {
    let root = try MarkupParser.root(of: data, elementsPerView: 1, levelsPerView: 1)
    var outline = Outline<AccessibilityNode>()
    var waiting = [(element: root, depth: 0)]
    while let (element, depth) = waiting.popLast() {
      if element.tag.hasPrefix(tagPrefix) { try outline.add(node(for: element), indent: depth, line: element.line) }
      waiting += element.children.reversed().map { ($0, depth + 1) }
    }
    guard !outline.items.isEmpty else {
      throw Problem("there is no \(tagPrefix) element; save the page source of an iOS app", line: root.line)
    }
    return try AccessibilityTree(outline).reading()
  }

  private static func node(for element: Element) throws(Problem) -> AccessibilityNode {
    var frame: [Double] = []
    for name in ["x", "y", "width", "height"] {
      guard let text = element[name]?.nonEmpty else { continue }
      guard let number = Double(text) else {
        throw Problem("\(name) is \(text.quoted), which is not a number; save the source again", line: element.line)
      }
      frame.append(number)
    }
    var node = AccessibilityNode(type: String(element.tag.dropFirst(tagPrefix.count)), frame: frame)
    node.label = element["label"]?.nonEmpty
    // Where there is no identifier, `name` repeats the label.
    node.identifier = element["name"] == node.label ? nil : element["name"]?.nonEmpty
    (node.isEnabled, node.isVisible) = (element["enabled"] != "false", element["visible"] != "false")
    return node
  }
}
