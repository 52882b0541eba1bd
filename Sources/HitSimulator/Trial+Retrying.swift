import Foundation
import HitRecorder

extension Trial {
  /// Runs `check` until it passes, and throws the failure of the first attempt that ends after the deadline.
  static func retrying(until deadline: Date, _ check: () throws -> Void) throws {
    while true {
      do {
        return try check()
      } catch  where Date() < deadline {
        continue
      }
    }
  }
}
