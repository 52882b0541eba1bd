import Foundation

/// What a file holds. A file that the user named is taken for the nearest format, whose reader can then say what is
/// wrong with it. A folder may be a whole checkout, so a file found in one must leave no doubt.
package enum InputFormat: Sendable {
  case database, lfsPointer, captureLines, captureArray, tapLog, viewDump, interfaceBuilder, appium, xcuiTest
  case accessibilityJSON

  /// By content, from up to the first 64 KiB. Nil: none of ours.
  package init?(head: Data, isNamedByUser: Bool) {
    let text = Array(head.prefix(64 << 10).withoutByteOrderMark)[...]
    guard let format = Self.detect(in: text, isLenient: isNamedByUser) else {
      // Spreadsheets save "Unicode text" so, and every reader names that cause.
      guard isNamedByUser, head.looksLikeUTF16 else { return nil }
      self = .tapLog
      return
    }
    self = format
  }

  private static func detect(in text: Bytes, isLenient: Bool) -> InputFormat? {
    if text.hasPrefix("SQLite format 3\0") { return .database }
    if text.hasPrefix("version https://git-lfs.github.com/spec/") { return .lfsPointer }
    let start = text.drop(while: \.isSpace)
    if start.hasPrefix("{") { return json(start, isLenient: isLenient) }
    if start.hasPrefix("["), start.dropFirst().trimmed.hasPrefix("{") { return json(start, isLenient: isLenient) }
    if let format = xml(start, isLenient: isLenient) { return format }
    guard !text.prefix(isLenient ? 16 : text.count).contains(0) else { return nil }
    if let format = PlainText(text).format(isLenient: isLenient) { return format }
    return isLenient && start.hasPrefix("[") ? .captureArray : nil
  }

  private static func json(_ text: Bytes, isLenient: Bool) -> InputFormat? {
    let keys = JSONKeys(text)
    if !keys.showCapture, keys.showAccessibilityTree { return .accessibilityJSON }
    guard keys.showCapture || isLenient else { return nil }
    return text.hasPrefix("[") ? .captureArray : .captureLines
  }

  private static func xml(_ text: Bytes, isLenient: Bool) -> InputFormat? {
    guard let root = rootTag(in: text) else { return nil }
    let name = root.prefix(while: \.isWordCharacter).string
    if name == "AppiumAUT" || name.hasPrefix("XCUIElementType") {
      return isLenient || text.includes("<XCUIElementType") ? .appium : nil
    }
    guard name == "document" || name == "archive" else { return nil }
    if isLenient { return .interfaceBuilder }
    let runtime = root.after("targetRuntime=")?.dropFirst().prefix { $0.isWordCharacter || "." ~= $0 }
    let isReadable = InterfaceBuilderReader.refusal(tag: name, runtime: runtime?.string) == nil
    return isReadable && root.includes("com.apple.InterfaceBuilder") ? .interfaceBuilder : nil
  }

  /// The inside of the first tag after the declaration, comments and DOCTYPE.
  private static func rootTag(in text: Bytes) -> Bytes? {
    var rest = text
    while rest.hasPrefix("<?") || rest.hasPrefix("<!") {
      let hasSubset = rest.hasPrefix("<!DOCTYPE") && rest.before(">")?.includes("[") == true
      guard let next = rest.after(rest.hasPrefix("<!--") ? "-->" : hasSubset ? "]>" : ">") else { return nil }
      rest = next.drop(while: \.isSpace)
    }
    return rest.hasPrefix("<") ? (rest.before(">") ?? rest).dropFirst() : nil
  }
}
