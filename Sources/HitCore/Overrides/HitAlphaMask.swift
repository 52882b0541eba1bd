import Foundation

/// The alpha channel of an image, for a view that takes touches only where it is drawn.
public struct HitAlphaMask: Equatable, Sendable {
  package let mask: Mask

  /// Makes a mask, or nil if the arguments do not fit together.
  ///
  /// - Parameters:
  ///   - width: In pixels, from 1 to 4,096.
  ///   - height: In pixels, from 1 to 4,096.
  ///   - alpha: One byte a pixel, top row first.
  ///   - threshold: A pixel takes touches if its alpha is above this.
  public init?(width: Int, height: Int, alpha: [UInt8], threshold: UInt8 = 85) {
    guard let mask = try? Mask(width: width, height: height, alpha: alpha, threshold: Int(threshold)) else {
      return nil
    }
    self.mask = mask
  }

  /// Returns whether the pixel at `point` takes touches, with the image stretched over `rect`.
  public func contains(_ point: CGPoint, in rect: CGRect) -> Bool {
    let placement = Placement(center: .zero, size: Vector(rect.size), offset: Vector(rect.origin))
    return Shape.mask(mask).contains(Vector(point), in: placement)
  }
}
