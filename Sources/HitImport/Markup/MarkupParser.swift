import Foundation
import HitCore

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// Parses XML into `Element`s, within limits and without entities.
final class MarkupParser: NSObject, XMLParserDelegate {
  private let deepest: Int
  private let linesBefore: Int
  private var elementsLeft: Int
  private var root: Element?
  private var open: [Element] = []
  private var problem: Problem?

  /// A format may spend several elements on each view, and several levels of them on each level of views.
  static func root(of data: Data, elementsPerView: Int, levelsPerView: Int) throws(Problem) -> Element {
    let text = try Bytes(file: data)
    func line(at index: Int) -> Int { text[..<index].count { $0 == 0x0a } + 1 }
    if let entity = text.find("<!ENTITY") {
      throw Problem(
        "this XML declares entities, which are never expanded; remove its DOCTYPE", line: line(at: entity.lowerBound))
    }
    if let zero = text.firstIndex(of: 0) {
      throw Problem("this XML holds a zero byte; save it as UTF-8", line: line(at: zero))
    }
    // Without its declaration the text is UTF-8, whatever it claims, so the check for entities holds.
    var body = text.drop(while: \.isSpace)
    if body.hasPrefix("<?xml"), let rest = body.after("?>") { body = rest.drop(while: \.isSpace) }
    guard body.hasPrefix("<"), !body.hasPrefix("<?xml ") else { throw malformed(line: line(at: body.startIndex)) }
    return try MarkupParser(
      deepest: (Limits.depth + 4) * levelsPerView, elements: (Limits.viewsInScene + 4) * elementsPerView,
      linesBefore: line(at: body.startIndex) - 1
    ).parse(Data(body))
  }

  private init(deepest: Int, elements: Int, linesBefore: Int) {
    (self.deepest, elementsLeft, self.linesBefore) = (deepest, elements, linesBefore)
  }

  private func parse(_ data: Data) throws(Problem) -> Element {
    // `XMLParser(data:)` rejects valid input above about 10 MB.
    let parser = XMLParser(stream: InputStream(data: data))
    parser.shouldResolveExternalEntities = false
    parser.delegate = self
    // `parse()` can return true for text that is cut off.
    let isParsed = parser.parse() && parser.parserError == nil && open.isEmpty
    if let problem { throw problem }
    guard isParsed, let root else { throw Self.malformed(line: linesBefore + max(parser.lineNumber, 1)) }
    return root
  }

  private static func malformed(line: Int) -> Problem {
    Problem("the XML is broken or cut off here; look for a merge conflict, or save the file again", line: line)
  }

  private func stop(_ parser: XMLParser, because reason: Problem) {
    problem = problem ?? reason.at(line: linesBefore + parser.lineNumber)
    parser.abortParsing()
  }

  // MARK: XMLParserDelegate

  func parser(
    _ parser: XMLParser, didStartElement tag: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard open.count < deepest else { return stop(parser, because: .tooDeep) }
    guard elementsLeft > 0 else { return stop(parser, because: .tooManyViews) }
    let element = Element(tag: tag, attributes: attributes, line: linesBefore + parser.lineNumber)
    open.last?.children.append(element)
    open.append(element)
    root = root ?? element
    elementsLeft -= 1
  }

  func parser(_ parser: XMLParser, didEndElement: String, namespaceURI: String?, qualifiedName: String?) {
    _ = open.popLast()
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) {
    if let element = open.last, element.tag == "string" || element.tag == "mutableString" { element.text += text }
  }

  func parser(_ parser: XMLParser, parseErrorOccurred: any Error) {
    problem = problem ?? Self.malformed(line: linesBefore + max(parser.lineNumber, 1))
  }
}
