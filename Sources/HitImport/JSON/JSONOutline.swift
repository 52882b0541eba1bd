import Foundation
import HitCore

/// Where the objects of a JSON text start and end. On Linux, `JSONDecoder` tells neither that nor where it failed.
package struct JSONOutline {
  /// An object at the depth that was asked for.
  struct Object {
    let line: Int
    /// To the end of the whole text, if the object is never closed.
    var text: Bytes
  }

  /// Decodes from any JSON that is well formed.
  private struct Anything: Decodable {}

  private(set) var objects: [Object] = []
  private var lastLine: Int = 1
  private var greatestDepth: Int = 0
  private let text: Bytes

  /// A view is two levels deep: an object, in a list. A few more levels hold the views.
  private static let deepestCapture: Int = Limits.depth * 2 + 4

  /// Finds the objects that are nested `wanted` brackets deep.
  package init(_ data: Data, depth wanted: Int) {
    text = Bytes(data)
    var scanner = JSONScanner(text, allowsComments: true)
    var depth = 0
    var isInObject = false
    while let token = scanner.next() {
      let tokenEnd = scanner.rest.startIndex
      switch token {
      case .objectStart, .listStart:
        if case .objectStart = token, depth == wanted {
          objects.append(Object(line: lastLine, text: text[(tokenEnd - 1)...]))
          isInObject = true
        }
        depth += 1
        greatestDepth = max(greatestDepth, depth)
      case .objectEnd, .listEnd:
        depth -= 1
        if isInObject, depth == wanted {
          let last = objects.count - 1
          objects[last].text = objects[last].text[..<tokenEnd]
          isInObject = false
        }
      case .lineFeed where !scanner.rest.isEmpty: lastLine += 1
      case .lineFeed, .string: break
      }
    }
  }

  /// The line on which each object starts.
  package var lines: [Int] { objects.map(\.line) }

  /// The text with `{}` for each of the objects, which is valid JSON if all that lies around them is.
  var withEmptyObjects: Data {
    var frame = Data()
    var start = text.startIndex
    for object in objects {
      frame += text[start..<object.text.startIndex] + "{}".utf8
      start = object.text.endIndex
    }
    return frame + text[start...]
  }

  /// For a text that `decoder` refused: the first object that it refuses too, or else the end.
  package func syntaxProblem(by decoder: JSONDecoder) -> Problem {
    guard let firstByte = text.first(where: { !$0.isSpace }) else { return Problem("the file is empty") }
    guard firstByte.isOne(of: "{[/") else {
      return Problem("not JSON; remove what comes before the first bracket", line: 1)
    }
    let broken = objects.first { (try? decoder.decode(Anything.self, from: Data($0.text))) == nil }
    if greatestDepth > Self.deepestCapture { return Problem.tooDeep.at(line: broken?.line ?? lastLine) }
    guard let broken else {
      return Problem("not valid JSON: a comma or a bracket is missing, here or above", line: lastLine)
    }
    return Problem(
      "what starts here is not valid JSON; look for a missing comma, quote or bracket, or a NaN", line: broken.line)
  }
}
