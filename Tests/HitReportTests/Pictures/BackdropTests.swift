import Foundation
import HitChecks
import HitCore
import TestSupport
import Testing

@testable import HitReport

struct BackdropTests {
  private typealias Samples = PictureSamples

  private func recorded(_ scene: Scene, name: String = "cart", taps: [Vector] = [], pixels: Data) -> RecordedScene {
    var recorded = Samples.recorded(scene, name: name, taps: taps)
    recorded.screenshot = { Screenshot(format: .png, byteCount: pixels.count) { pixels } }
    return recorded
  }

  @Test func eachSideHasItsOwnScreenshotUnderItsMarks() throws {
    let old = try recorded(Samples.cart(), taps: [Vector(195, 765)], pixels: Data("old".utf8))
    let new = try recorded(Samples.cart([Samples.scrim]), pixels: Data("new".utf8))
    let page = try Samples.page(Checked([old], against: [new]))
    let pictures = page.components(separatedBy: "<g id='picture")
    try #require(pictures.count == 3)
    #expect(pictures[1].contains("href='data:image/png;base64,b2xk'"))
    #expect(pictures[2].contains("href='data:image/png;base64,bmV3'"))
    #expect(page.occurrences(of: "<polygon class='target' points='20,740 370,740 370,790 20,790 '/>") == 2)
  }

  @Test func screenshotsGiveWayToDrawingsAsThePageFills() throws {
    let scene = try phone(Samples.buttons(1, side: 20))
    let scenes = (0..<30).map { recorded(scene, name: "cart \($0)", pixels: Data(count: 300_000)) }
    let page = try Samples.page(Checked(auditing: scenes))
    let shown = page.occurrences(of: "<image")
    #expect(page.utf8.count < 5_000_000)
    #expect(shown >= 5)
    #expect(page.occurrences(of: "<figure") == 30)
    #expect(page.occurrences(of: "The screenshot did not fit") == 30 - shown)
  }

  @Test func aScrolledSceneIsDrawnWithoutIt() throws {
    let list = view("UIScrollView", [0, 0, 390, 800], [view("UIButton", [10, 2000, 20, 20])]) {
      $0.contentSize = Vector(390, 4000)
    }
    let scene = try recorded(phone([list, view("Veil", [0, 0, 390, 844])]), pixels: Data("new".utf8))
    let page = try Samples.page(Checked(auditing: [scene]))
    #expect(page.contains("The screenshot shows another offset."))
    #expect(!page.contains("<image"))
  }

  @Test func oneThatIsGoneCostsOnlyItself() throws {
    var scene = try Samples.recorded(phone(Samples.buttons(1, side: 20)))
    scene.screenshot = { Screenshot(format: .png, byteCount: 1) { throw Problem("it has changed") } }
    #expect(try Samples.page(Checked(auditing: [scene])).contains("The screenshot could not be read."))
  }
}
