import Foundation
import HitCore

/// Where the objects of a JSON text start and end. On Linux, `JSONDecoder` tells neither that nor where it failed.
package struct JSONOutline {
  private(set) var objects: [(line: Int, text: Data)] = []
  private var lastLine: Int = 1
  private var greatestDepth: Int = 0
  private let firstByte: UInt8?

  /// Finds the objects that are nested `wanted` brackets deep.
  package init(_ text: Data, depth wanted: Int) {
    firstByte = text.first { !$0.isSpace }
    var (depth, rest) = (0, text[...])
    while let byte = rest.popFirst() {
      switch byte {
      case "\n": lastLine += rest.isEmpty ? 0 : 1
      case "{", "[":
        if depth == wanted, "{" ~= byte { objects.append((lastLine, text[(rest.startIndex - 1)...])) }
        depth += 1
        greatestDepth = max(greatestDepth, depth)
      case "}", "]":
        depth -= 1
        if depth == wanted, let (line, open) = objects.popLast() {
          objects.append((line, open.prefix(rest.startIndex - open.startIndex)))
        }
      case "/" where rest.first == byte: rest = rest.drop { !$0.isLineBreak }
      case "\"":
        while rest.first?.isLineBreak == false, let next = rest.popFirst(), next != byte {
          if "\\" ~= next { _ = rest.popFirst() }
        }
      default: break
      }
    }
  }

  /// For a text that `decoder` refused: the first object that it refuses too, or else the end.
  package func syntaxProblem(by decoder: JSONDecoder) -> Problem {
    struct Anything: Decodable {}
    guard let firstByte else { return Problem("the file is empty") }
    guard "{[/".utf8.contains(firstByte) else {
      return Problem("not JSON; remove what comes before the first bracket", line: 1)
    }
    let line = objects.first { (try? decoder.decode(Anything.self, from: $0.text)) == nil }?.line
    // A view is two levels deep: an object, in a list.
    if greatestDepth > Limits.depth * 2 + 4 { return Problem.tooDeep.at(line: line ?? lastLine) }
    guard let line else {
      return Problem("not valid JSON: a comma or a bracket is missing, here or above", line: lastLine)
    }
    return Problem(
      "what starts here is not valid JSON; look for a missing comma, quote or bracket, or a NaN", line: line)
  }
}
