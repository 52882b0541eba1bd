#if os(iOS)
  import HitCore
  import HitRecorder
  import ObjectiveC
  import UIKit

  /// The private hit test by which UIKit routes a touch inside SwiftUI, from iOS 18. KIF and EarlGrey aim their
  /// touches with it.
  struct ContextHitTest: GestureRouter {
    private typealias MakeContext = @convention(c) (AnyClass, Selector, CGPoint, CGFloat) -> Unmanaged<AnyObject>?

    private static let makeSelector: Selector = NSSelectorFromString("contextWithPoint:radius:")
    private static let hitTestSelector: Selector = NSSelectorFromString("_hitTestWithContext:")

    private let contextClass: AnyClass
    private let makeContext: MakeContext

    init() throws {
      guard let contextClass = NSClassFromString("_UIHitTestContext"),
        let method = class_getClassMethod(contextClass, Self.makeSelector),
        UIView.instancesRespond(to: Self.hitTestSelector)
      else { throw Problem("this system has no context hit test, which came with iOS 18") }
      self.contextClass = contextClass
      makeContext = unsafeBitCast(method_getImplementation(method), to: MakeContext.self)
    }

    func responder(of view: AnyObject, at point: CGPoint, in window: AnyObject) -> AnyObject? {
      guard let view = view as? UIView, let root = window as? UIView else { return nil }
      // A context is in the real window's coordinates, whichever view stands as the scene's. With a radius, SwiftUI
      // would answer with gestures that are only near the point.
      let context = makeContext(contextClass, Self.makeSelector, root.convert(point, to: nil), 0)
      guard let context = context?.takeUnretainedValue() else { return nil }
      return view.perform(Self.hitTestSelector, with: context)?.takeUnretainedValue()
    }
  }
#endif
