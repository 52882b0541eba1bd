import Foundation
import HitDisk

/// The files that this process has taken as inputs, so that no output takes the place of one. Whatever opens an input
/// notes it here, wherever its path came from.
package final class FilesRead: @unchecked Sendable {
  package static let shared = FilesRead()

  private let lock = NSLock()
  private var paths: Set<String> = []

  package func note(_ path: String) { lock.withLock { _ = paths.insert(path) } }

  /// By whatever path it was reached.
  package func contains(_ file: FileStatus) -> Bool {
    lock.withLock { paths.contains { file.isSameFile(as: FileStatus(of: $0)) } }
  }
}
