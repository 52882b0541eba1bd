#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  /// Tells of each action that any control sends, just before it is sent.
  @MainActor
  enum ControlActions {
    /// Nothing is hooked until there is one, so a process that only captures scenes is left as it is.
    static var observer: (@MainActor (ObservedAction) -> Void)? { didSet { hookOnce() } }
    private static var isHooked: Bool = false

    private static func hookOnce() {
      guard !isHooked else { return }
      isHooked = true
      ViewRuntime.observeActions(
        selectors: { control, name in report(.selector(name), of: control) },
        actions: { control, action in report(Handler(action), of: control) })
    }

    private static func report(_ handler: Handler, of control: UIControl) {
      // A touch that is cancelled sends actions too, and a control sends one whose target was freed.
      if let listed = UIKitToolkit.actions(of: control), !listed.contains(handler.name) { return }
      observer?(ObservedAction(view: ObjectIdentifier(control), kind: .control, name: handler.name))
    }
  }
#endif
