// Only UIKit can make a real event.
#if canImport(UIKit) && !canImport(ObjectiveC)
  import HitCore
  import TestSupport
  import Testing
  import UIKit

  @MainActor @Suite struct OutcomeTests {
    private let folder = CaptureFolder()
    private let pay = UIButton(frame: rect(20, 700, 350, 50))
    private let cart: UIWindow

    init() { cart = window(around: [pay]) }

    @Test(arguments: [false, true]) func itIsInTheFileOnceTheAppHasLeft(isEnding: Bool) throws {
      let app = RecordedApp(cart, folder: folder)
      pay.addTarget(pay, action: NSSelectorFromString("pay:"), for: .touchUpInside)
      pay.addAction(UIAction { [pay] _ in pay.isHidden = true }, for: .touchUpInside)
      app.tap(100, 720)
      app.leave(by: isEnding ? UIApplication.willTerminateNotification : UIApplication.didEnterBackgroundNotification)
      #expect(try folder.outcomes() == ["1 control pay:, 1 control UIAction; changed"])
    }

    @Test func onlyTheAppsRecognizersAreHeardAndOnlyUntilThen() throws {
      let app = RecordedApp(cart, folder: folder)
      let tap = UITapGestureRecognizer()
      tap.name = "dismiss"
      let hover = UIHoverGestureRecognizer()
      for recognizer in [tap, hover] { cart.addGestureRecognizer(recognizer) }
      app.tap(100, 720)
      #expect(tap.targets.count == 1)
      #expect(hover.targets.isEmpty)
      app.leave()
      #expect(tap.targets.isEmpty)
      #expect(try folder.outcomes() == ["0 recognizer dismiss; unchanged"])
    }

    @Test func nothingThatWasTouchedIsHeld() throws {
      let app = RecordedApp(cart, folder: folder)
      weak var freedView: UIView?
      weak var freedRecognizer: UIGestureRecognizer?
      do {
        let toast = UIView(frame: rect(0, 0, 390, 90))
        toast.addGestureRecognizer(UITapGestureRecognizer())
        freedView = toast
        freedRecognizer = toast.gestureRecognizers?.first
        cart.addSubview(toast)
        app.tap(5, 5)
        toast.removeFromSuperview()
      }
      #expect(freedView == nil)
      #expect(freedRecognizer == nil)
      app.leave()
      #expect(try folder.outcomes() == ["2 recognizer; changed"])
    }
  }
#endif
