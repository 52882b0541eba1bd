import Foundation
import HitCore

/// Drawn 10 pt wide, and 60 pt wide to a finger.
final class HandleView: HitView {
  override func point(inside point: CGPoint, with event: HitEvent?) -> Bool {
    bounds.insetBy(dx: -25, dy: -25).contains(point)
  }
}
