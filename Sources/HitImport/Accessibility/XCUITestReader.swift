import Foundation
import HitCore

/// Reads the `debugDescription` of an `XCUIElement`.
package enum XCUITestReader {
  static let heading: String = "Element subtree:"

  package static func read(_ data: Data) throws(Problem) -> Reading {
    var text = try Bytes(file: data).cleanedAfterPasting
    // An escaped description is one line of the file, so its own lines would name no place there.
    let isEscaped = text.includes(heading + "\\n")
    if isEscaped { text = unescaped(text) }
    var subtree = text.after(heading) ?? text
    var warnings = Warnings()
    if subtree.includes(heading) {
      warnings.add("only the first of several element trees is read; give each a file of its own", line: nil)
    }
    for end in ["Path to element:", "Query chain:", heading] { subtree = subtree.before("\n" + end) ?? subtree }
    let linesBefore = text[..<subtree.startIndex].count(where: \.isLineBreak)

    var outline = Outline<AccessibilityNode>()
    for entry in Entries(in: subtree, openedBy: ElementLine.init) {
      let line = isEscaped ? nil : linesBefore + entry.line
      let description = ElementDescription(type: entry.opening.type, text: entry.text)
      if entry.isLast, subtree.endIndex == text.endIndex, description.isCutOff {
        warnings.add(Problem.cutOff.message, line: line)
      } else {
        try outline.add(description.node(line: line), indent: entry.opening.indent, line: line)
      }
    }
    guard !outline.items.isEmpty else {
      throw Problem("no element follows \"\(heading)\"; print `app.debugDescription` while the app runs", line: 1)
    }
    return try AccessibilityTree(outline).reading(warnings: warnings.all)
  }

  /// Undoes the quoting with which LLDB prints a string.
  private static func unescaped(_ text: Bytes) -> Bytes {
    var (result, rest) = (Bytes(), text)
    while let byte = rest.popFirst() {
      guard "\\" ~= byte, let escaped = rest.popFirst() else {
        result.append(byte)
        continue
      }
      result.append("n" ~= escaped ? 0x0a : "t" ~= escaped ? 0x09 : "r" ~= escaped ? 0x0d : escaped)
    }
    return result
  }
}

/// The start of `→Window (Main), 0x…`, or before Xcode 11 of `Window 0x…:`.
struct ElementLine {
  let indent: Int
  let type: String

  init?(_ line: Bytes) {
    let margin = line.prefix { !$0.isLetter }
    let name = line[margin.endIndex...].prefix(while: \.isWordCharacter)
    var rest = line[name.endIndex...]
    if rest.hasPrefix(" (") { rest = rest.after(")") ?? rest }
    guard !name.isEmpty, [", 0x", " 0x", ", {{", ", pid: "].contains(where: rest.hasPrefix) else { return nil }
    // The arrow that marks the element takes the place of one space.
    (indent, type) = (margin.string.unicodeScalars.count, name.string)
  }
}

private struct ElementDescription {
  let type: String
  let text: Bytes

  private static let fieldsAfterLabel: [String] = [
    "value: ", "placeholderValue: ", "Disabled", "Selected", "Focused", "Keyboard Focused",
  ]

  /// Before any quoted text, which could hold braces too.
  private var frame: Bytes? { (text.before("'") ?? text).after("{{")?.before("}}") }

  var isCutOff: Bool {
    if frame == nil { return type != "Application" }
    return text.includes(": '") && text.after(": '")?.includes("'") == false
  }

  func node(line: Int?) throws(Problem) -> AccessibilityNode {
    let numbers = frame?.numbers(4)
    if let frame, numbers == nil {
      throw Problem("the frame \(frame.string.quoted) is not 4 numbers; copy the description again", line: line)
    }
    var node = AccessibilityNode(type: type, frame: numbers)
    node.identifier = quoted("identifier", followedBy: ["label: ", "title: "] + Self.fieldsAfterLabel)
    node.label = quoted("label", followedBy: Self.fieldsAfterLabel)
    let flags = text.lastIndex(of: UInt8(ascii: "'")).map { text[$0...] } ?? text
    node.isEnabled = !flags.includes(", Disabled")
    return node
  }

  /// Quotes are not escaped, so a value ends at the first one that another field follows, else at the last.
  private func quoted(_ key: String, followedBy fields: [String]) -> String? {
    guard let rest = text.after(" \(key): '") else { return nil }
    let endings = fields.map { "', " + $0 } + ["'\n"]
    let end = endings.compactMap { rest.find($0)?.lowerBound }.min() ?? rest.lastIndex(of: UInt8(ascii: "'"))
    return end.flatMap { rest[..<$0].string.nonEmpty }
  }
}
