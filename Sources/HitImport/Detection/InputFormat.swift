import Foundation

/// What a file holds. A file that the user named is taken for the nearest format, whose reader can then say what is
/// wrong with it. A folder may be a whole checkout, so a file found in one must leave no doubt.
package enum InputFormat: Sendable {
  case database
  /// What Git LFS leaves in place of a file that was not pulled.
  case lfsPointer
  /// A capture with one record on each line.
  case captureLines
  /// A capture that is one JSON list of records.
  case captureArray
  case tapLog
  case viewDump
  case interfaceBuilder
  case appium
  case xcuiTest
  /// What idb and AXe print.
  case accessibilityJSON
  case earlGrey
  case detox
  case sentry
  case maestro
  case webDriverAgent

  /// How much of a file is looked at.
  static let headBytes: Int = 64 << 10

  /// By content, from up to the first 64 KiB. Nil: none of ours.
  package init?(head: Data, isNamedByUser: Bool) {
    let text = Bytes(head.prefix(Self.headBytes).withoutByteOrderMark)
    if let format = Self.detect(in: text, isLenient: isNamedByUser) {
      self = format
    } else if isNamedByUser, head.looksLikeUTF16 {
      // Spreadsheets save "Unicode text" so, and every reader names that cause.
      self = .tapLog
    } else {
      return nil
    }
  }

  /// Of XML or JSON that was found inside a longer text. Nil for anything else.
  init?(document: Bytes) {
    let head = document.prefix(Self.headBytes)
    guard head.first?.isOne(of: "{[<") == true, let format = Self.detect(in: head, isLenient: false),
      !format.isPrintedText, format != .tapLog
    else { return nil }
    self = format
  }

  package var isCapture: Bool { self == .captureLines || self == .captureArray }
  var isXML: Bool { self == .interfaceBuilder || self == .appium || self == .detox }
  /// Whether it is XML or JSON that a tool prints, and that people copy from a terminal.
  var isPrintedDocument: Bool { [.appium, .accessibilityJSON, .sentry, .maestro, .webDriverAgent].contains(self) }
  /// Whether its reader finds the tree among other text.
  var isPrintedText: Bool { self == .viewDump || self == .xcuiTest || self == .earlGrey }

  private static func detect(in text: Bytes, isLenient: Bool) -> InputFormat? {
    if text.hasPrefix("SQLite format 3\0") { return .database }
    if text.hasPrefix("version https://git-lfs.github.com/spec/") { return .lfsPointer }

    let start = text.drop(while: \.isSpace)
    let isListOfObjects = start.hasPrefix("[") && start.dropFirst().trimmed.hasPrefix("{")
    if start.hasPrefix("{") || isListOfObjects { return json(start, isLenient: isLenient) }
    if let format = xml(start, isLenient: isLenient) { return format }

    // A named file is binary only if it starts so; a stray zero further on is for its reader to report.
    let isBinary = text.prefix(isLenient ? 16 : text.count).contains(0)
    if isBinary { return nil }
    if let format = PlainText(text).format(isLenient: isLenient) { return format }
    // A log's line may start with its level or its time in brackets.
    let isList = start.hasPrefix("[") && start.dropFirst().trimmed.first?.isWordCharacter != true
    return isLenient && isList ? .captureArray : nil
  }

  private static func json(_ text: Bytes, isLenient: Bool) -> InputFormat? {
    let keys = JSONKeys(text)
    let capture: InputFormat = text.hasPrefix("[") ? .captureArray : .captureLines
    if keys.showCapture { return capture }
    if keys.showMaestroFlow(needingTree: !isLenient) { return .maestro }
    if keys.showAccessibilityTree { return .accessibilityJSON }
    if ForeignFile(head: text) != nil { return nil }
    if keys.showSentry { return .sentry }
    if keys.showMaestro { return .maestro }
    if keys.showWebDriverAgent { return .webDriverAgent }
    return isLenient ? capture : nil
  }

  private static func xml(_ text: Bytes, isLenient: Bool) -> InputFormat? {
    if InterfaceBuilderReader.hasConflictAtRoot(text) { return .interfaceBuilder }
    guard let root = RootTag(in: text) else { return nil }
    if root.name == "AppiumAUT" || root.name.hasPrefix("XCUIElementType") {
      return isLenient || text.includes("<XCUIElementType") ? .appium : nil
    }
    if root.name == DetoxReader.rootName, ForeignFile(head: text) == nil {
      // Snapshot tests keep hierarchies whose numbers are blanked.
      return isLenient || text.after(" width=\"")?.first?.isDigit == true ? .detox : nil
    }
    guard root.name == "document" || root.name == "archive" else { return nil }
    if isLenient { return .interfaceBuilder }
    let isReadable = InterfaceBuilderReader.refusal(tag: root.name, runtime: root.targetRuntime) == nil
    return isReadable && root.text.includes("com.apple.InterfaceBuilder") ? .interfaceBuilder : nil
  }
}
