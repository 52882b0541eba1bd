#if os(iOS)
  import HitCore
  import UIKit

  /// Reads UIKit's accessibility tree, whose methods every `NSObject` has.
  struct UIKitAccessibility: AccessibilityTree {
    func elements(of object: AnyObject) -> [AnyObject]? {
      guard !isList(object) else { return nil }
      return (object as? NSObject)?.accessibilityElements?.compactMap { $0 as? NSObject }
    }

    func elementCount(of object: AnyObject) -> Int {
      guard !isList(object) else { return 0 }
      return (object as? NSObject)?.accessibilityElementCount() ?? 0
    }

    func element(at index: Int, of object: AnyObject) -> AnyObject? {
      (object as? NSObject)?.accessibilityElement(at: index) as? NSObject
    }

    func isElement(_ object: AnyObject) -> Bool { (object as? NSObject)?.isAccessibilityElement ?? false }

    func traits(of object: AnyObject) -> AccessibilityFlags {
      AccessibilityFlags(rawValue: (object as? NSObject)?.accessibilityTraits.rawValue ?? 0)
    }

    /// SwiftUI's nodes answer this without adopting the protocol that declares it.
    func identifier(of object: AnyObject) -> String? {
      let getter = #selector(getter: (any UIAccessibilityIdentification).accessibilityIdentifier)
      guard let object = object as? NSObject, object.responds(to: getter) else { return nil }
      return object.perform(getter)?.takeUnretainedValue() as? String
    }

    func label(of object: AnyObject) -> String? { (object as? NSObject)?.accessibilityLabel }

    func frame(of object: AnyObject, in view: AnyObject) -> Box? {
      guard let object = object as? NSObject, let view = view as? UIView, let window = view.window else { return nil }
      let frame = view.convert(object.accessibilityFrame, from: window.screen.coordinateSpace).standardized
      return Box(origin: Vector(frame.origin), size: Vector(frame.size))
    }

    /// A list would make cells for the rows that are out of sight.
    private func isList(_ object: AnyObject) -> Bool { object is UITableView || object is UICollectionView }
  }

  extension UIKitToolkit {
    package static var accessibility: (any AccessibilityTree)? { UIKitAccessibility() }

    /// Only `HitSimulator` has one to give.
    package static var gestureRouter: (any GestureRouter)?
  }
#endif
