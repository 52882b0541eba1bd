import Foundation
import HitChecks
import HitCore

/// Where a baseline is kept, open for an update. Whoever opens one holds its `FileLock`.
package protocol BaselineStore {
  /// Empty if there is no baseline yet.
  var scenes: [RecordedScene] { get }

  /// Returns what a person should be warned of.
  func apply(_ change: BaselineChange) throws -> [Problem]
}
