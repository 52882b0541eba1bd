#if os(iOS)
  import HitCore
  import UIKit

  /// Shows one view controller for a moment, in a window of the recorder's own, and then leaves it as it was. One that is in a
  /// window or has a parent already stays where it is.
  @MainActor
  package struct HostWindow {
    /// The window; or, for a controller with a parent that is in none, its view.
    package let root: UIView
    /// Undoes all that showing it changed.
    package let takeAway: () -> Void

    /// Unless it is `inFront`, the window is behind the app's. It never becomes the key window.
    package init(showing controller: UIViewController, on device: HitDevice, inFront: Bool = false) {
      guard controller.viewIfLoaded?.window == nil, controller.parent == nil else {
        root = controller.view.window ?? controller.view
        takeAway = {}
        return
      }
      let view: UIView = controller.view
      let before = (view.frame, view.autoresizingMask, view.translatesAutoresizingMaskIntoConstraints)
      let window = Self.windowScene.map { DeviceWindow(windowScene: $0) } ?? DeviceWindow()
      window.insets = device.safeArea.map {
        UIEdgeInsets(top: $0.top, left: $0.left, bottom: $0.bottom, right: $0.right)
      }
      window.frame = CGRect(origin: .zero, size: device.size)
      window.windowLevel = inFront ? .alert - 1 : .normal - 1

      let container = UIViewController()
      container.view.frame = window.bounds
      container.addChild(controller)
      container.setOverrideTraitCollection(Self.traits(of: device), forChild: controller)
      view.frame = window.bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      view.translatesAutoresizingMaskIntoConstraints = true
      container.view.addSubview(view)
      controller.didMove(toParent: container)
      window.rootViewController = container
      window.isHidden = false
      window.layoutIfNeeded()

      root = window
      takeAway = {
        window.endEditing(true)
        container.dismiss(animated: false)
        controller.willMove(toParent: nil)
        container.setOverrideTraitCollection(nil, forChild: controller)
        view.removeFromSuperview()
        controller.removeFromParent()
        (view.frame, view.autoresizingMask, view.translatesAutoresizingMaskIntoConstraints) = before
        window.isHidden = true
        window.rootViewController = nil
        window.windowScene = nil
      }
    }

    /// Runs the run loop until the screen rests. It must not be called while an event is being delivered.
    package func settle(observes: Set<Technique> = []) {
      var settling = Settling<UIKitToolkit>()
      while !hasSettled(&settling, observes: observes) {
        RunLoop.main.run(until: Date(timeIntervalSinceNow: Settling<UIKitToolkit>.interval))
      }
    }

    /// Suspends until the screen rests, which lets the main actor's other jobs run, such as a view's `task`.
    package func settle(observes: Set<Technique> = []) async {
      var settling = Settling<UIKitToolkit>()
      while !hasSettled(&settling, observes: observes) { await Self.pause() }
    }

    /// Suspends for the time between two looks at a screen.
    package static func pause() async {
      try? await Task.sleep(nanoseconds: UInt64(Settling<UIKitToolkit>.interval * 1e9))
    }

    private func hasSettled(_ settling: inout Settling<UIKitToolkit>, observes: Set<Technique>) -> Bool {
      root.layoutIfNeeded()
      return settling.hasEnded(in: [root], observes: observes)
    }

    /// A test with no host app has no application, which the type of `UIApplication.shared` does not allow for.
    package static var application: UIApplication? {
      UIApplication.value(forKey: "sharedApplication") as? UIApplication
    }

    package static var windowScene: UIWindowScene? {
      let scenes = application?.connectedScenes.compactMap { $0 as? UIWindowScene } ?? []
      return scenes.first { $0.activationState == .foregroundActive } ?? scenes.first
    }

    private static func traits(of device: HitDevice) -> UITraitCollection? {
      guard let (horizontal, vertical) = device.sizeClasses else { return nil }
      return UITraitCollection(traitsFrom: [
        UITraitCollection(horizontalSizeClass: horizontal == .compact ? .compact : .regular),
        UITraitCollection(verticalSizeClass: vertical == .compact ? .compact : .regular),
      ])
    }
  }

  /// A window that may have the safe area of another device.
  @objc(HitDeviceWindow)
  private final class DeviceWindow: UIWindow {
    var insets: UIEdgeInsets?

    override var safeAreaInsets: UIEdgeInsets { insets ?? super.safeAreaInsets }
  }
#endif
