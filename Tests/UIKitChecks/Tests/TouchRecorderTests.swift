#if canImport(UIKit)
  import HitCore
  import TestSupport
  import Testing
  import UIKit

  @testable import HitRecorder

  /// No test here suspends, so on the main actor they never see each other's settings.
  @MainActor @Suite struct TouchRecorderTests {
    private let folder = CaptureFolder()
    private let cart = window(around: [UIControl(frame: rect(20, 700, 350, 50))])

    private func switchOn() {
      TouchRecorder.settings = RecorderSettings(environment: ["HITREPLAY_OUTPUT": folder.url.path])
    }

    @Test func aCaptureIsInItsTestsFileOnReturn() throws {
      TouchRecorder.settings = nil
      TouchRecorder.capture(cart, as: "unrecorded")
      switchOn()
      TouchRecorder.capture(cart, as: "cart/empty")
      let records = try folder.records()
      #expect(records.compactMap(\.name) == ["TouchRecorderTests.aCaptureIsInItsTestsFileOnReturn", "cart/empty"])
      #expect(records.filter { $0.hit == .index(1) }.compactMap(\.probe?.slot) == Array(0..<9))
    }

    private final class PinPad: UIView, HitRecordable {
      var hitTraits: HitTraits { HitTraits(isPrivate: true) }
    }

    private func screenshot() throws -> Data? {
      let scene = try #require(try folder.records("scene").first)
      return try scene.screenshot.map { try Data(contentsOf: folder.url.appendingPathComponent($0)) }
    }

    @Test func noScreenshotIsSavedUnlessAskedFor() throws {
      switchOn()
      TouchRecorder.capture(cart, as: "cart")
      #expect(try screenshot() == nil)
      #expect(folder.files.count == 1)
    }

    @Test func aScreenshotIsAJPEGWithPrivateViewsPaintedOver() throws {
      switchOn()
      cart.addSubview(PinPad(frame: rect(0, 400, 390, 200)))
      TouchRecorder.capture(cart, as: "pin", savesScreenshot: true)
      let jpeg = try #require(try screenshot())
      #expect(Screenshot.Format(head: jpeg) == .jpeg)
      // The stand-in's JPEG is a list of what was drawn.
      #if !canImport(ObjectiveC)
        #expect(String(decoding: jpeg, as: UTF8.self).hasSuffix("layer; fill 0 400 390 200"))
      #endif
    }

    @Test func aScreenWithASecretFieldGetsNoScreenshot() throws {
      switchOn()
      let password = UITextField(frame: rect(20, 100, 350, 44))
      password.isSecureTextEntry = true
      cart.addSubview(password)
      TouchRecorder.capture(cart, as: "sign in", savesScreenshot: true)
      #expect(try screenshot() == nil)
      #expect(folder.files.count == 1)
    }

    // Only UIKit can make a real event.
    #if !canImport(ObjectiveC)
      @Test func eventsAreRecordedOnceWithTheTouchedSceneInFront() throws {
        switchOn()
        TouchRecorder.start()
        TouchRecorder.start()
        let application = UIApplication(scenes: [
          UIWindowScene(windows: [cart]), UIWindowScene(windows: [window(around: [])]),
        ])
        let left = UITouch(at: CGPoint(x: 5, y: 5), in: cart)
        let right = UITouch(at: CGPoint(x: 99, y: 720), in: cart)
        let retargeted = UITouch(at: CGPoint(x: 200, y: 690), in: cart)
        retargeted.view = cart.subviews[0]
        application.sendEvent(UIEvent([left, right]))
        left.phase = .stationary
        right.phase = .moved
        application.sendEvent(UIEvent([left, right]))
        application.sendEvent(UIEvent([right], type: .motion))
        left.phase = .cancelled
        right.phase = .ended
        application.sendEvent(UIEvent([left, right]))
        application.sendEvent(UIEvent([retargeted]))
        TouchRecorder.recorders[RecordingName(session: "touches")]?.flush()

        let touches = try folder.records("touch")
        #expect(touches.map(\.phase) == [nil, nil, "moved", "cancelled", "ended", nil])
        #expect(touches.map(\.finger) == [nil, 1, 1, nil, 1, nil])
        #expect(touches.compactMap(\.hit) == [.index(1), .index(2), .index(2)])
        #expect(try folder.records("scene").count == 1)
      }
    #endif
  }
#endif
