#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  @MainActor
  extension ReactNativeView {
    #if canImport(ObjectiveC)
      /// The base classes of the old and the new architecture. An app without React Native has neither.
      private static let baseClasses: [AnyClass] = ["RCTView", "RCTViewComponentView"].compactMap(NSClassFromString)

      /// Nil for any other view.
      init?(_ node: UIView) {
        guard Self.baseClasses.contains(where: { node.isKind(of: $0) }) else { return nil }
        let slop = (Self.property("hitTestEdgeInsets", of: node) as? NSValue)?.uiEdgeInsetsValue ?? .zero
        let pointerEvents = Self.property("pointerEvents", of: node) as? Int
        self.init(
          traits: AccessibilityFlags(rawValue: node.accessibilityTraits.rawValue),
          hitTestEdgeInsets: Insets(top: slop.top, left: slop.left, bottom: slop.bottom, right: slop.right),
          pointerEvents: pointerEvents.flatMap { PointerEvents(rawValue: $0) })
      }

      /// Key-value coding raises an exception for a key that is not there.
      private static func property(_ name: String, of node: UIView) -> Any? {
        node.responds(to: NSSelectorFromString(name)) ? node.value(forKey: name) : nil
      }
    #else
      init?(_ node: UIView) { return nil }
    #endif
  }
#endif
