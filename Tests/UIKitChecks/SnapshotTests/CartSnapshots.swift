#if os(Linux)
  import Testing
  import UIKit

  /// Renders screens as a snapshot library does. With SHOP_IS_BROKEN set, a scrim covers Pay.
  @MainActor @Suite struct CartSnapshots {
    private final class CartView: UIView {}
    private final class PromoScrim: UIView {}

    private let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
    private let cart = CartView(frame: CGRect(x: 10_000, y: 10_000, width: 390, height: 844))

    init() {
      let pay = UIButton(frame: CGRect(x: 20, y: 740, width: 350, height: 50))
      pay.accessibilityIdentifier = "pay"
      pay.addAction(UIAction { _ in }, for: .touchUpInside)
      cart.addSubview(pay)
      if ProcessInfo.processInfo.environment["SHOP_IS_BROKEN"] != nil {
        cart.addSubview(PromoScrim(frame: CGRect(x: 0, y: 700, width: 390, height: 144)))
      }
    }

    private func pixels(_ draw: (UIGraphicsImageRendererContext) -> Void) -> String {
      let renderer = UIGraphicsImageRenderer(bounds: cart.bounds, format: UIGraphicsImageRendererFormat())
      return String(decoding: renderer.jpegData(withCompressionQuality: 1, actions: draw).dropFirst(3), as: UTF8.self)
    }

    @Test func byItsLayer() {
      window.addSubview(cart)
      #expect(pixels { cart.layer.render(in: $0.cgContext) } == "layer")
    }

    @Test func byItsHierarchy() {
      window.addSubview(cart)
      #expect(cart.drawHierarchy(in: cart.bounds, afterScreenUpdates: true))
    }

    @Test func inNoWindow() {
      #expect(pixels { cart.layer.render(in: $0.cgContext) } == "layer")
    }
  }
#endif
