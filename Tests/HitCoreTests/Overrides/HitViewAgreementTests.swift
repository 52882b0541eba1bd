import Foundation
import HitCore
import TestSupport
import Testing

/// Overrides both methods, and changes nothing.
private final class Faithful: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? { super.hitTest(point, with: event) }

  override func point(inside point: CGPoint, with event: HitEvent?) -> Bool { super.point(inside: point, with: event) }
}

/// UIKit's algorithm, written with the public API alone.
private final class Rewritten: HitView {
  override func hitTest(_ point: CGPoint, with event: HitEvent?) -> HitView? {
    guard !isHidden, isUserInteractionEnabled, isEnabled, alpha > 0.01, self.point(inside: point, with: event) else {
      return nil
    }
    for subview in subviews.reversed() {
      if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }
    }
    return self
  }
}

private struct AsksEachWindow: HitTester {
  func hitTest(_ point: CGPoint, in windows: [HitView]) -> HitView? {
    let event = HitEvent(screenLocation: point)
    return windows.reversed().lazy.compactMap { $0.hitTest($0.convert(point, from: nil), with: event) }.first
  }
}

@Suite struct HitViewAgreementTests {
  @Test(arguments: 0..<12, [false, true]) func superGivesTheWalksHitsAndSteps(seed: Int, upright: Bool) throws {
    var random = SeededRandom(seed: seed)
    let scene = try random.tangle(upright: upright)
    let classes: [String: HitView.Type] = [seed.isMultiple(of: 2) ? "UIView" : "UIWindow": Faithful.self]
    let (walk, tree) = (Walk(scene), try #require(OverrideEngine(classes: classes).prepare(scene)))
    for _ in 0..<150 {
      let point = random.point(in: scene)
      #expect(tree.hit(at: point) == walk.hit(at: point), "at \(point)")
      #expect(tree.steps(at: point) == walk.steps(at: point), "at \(point)")
    }
  }

  @Test(arguments: 0..<6) func aHandWrittenLoopRoundsAsTheWalkDoes(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var scene = try random.tangle(upright: true)
    for index in scene.views.indices {
      scene.update(index) { ($0.routing, $0.overflows, $0.forwards) = (.normal, false, []) }
    }
    let (walk, tree) = (Walk(scene), try #require(OverrideEngine(classes: ["UIView": Rewritten.self]).prepare(scene)))
    for _ in 0..<150 {
      let point = random.point(in: scene)
      #expect(tree.hit(at: point) == walk.hit(at: point), "at \(point)")
    }
  }

  @Test(arguments: 0..<6) func aTesterGetsTheWindowsInOrder(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let scene = try random.tangle()
    let (walk, tester) = (Walk(scene), try #require(TesterEngine(AsksEachWindow()).prepare(scene)))
    for _ in 0..<150 {
      let point = random.point(in: scene)
      #expect(tester.hit(at: point) == walk.hit(at: point), "at \(point)")
    }
  }
}
