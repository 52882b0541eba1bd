// Only UIKit can make a real event.
#if canImport(UIKit) && !canImport(ObjectiveC)
  import HitCore
  import TestSupport
  import UIKit

  @testable import HitRecorder

  /// A window with a recorder in it, for a test that plays UIKit's part.
  @MainActor
  struct RecordedApp {
    private let window: UIWindow
    private let recorder: Recorder<UIKitToolkit>
    private let notifications = NotificationCenter()

    init(_ window: UIWindow, folder: CaptureFolder) {
      self.window = window
      let observes = Trials.uiKit.proven(among: [.recognizers, .actions, .outcomes])
      recorder = Recorder(session: Session(name: "touches", observes: observes), folder: folder.url) { print($0) }
      recorder.observeOutcomes(center: notifications)
    }

    /// Every recogniser on the way fires. Where there is none, a control that was hit sends its actions.
    func tap(_ x: Double, _ y: Double) {
      let point = CGPoint(x: x, y: y)
      let touch = UITouch(at: point, in: window)
      touch.view = window.hitTest(point, with: nil)
      for phase in [UITouch.Phase.began, .ended] {
        touch.phase = phase
        recorder.record(UIEvent([touch]), in: .shared, recordsText: false)
      }
      let recognizers = touch.gestureRecognizers ?? []
      for fire in recognizers.flatMap(\.targets.values) { fire() }
      if recognizers.isEmpty { (touch.view as? UIControl)?.sendActions(for: .touchUpInside) }
    }

    /// As if the time had passed in which a recogniser may still fire.
    func wait() { recorder.concludeTaps(isOver: true) }

    func leave(by notification: Notification.Name = UIApplication.willTerminateNotification) {
      notifications.post(name: notification, object: nil)
    }
  }
#endif
