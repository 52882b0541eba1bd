import HitCore
import HitTesting
import Testing

@testable import Recipes

/// `inbox.json` has a button over a list, a star with a grown area, and three views that take no touches.
@Suite struct MistakeTests {
  private func verifyInbox(everyView: HitView.Type = HitView.self, star: HitView.Type = GrownView.self) throws {
    try verifyHits(in: "inbox.json", classes: ["UIView": everyView, "StarButton": star])
  }

  private func report(of replay: () throws -> Void) throws -> String {
    try #require(throws: HitFailure.self, performing: replay).report
  }

  @Test func withoutAMistakeTheInboxPasses() throws { try verifyInbox() }

  @Test func childrenAskedFirstToLast() throws {
    let report = try report { try verifyInbox(everyView: FirstToLast.self) }
    #expect(report.contains(#"UIButton "compose" no longer gets its taps, to UIView "list""#))
    #expect(report.contains("3 passed, 3 regressed"))
  }

  @Test func guardsJoinedWithOr() throws {
    let report = try report { try verifyInbox(everyView: AnyGuardWillDo.self) }
    #expect(report.contains(#"UIView "list" no longer gets its taps, to UIView "spinner""#))
    #expect(report.contains("3 passed, 3 regressed"))
  }

  @Test func aWalkByGeometryAlone() throws {
    let report = try report { try verifyHits(in: "inbox.json", tester: GeometryOnly()) }
    #expect(report.contains(#"UIView "list" no longer gets its taps, to UIView "spinner" (3 taps"#))
  }

  @Test func anExtendedAreaThatCallsSuper() throws {
    let report = try report { try verifyInbox(star: ExtendedInVain.self) }
    #expect(report.contains(#"to UIView "list" (1 tap at (48, 140))"#))
    #expect(report.contains("5 passed, 1 regressed"))
  }
}
