import Foundation

/// The drafts, locks and scratch folders that this process must remove if a signal ends it.
package enum Leftovers {
  private static let lock = NSLock()
  /// Guarded by `lock`.
  nonisolated(unsafe) private static var paths: Set<String> = []

  /// Removes what is at `path` when `body` ends, or when `removeAll` is called first.
  package static func removingAfterwards<Value>(_ path: String, _ body: () throws -> Value) rethrows -> Value {
    note(path)
    defer {
      try? FileManager.default.removeItem(atPath: path)
      forget(path)
    }
    return try body()
  }

  package static func removeAll() {
    for path in lock.withLock({ paths }) { try? FileManager.default.removeItem(atPath: path) }
  }

  static func note(_ path: String) { lock.withLock { _ = paths.insert(path) } }
  static func forget(_ path: String) { lock.withLock { _ = paths.remove(path) } }
}
