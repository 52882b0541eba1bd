#if os(iOS)
  import HitSimulator
  import HitTesting
  import SwiftUI
  import TestSupport
  import Testing
  import UIKit

  @testable import HitRecorder

  private var hasContextHitTest: Bool { ProcessInfo.processInfo.operatingSystemVersion.majorVersion >= 18 }

  /// Each test records a sound screen, and replays the recording on a changed one.
  @MainActor @Suite(.serialized) struct DeadButtonTests {
    private let support: SwiftUISupport = TouchRecorder.enableSwiftUI()
    private let size = CGSize(width: 375, height: 667)
    private let baseline = CaptureFolder()

    /// Each call is a session of its own, since a session keeps the folder that it began with.
    private func record(_ screen: some View) {
      TouchRecorder.settings = RecorderSettings(environment: ["HITREPLAY_OUTPUT": baseline.url.path])
      defer { TouchRecorder.settings = nil }
      TouchRecorder.capture(screen, size: size, as: "cart", recordsText: true, function: UUID().uuidString)
    }

    private func replay(after change: Change) throws {
      record(CartScreen())
      let host = HostWindow(
        showing: UIHostingController(rootView: CartScreen(change: change)), on: HitDevice(size: size))
      defer { host.takeAway() }
      host.settle()
      try verifyHits(in: baseline.url.path, scene: "cart", on: host.root)
    }

    @Test func theTrialPasses() {
      #expect(support.observesElements)
      #expect(support.observesGestures == hasContextHitTest)
    }

    @Test(arguments: Change.harmless) func aHarmlessChangePasses(change: Change) throws {
      try replay(after: change)
    }

    @Test(arguments: Change.shownByElements) func theListOfElementsShows(change: Change) throws {
      let failure = try #require(throws: HitFailure.self) { try replay(after: change) }
      #expect(failure.report.contains("pay"))
      #expect(!failure.report.contains("Could not check"))
    }

    @Test(.enabled(if: hasContextHitTest), arguments: Change.shownByGestures)
    func swiftUIsOwnAnswerShows(change: Change) throws {
      let failure = try #require(throws: HitFailure.self) { try replay(after: change) }
      #expect(failure.report.contains("pay"))
      #expect(failure.report.contains("confirmed on the device"))
    }

    @Test func aButtonThatIsScrolledOutOfSightIsListed() throws {
      record(
        ScrollView {
          VStack {
            Color.gray.frame(height: 2000)
            Button("Far below") {}
          }
        })
      #expect(try baseline.text().contains("Far below"))
    }

    @Test func whatIsMarkedPrivateHasNoText() throws {
      record(
        VStack(spacing: 40) {
          Button("Cancel") {}
          VStack {
            Button("secret") {}
            TextField("PIN", text: .constant("secret"))
          }
          .hitPrivate()
        })
      #expect(try baseline.text().contains("Cancel"))
      #expect(try !baseline.text().contains("secret"))
    }
  }
#endif
