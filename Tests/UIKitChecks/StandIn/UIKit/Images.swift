// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

public enum CGImageAlphaInfo: UInt32 {
  case alphaOnly = 7
}

public struct CGColorSpace {}

public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace() }

public struct CGImage {
  public let width: Int
  public let height: Int
  let alpha: [UInt8]
}

/// Knows only bitmaps of alpha, and images that fill them. Other drawing is only listed.
public final class CGContext {
  private let pixels: UnsafeMutableRawBufferPointer
  private let width: Int
  private let height: Int
  var steps: [String] = []

  init() {
    pixels = UnsafeMutableRawBufferPointer(start: nil, count: 0)
    width = 0
    height = 0
  }

  public init?(
    data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
    space: CGColorSpace, bitmapInfo: UInt32
  ) {
    guard let data, width > 0, height > 0, bytesPerRow == width else { return nil }
    pixels = UnsafeMutableRawBufferPointer(start: data, count: width * height)
    self.width = width
    self.height = height
  }

  public func draw(_ image: CGImage, in rect: CGRect) {
    for index in pixels.indices {
      let row = index / width * image.height / height
      let column = index % width * image.width / width
      pixels[index] = image.alpha[row * image.width + column]
    }
  }
}

public final class UIImage {
  public var accessibilityIdentifier: String?
  public let cgImage: CGImage?

  public init() { cgImage = nil }

  /// For tests; UIKit has no such initialiser.
  public init(width: Int, height: Int, alpha: [UInt8]) { cgImage = CGImage(width: width, height: height, alpha: alpha) }
}
