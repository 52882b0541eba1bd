import Foundation
import HitCore
import HitTesting
import Recipes
import Testing
import XCTest

// The examples of docs/overrides.md. Those that run the executable are in DocumentationTests.

@Test func tapsReachTheirViews() throws {
  try verifyHits(in: "../../Recipes", classes: overrides)
}

final class TapTests: XCTestCase {
  func testTapsReachTheirViews() throws {
    try verifyHits(in: "../../Recipes", classes: overrides)
  }
}

/// Gives a tap that misses every control to one that lies 25 pt to its side, above or below.
struct ForgivingTester: HitTester {
  func hitTest(_ point: CGPoint, in windows: [HitView]) -> HitView? {
    let hits = [(0.0, 0.0), (-25, 0), (25, 0), (0, -25), (0, 25)].map { dx, dy in
      let near = CGPoint(x: point.x + dx, y: point.y + dy)
      return windows.reversed().lazy.compactMap { $0.hitTest($0.convert(near, from: nil), with: nil) }.first
    }
    return hits.first { $0?.isControl == true } ?? hits[0]
  }
}

@Test func nearMissesReachTheStar() throws {
  try verifyHits(in: "inbox.json", tester: ForgivingTester())
}
