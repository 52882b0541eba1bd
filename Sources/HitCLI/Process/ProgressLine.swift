import Foundation

/// One line on a terminal that follows a long import.
struct ProgressLine {
  /// Nil where the size of a pipe cannot be known.
  let totalBytes: Int?

  private var doneBytes: Int = 0
  private var nextUpdate: Date = Date(timeIntervalSinceNow: 0.5)
  private var isShown: Bool = false
  private let isOnTerminal: Bool = Console.isTerminal(.standardError)

  static let eraser: String = "\r\u{1b}[K"

  init(totalBytes: Int?) { self.totalBytes = totalBytes }

  mutating func advance(by bytes: Int) {
    doneBytes += bytes
    guard isOnTerminal, Date() > nextUpdate else { return }
    (nextUpdate, isShown) = (Date(timeIntervalSinceNow: 0.1), true)
    let share = totalBytes.map { " of \($0 >> 20) MB (\(doneBytes * 100 / max($0, 1))%)" } ?? " MB"
    Console.writeError("\(Self.eraser)Importing: \(doneBytes >> 20)\(share)")
  }

  func clear() { if isShown { Console.writeError(Self.eraser) } }
}
