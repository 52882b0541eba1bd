import HitChecks
import HitCore
import HitInspect
import TestSupport
import Testing

@testable import HitReport

/// Path data read back, as a browser would fill it under the even-odd rule.
private struct FilledPath {
  private var uprightEdges: [(x: Double, from: Double, to: Double)] = []

  init(_ data: String) {
    for loop in data.split(separator: "z") {
      let numbers = loop.split { "M hv".contains($0) }.compactMap { Double($0) }
      let start = Vector(numbers[0], numbers[1])
      var corner = start
      for step in stride(from: 2, to: numbers.count, by: 2) {
        let isLast = step + 1 == numbers.count
        let next = Vector(corner.x + numbers[step], isLast ? start.y : corner.y + numbers[step + 1])
        uprightEdges.append((next.x, corner.y, next.y))
        corner = next
      }
    }
  }

  func contains(_ point: Vector) -> Bool {
    let crossings = uprightEdges.count { $0.x <= point.x && ($0.from <= point.y) != ($0.to <= point.y) }
    return !crossings.isMultiple(of: 2)
  }
}

struct RegionPathsTests {
  private func measure(_ scene: Scene, by division: ScreenRegions.Division = .hits) -> ScreenRegions {
    ScreenRegions(Implementation().model(of: scene), by: division)
  }

  @Test(arguments: 1...8) func regionsAgreeWithTheHitTest(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let isUpright = seed > 2
    let model = Implementation().model(of: try random.tangle(upright: isUpright))
    let drawn = RegionPaths(ScreenRegions(model, by: .hits), bytes: .max)
    let filled = drawn.paths.map { (view: $0.region.view, path: FilledPath($0.data)) }
    let margin = isUpright ? 0.01 : RegionScan.tolerance
    for _ in 0..<400 {
      let point = Vector(random.number(1...389), random.number(1...843))
      let owners = filled.filter { $0.path.contains(drawn.canvas.pixel(at: point)) }.map(\.view)
      let nearby = [point] + Box(min: point, max: point).grown(by: margin).corners
      try #require(owners.count == 1, "at \(point.brief)")
      #expect(nearby.map(model.hit).contains(owners[0]), "at \(point.brief)")
    }
  }

  @Test func seamsBetweenPiecesVanish() {
    let pieces = (0..<100).map { Box(origin: Vector(Double($0 % 10), Double($0 / 10)), size: Vector(1, 1)) }
    let border = RegionBorder(around: pieces)
    #expect(border.pathData == "M0 0h10v10h-10z")
    #expect(border.strips == [Box(min: .zero, max: Vector(10, 10))])
  }

  @Test func anEmptyScreenIsKeptAsOnePiece() throws {
    #expect(try measure(phone([])).regions.map(\.pieces) == [[Box(min: .zero, max: Vector(390, 844))]])
  }

  @Test func aRoundButtonIsCheapAndCaptionedInItsMiddle() throws {
    let scene = try phone([view("UIButton", [100, 100, 64, 64]) { $0.shape = .ellipse }])
    let drawn = RegionPaths(measure(scene), bytes: .max)
    let button = try #require(drawn.paths.first { $0.region.view == 1 })
    let exactArea: Double = .pi * 32 * 32
    #expect(button.data.utf8.count < 5000)
    #expect(abs(button.region.area - exactArea) < 10)
    #expect((button.captionRoom.middle - Vector(132, 132)).length < 1)
    #expect(button.captionRoom.size.y > 20)
  }

  @Test func aCellsContentCountsAsTheCell() throws {
    let scene = try phone([view("UITableViewCell", [0, 0, 390, 60], [view("UIView", [0, 0, 300, 60])])])
    #expect(measure(scene, by: .hits).regions.map(\.view) == [0, 1, 2])
    #expect(measure(scene, by: .hits).regions.map(\.isDead) == [true, false, false])
    #expect(measure(scene, by: .receivers).regions.map(\.view) == [0, 1])
  }

  @Test func theSmallestRegionsAreLeftOutFirst() throws {
    let screen = measure(try PictureSamples.cart(PictureSamples.buttons(60, side: 5)))
    let drawn = RegionPaths(screen, bytes: 2000)
    #expect(drawn.omittedCount > 0)
    #expect(drawn.omittedCount + drawn.paths.count == 62)
    #expect(drawn.paths.map(\.region.view).starts(with: [0, 1]))
    #expect(screen.unreachedControls.isEmpty)
  }
}
