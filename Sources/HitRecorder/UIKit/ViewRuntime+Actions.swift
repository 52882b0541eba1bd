#if os(iOS)
  import ObjectiveC
  import UIKit

  extension ViewRuntime {
    /// Calls an observer before any control sends a target's action, or a `UIAction`. A hook on the application's
    /// `sendAction` would miss the second kind.
    static func observeActions(
      selectors: @escaping @MainActor @Sendable (UIControl, _ name: String) -> Void,
      actions: @escaping @MainActor @Sendable (UIControl, UIAction) -> Void
    ) {
      let sendSelector = #selector(UIControl.sendAction(_:to:for:))
      if let method = class_getInstanceMethod(UIControl.self, sendSelector) {
        typealias Send = @convention(c) (UIControl, Selector, Selector?, AnyObject?, UIEvent?) -> Void
        let original = unsafeBitCast(method_getImplementation(method), to: Send.self)
        let replacement: @convention(block) (UIControl, Selector?, AnyObject?, UIEvent?) -> Void = {
          control, action, target, event in
          if let name = action?.description { ifOnMainThread { selectors(control, name) } }
          original(control, sendSelector, action, target, event)
        }
        method_setImplementation(method, imp_implementationWithBlock(replacement))
      }

      let sendAction = #selector(UIControl.sendAction(_:))
      if let method = class_getInstanceMethod(UIControl.self, sendAction) {
        typealias Send = @convention(c) (UIControl, Selector, UIAction) -> Void
        let original = unsafeBitCast(method_getImplementation(method), to: Send.self)
        let replacement: @convention(block) (UIControl, UIAction) -> Void = { control, action in
          ifOnMainThread { actions(control, action) }
          original(control, sendAction, action)
        }
        method_setImplementation(method, imp_implementationWithBlock(replacement))
      }
    }

    /// Adds a target that only listens, and returns what takes it off again. The recogniser is held weakly.
    @MainActor
    static func observe(
      _ recognizer: UIGestureRecognizer, _ observer: @escaping @MainActor () -> Void
    ) -> @MainActor () -> Void {
      let target = PassiveTarget(observer)
      recognizer.addTarget(target, action: #selector(PassiveTarget.fire))
      return { [weak recognizer] in recognizer?.removeTarget(target, action: #selector(PassiveTarget.fire)) }
    }

    /// Whether a list's delegate has a method for a tap on a row.
    static func listensForSelection(_ delegate: (any NSObjectProtocol)?) -> Bool {
      guard let delegate else { return false }
      return selectionMethods.contains { delegate.responds(to: NSSelectorFromString($0)) }
    }

    /// By name, since two of them are newer than iOS 15.
    private static let selectionMethods: [String] = [
      "tableView:didSelectRowAtIndexPath:", "tableView:performPrimaryActionForRowAtIndexPath:",
      "collectionView:didSelectItemAtIndexPath:", "collectionView:performPrimaryActionForItemAtIndexPath:",
    ]
  }

  /// One more target of a recogniser, which changes nothing about when it fires.
  @MainActor
  private final class PassiveTarget: NSObject {
    private let observer: @MainActor () -> Void

    init(_ observer: @escaping @MainActor () -> Void) { self.observer = observer }

    @objc func fire() { observer() }
  }
#endif
