import Foundation
import HitCore
import HitRecorder
import TestSupport
import Testing

@testable import HitSimulator

/// Stands for the system's setting. Only one test touches it.
nonisolated(unsafe) private var isAutomationOn: Int32 = 0

@MainActor @Suite struct PrivateCallTests {
  private nonisolated static let privateNames: [String] = [
    "_AXS", "libAccessibility", "_UIHitTestContext", "_hitTestWithContext", "contextWithPoint", "dlopen", "dlsym",
    "IOHIDEvent", "_enqueueHIDEvent", "_contextId",
  ]

  private func source(of target: String) throws -> String {
    let folder = checkout.appendingPathComponent("Sources/\(target)")
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".swift") }
    return try files.map { try String(contentsOf: folder.appendingPathComponent($0), encoding: .utf8) }.joined()
  }

  /// The system's library, less one function.
  private func library(without missing: String? = nil) -> (String) -> UnsafeMutableRawPointer? {
    let getter: @convention(c) () -> Int32 = { isAutomationOn }
    let setter: @convention(c) (Int32) -> Void = { isAutomationOn = $0 }
    let functions = [
      "_AXSAutomationEnabled": unsafeBitCast(getter, to: UnsafeMutableRawPointer.self),
      "_AXSSetAutomationEnabled": unsafeBitCast(setter, to: UnsafeMutableRawPointer.self),
    ]
    return { $0 == missing ? nil : functions[$0] }
  }

  @Test(arguments: ["HitCore", "HitRecorder"]) func whatAnAppLinksMakesNoPrivateCall(target: String) throws {
    let source = try source(of: target)
    #expect(!source.isEmpty)
    #expect(Self.privateNames.filter { source.contains($0) }.isEmpty)
    #expect(!source.contains("import HitSimulator"))
    #expect(!source.contains("systemUptime"), "the App Store wants a declared reason for it")
  }

  @Test func thatSearchWouldFindThem() throws {
    let source = try source(of: "HitSimulator")
    #expect(Self.privateNames.filter { !source.contains($0) }.isEmpty)
  }

  @Test func automationIsPutBackAsItWas() throws {
    for before in [Int32(0), 1] {
      isAutomationOn = before
      let restore = try Automation(lookUp: library()).switchOn()
      #expect(isAutomationOn == 1)
      restore()
      #expect(isAutomationOn == before)
    }
  }

  @Test(arguments: ["_AXSAutomationEnabled", "_AXSSetAutomationEnabled"]) func aMissingSymbolIsNamed(symbol: String) {
    var log: [String] = []
    let trial = Trial(of: .elements) { _ = try Automation(lookUp: library(without: symbol)) }
    #expect(Trials([trial]) { log.append($0) }.proven(among: [.elements]).isEmpty)
    #expect(log.map { $0.hasSuffix("this system has no \(symbol)") } == [true])
  }

  @Test func theLibraryIsTheSimulatorsOwn() {
    let path = Automation.libraryPath(environment: ["IPHONE_SIMULATOR_ROOT": "/RuntimeRoot"])
    #expect(path == "/RuntimeRoot/usr/lib/libAccessibility.dylib")
  }

  @Test(arguments: [(Date.distantFuture, 3), (.distantPast, 1)]) func aTrialIsRetried(until deadline: Date, times: Int)
  {
    var attempts = 0
    let result = Result {
      try Trial.retrying(until: deadline) {
        attempts += 1
        try Trial.require(attempts >= 3, else: "not yet")
      }
    }
    #expect(((try? result.get()) != nil) == (times == 3))
    #expect(attempts == times)
  }

  @Test func supportSaysWhatIsNotChecked() {
    #expect(SwiftUISupport(proven: []).description.hasPrefix("Nothing inside SwiftUI is checked"))
    #expect(SwiftUISupport(proven: [.elements]).description.contains("cannot be asked"))
    #expect(SwiftUISupport(proven: [.elements, .gestures]).observesGestures)
  }
}
