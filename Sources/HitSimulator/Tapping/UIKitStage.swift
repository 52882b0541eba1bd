#if os(iOS)
  import HitCore
  import HitRecorder
  import UIKit

  /// Shows a screen in front of a host app, and touches it.
  @MainActor
  final class UIKitStage: TapStage {
    typealias Toolkit = UIKitToolkit

    private let application: UIApplication
    private let digitizer: Digitizer
    private let device: HitDevice
    private let recordsText: Bool
    private let build: @MainActor () -> UIViewController
    private var host: HostWindow?

    private static var sharedDigitizer: Digitizer?
    /// Hears of the events of the touch that is being sent.
    private static var listener: ((UIEvent) -> Void)?
    /// A second, after which an event is taken to be lost.
    private static let mostPauses: Int = 50

    /// Without a device, the screen is the simulator's.
    init(on device: HitDevice?, recordsText: Bool, build: @escaping @MainActor () -> UIViewController) throws {
      guard TouchRecorder.isOnSimulator else { throw TapFailure("real touches need a simulator; run this test on one") }
      guard let application = HostWindow.application, let scene = HostWindow.windowScene,
        scene.activationState == .foregroundActive
      else {
        throw TapFailure(
          "real touches need an app that is in front; give the test target a host application that uses scenes")
      }
      digitizer = try Self.sharedDigitizer ?? Digitizer()
      if Self.sharedDigitizer == nil { ViewRuntime.observeEvents { _, event in Self.listener?(event) } }
      Self.sharedDigitizer = digitizer
      self.application = application
      self.device = device ?? HitDevice(size: scene.coordinateSpace.bounds.size)
      self.recordsText = recordsText
      self.build = build
    }

    func show() throws -> UIView {
      let controller = build()
      guard controller.viewIfLoaded?.window == nil, controller.parent == nil else {
        throw TapFailure("the closure gave a view controller that is in use; have it make a new one each time")
      }
      let host = HostWindow(showing: controller, on: device, inFront: true)
      self.host = host
      return host.root
    }

    func takeAway() {
      host?.takeAway()
      host = nil
    }

    func scroll(_ scrollView: UIView, to offset: Vector) {
      (scrollView as? UIScrollView)?.setContentOffset(CGPoint(x: offset.x, y: offset.y), animated: false)
      scrollView.layoutIfNeeded()
    }

    func isDestructive(_ control: UIView) -> Bool {
      var isDestructive = (control as? UIButton)?.role == .destructive
      (control as? UIControl)?.enumerateEventHandlers { action, _, _, _ in
        if action?.attributes.contains(.destructive) == true { isDestructive = true }
      }
      return isDestructive
    }

    func tap(at point: Vector, in window: UIView, for recorder: Recorder<UIKitToolkit>) async throws {
      guard let window = window as? UIWindow else { return }
      Self.listener = { [application, recordsText] in
        recorder.record($0, in: application, recordsText: recordsText, isAlone: true)
      }
      defer { Self.listener = nil }
      for isDown in [true, false] {
        try digitizer.send(isDown: isDown, at: point, in: window, of: application)
        // Even once it is handled, so that the finger stays down for a frame.
        await pause()
        for _ in 0..<Self.mostPauses where !digitizer.isIdle { await pause() }
      }
    }

    func pause() async { await HostWindow.pause() }
  }
#endif
