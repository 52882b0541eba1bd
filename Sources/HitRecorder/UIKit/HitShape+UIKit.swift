#if canImport(UIKit) && (os(iOS) || os(Linux))
  import Foundation
  import HitCore
  import UIKit

  extension HitShape {
    /// Every snapshot repeats a mask, and a finger cannot tell a finer one.
    private static let longestMaskSide: Int = 128

    /// A path in the view's own coordinates, under its fill rule. Nil if it is not finite, or too long for a capture.
    public static func path(_ path: UIBezierPath) -> HitShape? {
      let copy = HitBezierPath()
      path.cgPath.applyWithBlock { element in
        let points = element.pointee.points
        switch element.pointee.type {
        case .moveToPoint: copy.move(to: points[0])
        case .addLineToPoint: copy.addLine(to: points[0])
        case .addQuadCurveToPoint: copy.addQuadCurve(to: points[1], controlPoint: points[0])
        case .addCurveToPoint: copy.addCurve(to: points[2], controlPoint1: points[0], controlPoint2: points[1])
        default: copy.close()
        }
      }
      guard let parsed = try? Path(data: copy.data, isEvenOdd: path.usesEvenOddFillRule) else { return nil }
      return HitShape(declared: .path(parsed))
    }

    /// Where an upright image, stretched over the bounds, has an alpha above `threshold`. Nil if it has no bitmap.
    ///
    /// It draws the image, at no more than 128 pixels a side, so keep the result.
    public static func alpha(of image: UIImage, above threshold: UInt8 = 85) -> HitShape? {
      guard let bitmap = image.cgImage else { return nil }
      let width = min(bitmap.width, longestMaskSide)
      let height = min(bitmap.height, longestMaskSide)
      guard let alpha = alphaChannel(of: bitmap, width: width, height: height),
        let alphaMask = HitAlphaMask(width: width, height: height, alpha: alpha, threshold: threshold)
      else { return nil }
      return HitShape(declared: .mask(alphaMask.mask))
    }

    /// One byte a pixel, top row first, of the bitmap scaled to this size.
    private static func alphaChannel(of bitmap: CGImage, width: Int, height: Int) -> [UInt8]? {
      var alpha = [UInt8](repeating: 0, count: width * height)
      let isDrawn = alpha.withUnsafeMutableBytes { bytes -> Bool in
        let context = CGContext(
          data: bytes.baseAddress, width: width, height: height, bitsPerComponent: 8, bytesPerRow: width,
          space: CGColorSpaceCreateDeviceGray(), bitmapInfo: CGImageAlphaInfo.alphaOnly.rawValue)
        guard let context else { return false }
        context.draw(bitmap, in: CGRect(x: 0, y: 0, width: width, height: height))
        return true
      }
      return isDrawn ? alpha : nil
    }
  }
#endif
