#if os(iOS)
  import HitRecorder
  import ObjectiveC
  import UIKit

  /// The hooks into UIKit and XCTest. It finds XCTest by name, since an app that loads this library has none. The stand-in for
  /// UIKit has a type of this name in its place.
  @MainActor
  enum TestRuntime {
    private static var observer: TestObserver?

    static var isInTestProcess: Bool { NSClassFromString("XCTestCase") != nil }
    static var isUITestRunner: Bool { Bundle.main.bundleIdentifier?.hasSuffix(".xctrunner") == true }

    /// `willBegin` is called before the first test of either framework. `running` is told of each XCTest, and of nil after it.
    static func observeTests(
      willBegin: @escaping @MainActor () -> Void, running: @escaping @MainActor (String?) -> Void
    ) {
      guard let centerClass = NSClassFromString("XCTestObservationCenter") as? NSObject.Type,
        let observation = NSProtocolFromString("XCTestObservation"),
        let center = centerClass.value(forKey: "sharedTestObservationCenter") as? NSObject
      else { return }
      class_addProtocol(TestObserver.self, observation)
      observer = TestObserver(willBegin: willBegin, running: running)
      center.perform(NSSelectorFromString("addTestObserver:"), with: observer)
    }

    /// Calls one closure before each render on the main thread, and the other after it, with the view if it was of one.
    static func observeRenders(
      willBegin: @escaping @MainActor @Sendable () -> Void, didEnd: @escaping @MainActor @Sendable (UIView?) -> Void
    ) {
      let render = #selector(CALayer.render(in:))
      replace(render, of: CALayer.self) { (original: @convention(c) (CALayer, Selector, CGContext?) -> Void) in
        let block: @convention(block) (CALayer, CGContext?) -> Void = { layer, context in
          ViewRuntime.ifOnMainThread(willBegin)
          original(layer, render, context)
          // SnapshotPreviews renders the presentation layer.
          nonisolated(unsafe) let layer = layer
          ViewRuntime.ifOnMainThread {
            didEnd((layer.model().delegate as? UIView).flatMap { $0.layer === layer.model() ? $0 : nil })
          }
        }
        return block
      }
      let draw = #selector(UIView.drawHierarchy(in:afterScreenUpdates:))
      replace(draw, of: UIView.self) { (original: @convention(c) (UIView, Selector, CGRect, ObjCBool) -> ObjCBool) in
        let block: @convention(block) (UIView, CGRect, ObjCBool) -> ObjCBool = { view, rectangle, waits in
          ViewRuntime.ifOnMainThread(willBegin)
          defer { ViewRuntime.ifOnMainThread { didEnd(view) } }
          return original(view, draw, rectangle, waits)
        }
        return block
      }
    }

    /// Lets `change` give the environment of each app that a UI test starts. Returns false if it could not hook that.
    static func observeLaunches(_ change: @escaping @MainActor @Sendable ([String: String]) -> [String: String]) -> Bool
    {
      let key = "launchEnvironment"
      guard let application = NSClassFromString("XCUIApplication") as? NSObject.Type,
        ["launch", key].allSatisfy({ application.instancesRespond(to: NSSelectorFromString($0)) })
      else { return false }
      // `activate` launches an app that is not running.
      for selector in ["launch", "activate"].map(NSSelectorFromString) {
        replace(selector, of: application) { (original: @convention(c) (NSObject, Selector) -> Void) in
          let block: @convention(block) (NSObject) -> Void = { application in
            nonisolated(unsafe) let application = application
            ViewRuntime.ifOnMainThread {
              application.setValue(change(application.value(forKey: key) as? [String: String] ?? [:]), forKey: key)
            }
            original(application, selector)
          }
          return block
        }
      }
      return true
    }

    /// `makeBlock` is given the method's implementation, and returns the block that is to take its place.
    private static func replace<Function>(_ selector: Selector, of type: AnyClass, with makeBlock: (Function) -> Any) {
      guard let method = class_getInstanceMethod(type, selector) else { return }
      let original = unsafeBitCast(method_getImplementation(method), to: Function.self)
      method_setImplementation(method, imp_implementationWithBlock(makeBlock(original)))
    }
  }

  /// An `XCTestObservation`, which XCTest calls on the main thread.
  @MainActor
  private final class TestObserver: NSObject {
    private let willBegin: @MainActor () -> Void
    private let running: @MainActor (String?) -> Void

    init(willBegin: @escaping @MainActor () -> Void, running: @escaping @MainActor (String?) -> Void) {
      self.willBegin = willBegin
      self.running = running
    }

    @objc func testBundleWillStart(_ bundle: Bundle) { willBegin() }
    @objc func testCaseWillStart(_ test: NSObject) { running(test.value(forKey: "name") as? String) }
    @objc func testCaseDidFinish(_ test: NSObject) { running(nil) }
  }
#endif
