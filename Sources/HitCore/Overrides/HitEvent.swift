import Foundation

/// The touch for which a hit test runs, in place of `UIEvent`. Pass it on to `super` and to other views.
public struct HitEvent: Sendable {
  /// Where the touch began, on the screen.
  public let screenLocation: CGPoint

  /// Makes the event of a touch at this point on the screen.
  public init(screenLocation: CGPoint) { self.screenLocation = screenLocation }
}
