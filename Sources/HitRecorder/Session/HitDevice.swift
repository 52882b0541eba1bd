import Foundation

/// The screen on which a test shows a view, whichever simulator it runs on.
public struct HitDevice: Sendable {
  /// What the system's bars and the sensor housing take from each edge, in points.
  public struct SafeArea: Sendable {
    package let top: Double
    package let left: Double
    package let bottom: Double
    package let right: Double

    /// Creates one from its insets.
    public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
      self.top = top
      self.left = left
      self.bottom = bottom
      self.right = right
    }
  }

  /// How much room there is along one axis.
  public enum SizeClass: Sendable {
    /// As across a phone.
    case compact
    /// As across an iPad.
    case regular
  }

  package let name: String?
  package let size: CGSize
  package let safeArea: SafeArea?
  package let sizeClasses: (horizontal: SizeClass, vertical: SizeClass)?

  /// An iPhone SE: 375 × 667 points, with a status bar.
  public static let smallPhone = HitDevice(
    name: "small phone", size: CGSize(width: 375, height: 667), safeArea: SafeArea(top: 20))
  /// An iPhone 16 Pro Max: 440 × 956 points.
  public static let largePhone = HitDevice(
    name: "large phone", size: CGSize(width: 440, height: 956), safeArea: SafeArea(top: 62, bottom: 34))
  /// A third of an 11-inch iPad Pro in landscape: 375 × 834 points.
  public static let splitViewPad = HitDevice(
    name: "iPad in Split View", size: CGSize(width: 375, height: 834), safeArea: SafeArea(top: 24, bottom: 20))

  /// Creates a screen of your own.
  ///
  /// - Parameters:
  ///   - name: The device of its recordings.
  ///   - size: In points.
  ///   - safeArea: What the system takes from each edge.
  ///   - horizontal: Its horizontal size class.
  ///   - vertical: Its vertical size class.
  public init(
    name: String, size: CGSize, safeArea: SafeArea, horizontal: SizeClass = .compact, vertical: SizeClass = .regular
  ) {
    self.name = name
    self.size = size
    self.safeArea = safeArea
    sizeClasses = (horizontal, vertical)
  }

  /// Creates a screen of this size, with the simulator's own name, safe area and size classes.
  public init(size: CGSize) {
    name = nil
    self.size = size
    safeArea = nil
    sizeClasses = nil
  }
}
