import Foundation

/// Follows a long import: in one line on a terminal, and now and then in a log.
struct ProgressLine {
  /// Nil where the size of a pipe cannot be known.
  private let totalBytes: Int?
  private let isOnTerminal: Bool = Console.isTerminal(.standardError)
  private var doneBytes: Int = 0
  private var nextUpdate: Date
  private var isShown: Bool = false

  /// Goes back to the start of the line, and clears it.
  static let eraser: String = "\r\u{1b}[K"
  private static let secondsBeforeShowing: Double = 0.5
  private static let secondsBetweenUpdates: Double = 0.1
  private static let secondsBetweenLines: Double = 10
  private static let megabyte: Int = 1024 * 1024

  init(totalBytes: Int?) {
    self.totalBytes = totalBytes
    nextUpdate = Date(timeIntervalSinceNow: isOnTerminal ? Self.secondsBeforeShowing : Self.secondsBetweenLines)
  }

  mutating func advance(by bytes: Int) {
    doneBytes += bytes
    guard Date() > nextUpdate else { return }
    nextUpdate = Date(timeIntervalSinceNow: isOnTerminal ? Self.secondsBetweenUpdates : Self.secondsBetweenLines)
    isShown = isOnTerminal
    Console.writeError(isOnTerminal ? "\(Self.eraser)Importing: \(amount)" : "Importing: \(amount)\n")
  }

  func clear() {
    if isShown { Console.writeError(Self.eraser) }
  }

  /// "12 of 86 MB (14%)"
  private var amount: String {
    let done = doneBytes / Self.megabyte
    guard let totalBytes else { return "\(done) MB" }
    let percent = doneBytes * 100 / max(totalBytes, 1)
    return "\(done) of \(totalBytes / Self.megabyte) MB (\(percent)%)"
  }
}
