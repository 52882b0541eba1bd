// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// A stand-in for as much of UIKit as the recorder uses, with UIKit's signatures and isolation. It shows that the
// adapter compiles and reads the right properties. It shows nothing about what UIKit does.

@_exported import Foundation

@MainActor
open class UIResponder: NSObject {
  open var next: UIResponder? { nil }
  open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
    next?.target(forAction: action, withSender: sender)
  }
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

open class UIView: UIResponder {
  public let layer = CALayer()
  public let traitCollection = UITraitCollection()
  public var bounds: CGRect
  public var center: CGPoint
  public var isHidden: Bool = false
  public var alpha: CGFloat = 1 { didSet { alpha = CGFloat(Float(alpha)) } }
  public var clipsToBounds: Bool = false
  public var isUserInteractionEnabled: Bool = true
  public var accessibilityIdentifier: String?
  public private(set) var gestureRecognizers: [UIGestureRecognizer]?
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?
  weak var controller: UIViewController?

  public init(frame: CGRect) {
    bounds = CGRect(origin: .zero, size: frame.size)
    center = CGPoint(x: frame.midX, y: frame.midY)
    super.init()
    layer.view = self
  }

  public var window: UIWindow? { superview.flatMap { $0 as? UIWindow ?? $0.window } }

  /// It knows no transforms.
  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    guard let superview else { return rect }
    return superview.convert(rect.offsetBy(dx: center.x - bounds.midX, dy: center.y - bounds.midY), to: view)
  }

  public func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
    TestRuntime.rendering(self) { layer.render(in: CGContext()) }
    return true
  }

  public var transform: CGAffineTransform {
    get {
      let matrix = layer.transform
      return CGAffineTransform(
        a: matrix.m11, b: matrix.m12, c: matrix.m21, d: matrix.m22, tx: matrix.m41, ty: matrix.m42)
    }
    set {
      layer.transform = CATransform3D(
        m11: newValue.a, m12: newValue.b, m21: newValue.c, m22: newValue.d, m41: newValue.tx, m42: newValue.ty)
    }
  }

  open override var next: UIResponder? { controller ?? superview }

  public func addSubview(_ view: UIView) {
    subviews.append(view)
    view.superview = self
  }

  public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
    recognizer.view = self
  }

  public func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  public func layoutIfNeeded() {}

  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard !isHidden, isUserInteractionEnabled, alpha >= 0.01, self.point(inside: point, with: event) else { return nil }
    for subview in subviews.reversed() {
      if let hit = subview.pointFromSuperview(point).flatMap({ subview.hitTest($0, with: event) }) { return hit }
    }
    return self
  }

  private func pointFromSuperview(_ point: CGPoint) -> CGPoint? {
    let matrix = transform
    let determinant = matrix.a * matrix.d - matrix.b * matrix.c
    guard determinant != 0 else { return nil }
    let x = point.x - center.x - matrix.tx
    let y = point.y - center.y - matrix.ty
    return CGPoint(
      x: bounds.minX + layer.anchorPoint.x * bounds.width + (matrix.d * x - matrix.c * y) / determinant,
      y: bounds.minY + layer.anchorPoint.y * bounds.height + (matrix.a * y - matrix.b * x) / determinant)
  }
}

open class UIViewController: UIResponder {
  public private(set) var viewIfLoaded: UIView?

  public var view: UIView? {
    get { viewIfLoaded }
    set {
      viewIfLoaded = newValue
      newValue?.controller = self
    }
  }
}
