#if os(iOS)
  import Darwin
  import ObjectiveC
  import UIKit

  /// All that needs the Objective-C runtime. The stand-in for UIKit has a type of this name in its place.
  package enum ViewRuntime {
    /// The methods whose overrides the recorder looks for.
    enum Method {
      case hitTest, pointInside, touchesBegan, touchesEnded, beginTracking, endTracking, gestureRecognizerShouldBegin

      fileprivate var selector: Selector {
        switch self {
        case .hitTest: #selector(UIView.hitTest(_:with:))
        case .pointInside: #selector(UIView.point(inside:with:))
        case .touchesBegan: #selector(UIResponder.touchesBegan(_:with:))
        case .touchesEnded: #selector(UIResponder.touchesEnded(_:with:))
        case .beginTracking: #selector(UIControl.beginTracking(_:with:))
        case .endTracking: #selector(UIControl.endTracking(_:with:))
        case .gestureRecognizerShouldBegin: #selector(UIView.gestureRecognizerShouldBegin(_:))
        }
      }
    }

    /// Calls `observer` before the app handles each event. Hooking a window's `sendEvent` can break the keyboard.
    package static func observeEvents(_ observer: @escaping @MainActor @Sendable (UIApplication, UIEvent) -> Void) {
      typealias SendEvent = @convention(c) (UIApplication, Selector, UIEvent) -> Void
      let selector = #selector(UIApplication.sendEvent(_:))
      guard let method = class_getInstanceMethod(UIApplication.self, selector) else { return }
      let original = unsafeBitCast(method_getImplementation(method), to: SendEvent.self)
      let replacement: @convention(block) (UIApplication, UIEvent) -> Void = { application, event in
        ifOnMainThread { observer(application, event) }
        original(application, selector, event)
      }
      method_setImplementation(method, imp_implementationWithBlock(replacement))
    }

    /// An app can send or post from any thread, and that must not trap.
    package static func ifOnMainThread(_ body: @MainActor () -> Void) {
      if Thread.isMainThread { MainActor.assumeIsolated(body) }
    }

    static func superclass(of type: AnyClass) -> AnyClass? { class_getSuperclass(type) }

    static func isUIKitClass(_ type: AnyClass) -> Bool { Bundle(for: type) == Bundle(for: UIView.self) }

    static func replaces(_ method: Method, in type: AnyClass, inheritedFrom base: AnyClass) -> Bool {
      class_getMethodImplementation(type, method.selector) != class_getMethodImplementation(base, method.selector)
    }

    /// The path of the executable or library that defines a class.
    static func image(of type: AnyClass) -> String? {
      guard let path = class_getImageName(type) else { return nil }
      return String(cString: path)
    }

    /// The path of the executable or library whose code runs when an instance is sent a method.
    static func image(of method: Method, in type: AnyClass) -> String? {
      guard let implementation = class_getMethodImplementation(type, method.selector) else { return nil }
      var info = Dl_info()
      guard dladdr(UnsafeRawPointer(implementation), &info) != 0, let path = info.dli_fname else { return nil }
      return String(cString: path)
    }
  }
#endif
