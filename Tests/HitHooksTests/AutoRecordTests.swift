import Foundation
import HitCore
import HitHooks
import HitRecorder
import TestSupport
import Testing

@MainActor @Suite struct AutoRecordTests {
  private let folder = CaptureFolder()
  private let log = RenderLog<HitViewToolkit>()

  private func render(_ scene: Scene, in test: String = "a") {
    let session = Session(name: test)
    let tree = HitViewTree(scene)
    log.noteRender(of: tree.windows[0], in: session, recordsText: false) {
      Recorder(session: session, folder: folder.url) { print($0) }
    }
  }

  @Test(arguments: [
    ("-[CartTests testEmpty]", "CartTests.testEmpty"), ("-[Shop.CartTests testEmpty]", "CartTests.testEmpty"),
    ("-[Previews portrait-Cart View-1-37]", "Previews.portrait-Cart View-1"), ("odd", "odd"),
  ])
  func anXCTestNamesItsSession(name: String, session: String) {
    #expect(RunningTest.sessionName(ofXCTest: name) == session)
  }

  @Test func aTestOfSwiftTestingHasTheNameThatCaptureWouldGiveIt() async {
    #expect(RunningTest.name == RecorderSettings.sessionName(fileID: #fileID, function: #function))
    #expect(await Task.detached { await RunningTest.name }.value == nil)
  }

  @Test func aRenderWithNoTargetIsNotRecorded() throws {
    render(try phone([view("UILabel", [0, 0, 99, 20])]))
    #expect(folder.files.isEmpty)
    render(try cart())
    #expect(try folder.records("scene").map(\.name) == ["a"])
  }

  @Test(arguments: [true, false]) func aCaptureByHandTakesThePlaceOfOneRender(comesFirst: Bool) throws {
    if comesFirst { log.noteCapture(of: try cart(), in: "a") }
    render(try cart())
    if !comesFirst { log.noteCapture(of: try cart(), in: "a") }
    #expect(folder.files.isEmpty)
    render(try cart([scrim]))
    log.noteCapture(of: try cart(), in: "another test")
    #expect(folder.files.count == 1)
  }

  @Test func anAppGetsTheLibraryAndKeepsWhatItsTestSet() throws {
    let library = "/Runner.app/Frameworks/HitAutoRecord.framework/HitAutoRecord"
    let own = ["HITREPLAY_OUTPUT": "/out", "HITREPLAY_BUILD": "7", "HITREPLAY_CLAIM_HOOKS": "1", "HOME": "/"]
    let runner = try LaunchEnvironment(settings: #require(RecorderSettings(environment: own)), library: library)
    let app = runner.added(
      to: ["DYLD_INSERT_LIBRARIES": "/other.dylib", "HITREPLAY_BUILD": "mine"], test: "Flow.testPay")
    #expect(
      app == [
        "DYLD_INSERT_LIBRARIES": "/other.dylib:" + library, "DYLD_FRAMEWORK_PATH": "/Runner.app/Frameworks",
        "HITREPLAY_OUTPUT": "/out", "HITREPLAY_BUILD": "mine", "HITREPLAY_SESSION": "Flow.testPay",
      ])
    #expect(runner.added(to: app, test: "Flow.testPay") == app)
    #expect(!runner.isOfThisProcess)
    #expect(
      try LaunchEnvironment(settings: #require(RecorderSettings(environment: app)), library: library).isOfThisProcess)
  }

  @Test func oneCopyOfTheLibraryStarts() {
    #expect([ProcessClaim.claim("TEST"), ProcessClaim.claim("TEST")] == [true, false])
  }
}
