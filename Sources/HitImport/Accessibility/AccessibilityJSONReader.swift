import Foundation
import HitCore

/// Reads what `idb ui describe-all` and `axe describe-ui` print.
package enum AccessibilityJSONReader {
  package static func read(_ data: Data) throws(Problem) -> Reading {
    let text = Data(try Bytes(file: data))
    let roots: [JSONElement]
    do {
      roots = try JSONDecoder().decode(JSONElements.self, from: text).roots
    } catch {
      throw problem(from: error)
    }
    // In a flat list the application comes first, and all the others are in it.
    let isFlat = roots.first?.type == "Application" && roots.allSatisfy { $0.children?.isEmpty != false }
    var waiting = roots.indices.reversed().map { (element: roots[$0], depth: isFlat && $0 > 0 ? 1 : 0) }
    var outline = Outline<AccessibilityNode>()
    while let (element, depth) = waiting.popLast() {
      try outline.add(element.node, indent: depth, line: nil)
      waiting += (element.children ?? []).reversed().map { ($0, depth + 1) }
    }
    return try AccessibilityTree(outline).reading()
  }

  private static func problem(from error: any Error) -> Problem {
    let advice = "save the output of `idb ui describe-all` or `axe describe-ui` unedited"
    switch error as? DecodingError {
    case .keyNotFound(let key, let context)?:
      return Problem("\(path(context.codingPath + [key])) is missing; \(advice)")
    case .typeMismatch(_, let context)?, .valueNotFound(_, let context)?:
      return Problem("\(path(context.codingPath)) has the wrong type; \(advice)")
    // The decoder does not say which of these it met, nor where.
    default: return Problem("the JSON is broken, cut off or nested deeper than \(Limits.depth) elements; \(advice)")
    }
  }

  private static func path(_ keys: [any CodingKey]) -> String {
    "$" + keys.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }.joined()
  }
}

/// An array of elements, a single one, or either wrapped in `data.raw`.
private struct JSONElements: Decodable {
  private enum Wrapper: CodingKey {
    case data, raw
  }

  let roots: [JSONElement]

  init(from decoder: any Decoder) throws {
    var decoder = decoder
    if let wrapper = try? decoder.container(keyedBy: Wrapper.self), wrapper.contains(.data) {
      decoder = try wrapper.nestedContainer(keyedBy: Wrapper.self, forKey: .data).superDecoder(forKey: .raw)
    }
    let isArray = (try? decoder.unkeyedContainer()) != nil
    roots = try isArray ? [JSONElement](from: decoder) : [JSONElement(from: decoder)]
  }
}

private struct JSONElement: Decodable {
  struct Frame: Decodable {
    let x: Double
    let y: Double
    let width: Double
    let height: Double
  }

  private enum CodingKeys: String, CodingKey {
    case type, frame, enabled, children
    case label = "AXLabel"
    case identifier = "AXUniqueId"
  }

  let type: String?
  let frame: Frame?
  let label: String?
  let identifier: String?
  let enabled: Bool?
  let children: [JSONElement]?

  var node: AccessibilityNode {
    var node = AccessibilityNode(type: type ?? "Other", frame: frame.map { [$0.x, $0.y, $0.width, $0.height] })
    (node.label, node.identifier, node.isEnabled) = (label?.nonEmpty, identifier?.nonEmpty, enabled != false)
    return node
  }
}
