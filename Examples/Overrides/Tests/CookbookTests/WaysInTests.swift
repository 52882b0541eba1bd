import Foundation
import HitCore
import HitTesting
import Recipes
import Testing
import XCTest

// The ways to run overrides from a test. Those that run the executable are in DocumentationTests.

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
    let offsets: [(x: CGFloat, y: CGFloat)] = [(0, 0), (-25, 0), (25, 0), (0, -25), (0, 25)]
    for offset in offsets {
      let near = CGPoint(x: point.x + offset.x, y: point.y + offset.y)
      if let hit = exactHit(at: near, in: windows), hit.isControl { return hit }
    }
    return exactHit(at: point, in: windows)
  }

  private func exactHit(at point: CGPoint, in windows: [HitView]) -> HitView? {
    for window in windows.reversed() {
      if let hit = window.hitTest(window.convert(point, from: nil), with: nil) { return hit }
    }
    return nil
  }
}

@Test func nearMissesReachTheStar() throws {
  try verifyHits(in: "inbox.json", tester: ForgivingTester())
}
