#if os(iOS)
  import Darwin
  import HitCore
  import ObjectiveC
  import UIKit

  /// Puts a finger's events into the application's own queue, which leaves the hit test to UIKit. These are all of the private
  /// calls that real touches need. WebKit's test runner and Hammer ship the same ones.
  @MainActor
  final class Digitizer {
    private typealias Event = Unmanaged<CFTypeRef>
    private typealias MakeHand =
      @convention(c) (
        CFAllocator?, UInt64, UInt32, UInt32, UInt32, UInt32, UInt32, Double, Double, Double, Double, Double, Int32,
        Int32, UInt32
      ) -> Event?
    private typealias MakeFinger =
      @convention(c) (
        CFAllocator?, UInt64, UInt32, UInt32, UInt32, Double, Double, Double, Double, Double, Int32, Int32, UInt32
      ) -> Event?
    private typealias MakeMarker =
      @convention(c) (CFAllocator?, UInt64, UInt32, UInt32, UInt32, UnsafeRawPointer, CFIndex, UInt32) -> Event?
    private typealias ContextID = @convention(c) (UIWindow, Selector) -> UInt32
    private typealias Handle = @convention(c) (UIApplication, Selector, CFTypeRef) -> Void

    private let makeHand: MakeHand
    private let makeFinger: MakeFinger
    private let makeMarker: MakeMarker
    private let append: @convention(c) (CFTypeRef, CFTypeRef, UInt32) -> Void
    private let setInteger: @convention(c) (CFTypeRef, UInt32, CFIndex) -> Void
    private let setFloat: @convention(c) (CFTypeRef, UInt32, Double) -> Void
    private let setSender: @convention(c) (CFTypeRef, UInt64) -> Void
    private let tie: @convention(c) (CFTypeRef, UInt32, UInt8, UInt8, CFString?, CFTimeInterval, Float) -> Void
    private let contextID: ContextID
    private let enqueue: Handle
    /// How many markers were sent, and how many the application has handled.
    private var markers: (sent: Int, handled: Int) = (0, 0)

    private static let contextSelector: Selector = NSSelectorFromString("_contextId")
    private static let enqueueSelector: Selector = NSSelectorFromString("_enqueueHIDEvent:")
    private static let handleSelector: Selector = NSSelectorFromString("_handleHIDEvent:")

    // From IOHIDEventTypes.h.
    private static let hand: UInt32 = 3
    private static let vendorDefined: UInt32 = 1
    private static let masks: (range: UInt32, touch: UInt32) = (1, 2)
    private static let radiusFields: [UInt32] = [0xB0014, 0xB0015]
    private static let isDisplayIntegratedField: UInt32 = 0xB0019
    private static let markerPage: UInt32 = 0xFF00 + 100

    /// It hooks the application, so make only one.
    init() throws {
      let libraries = [
        "/System/Library/Frameworks/IOKit.framework/IOKit",
        "/System/Library/PrivateFrameworks/BackBoardServices.framework/BackBoardServices",
      ]
      .compactMap { (path: String) in dlopen(path, RTLD_NOW) }
      func missing(_ name: String) -> TapFailure {
        TapFailure("this system has no \(name), so no touch can be sent; use `capture` on it")
      }
      func function<Function>(_ name: String) throws -> Function {
        guard let address = libraries.lazy.compactMap({ dlsym($0, name) }).first else { throw missing(name) }
        return unsafeBitCast(address, to: Function.self)
      }
      func method(_ selector: Selector, of type: AnyClass) throws -> Method {
        guard let method = class_getInstanceMethod(type, selector) else { throw missing(selector.description) }
        return method
      }
      makeHand = try function("IOHIDEventCreateDigitizerEvent")
      makeFinger = try function("IOHIDEventCreateDigitizerFingerEvent")
      makeMarker = try function("IOHIDEventCreateVendorDefinedEvent")
      append = try function("IOHIDEventAppendEvent")
      setInteger = try function("IOHIDEventSetIntegerValue")
      setFloat = try function("IOHIDEventSetFloatValue")
      setSender = try function("IOHIDEventSetSenderID")
      tie = try function("BKSHIDEventSetDigitizerInfo")
      contextID = unsafeBitCast(
        method_getImplementation(try method(Self.contextSelector, of: UIWindow.self)), to: ContextID.self)
      enqueue = unsafeBitCast(
        method_getImplementation(try method(Self.enqueueSelector, of: UIApplication.self)), to: Handle.self)

      let typeOf: @convention(c) (CFTypeRef) -> UInt32 = try function("IOHIDEventGetType")
      let handle = try method(Self.handleSelector, of: UIApplication.self)
      let original = unsafeBitCast(method_getImplementation(handle), to: Handle.self)
      let replacement: @convention(block) (UIApplication, CFTypeRef) -> Void = { [self] application, event in
        original(application, Self.handleSelector, event)
        if typeOf(event) == Self.vendorDefined { markers.handled = markers.sent }
      }
      method_setImplementation(handle, imp_implementationWithBlock(replacement))
    }

    /// Whether the application has handled all that was sent.
    var isIdle: Bool { markers.handled == markers.sent }

    /// Sends one phase of a touch, at a point of the window, and after it a marker.
    func send(isDown: Bool, at point: Vector, in window: UIWindow, of application: UIApplication) throws {
      let time = mach_absolute_time()
      let contact = Int32(isDown ? 1 : 0)
      let (range, touch) = Self.masks
      markers.sent += 1
      guard
        let hand = makeHand(nil, time, Self.hand, 0, 0, touch, 0, 0, 0, 0, 0, 0, 0, contact, 0)?.takeRetainedValue(),
        let finger = makeFinger(nil, time, 1, 1, range | touch, point.x, point.y, 0, 0, 0, contact, contact, 0)?
          .takeRetainedValue(),
        let marker = makeMarker(nil, time, Self.markerPage, 0, 1, [markers.sent], MemoryLayout<Int>.size, 0)?
          .takeRetainedValue()
      else { throw TapFailure("this system made no event for a touch; use `capture` on it") }
      setInteger(hand, Self.isDisplayIntegratedField, 1)
      // The sender that Hammer gives.
      setSender(hand, 0x1_2345_6789)
      for field in Self.radiusFields { setFloat(finger, field, 5) }
      append(hand, finger, 0)
      for event in [hand, marker] {
        tie(event, contextID(window, Self.contextSelector), 0, 0, nil, 0, 0)
        enqueue(application, Self.enqueueSelector, event)
      }
    }
  }
#endif
