// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

/// The entries that an affine transform has, and the one that gives perspective.
public struct CATransform3D: Sendable {
  public var m11: CGFloat = 1
  public var m12: CGFloat = 0
  public var m21: CGFloat = 0
  public var m22: CGFloat = 1
  public var m34: CGFloat = 0
  public var m41: CGFloat = 0
  public var m42: CGFloat = 0
}

public func CATransform3DIsAffine(_ matrix: CATransform3D) -> Bool { matrix.m34 == 0 }

public func CATransform3DIsIdentity(_ matrix: CATransform3D) -> Bool {
  let affine = [matrix.m11, matrix.m12, matrix.m21, matrix.m22, matrix.m41, matrix.m42]
  return CATransform3DIsAffine(matrix) && affine == [1, 0, 0, 1, 0, 0]
}

public final class CALayer {
  public var anchorPoint = CGPoint(x: 0.5, y: 0.5)
  public var transform = CATransform3D()
  public var sublayerTransform = CATransform3D()
  public var zPosition: CGFloat = 0
  public var cornerRadius: CGFloat = 0

  public func animationKeys() -> [String]? { nil }
  public func animation(forKey key: String) -> CAAnimation? { nil }

  nonisolated(unsafe) weak var view: UIView?

  @MainActor public func render(in context: CGContext) {
    TestRuntime.rendering(view) {
      context.steps.append("layer")
      for subview in view?.subviews ?? [] { TestRuntime.rendering(subview) {} }
    }
  }
}

public final class CAAnimation {
  public let repeatCount: Float = 0
  public let repeatDuration: Double = 0
  public let isRemovedOnCompletion: Bool = true
}
