import HitChecks
import HitCore
import TestSupport
import Testing

/// A screen that a build has several times, by launch or by snapshot: a sound one must not answer for a broken one.
@Suite struct SeriesTests {
  private let spinner = view("UIImageView", [0, 0, 20, 20])

  private func launch(_ number: Int, _ scene: Scene, _ touches: [Touch] = [], os: String? = nil) -> RecordedScene {
    let session = Session(name: "test", os: os, observes: [.outcomes])
    return RecordedScene(
      scene, header: SceneHeader(name: "cart"), touches: touches, session: session, sessionNumber: number)
  }

  private func press(acting: Bool) -> [Touch] {
    var down = payTap
    down.outcome = Outcome(actions: acting ? [Outcome.Action(by: 1, kind: .control)] : [], changed: acting)
    return [down, Touch(at: down.point, phase: .ended)]
  }

  /// Of `verify`, `diff` and `check`.
  private func reports(_ old: [RecordedScene], _ new: [RecordedScene]) throws -> [Report] {
    let options = CheckOptions()
    return try [
      Report.verify(old, against: new, options: options), Report.diff(old, new, options: options),
      Report.check(old, new, options: options),
    ]
  }

  @Test(arguments: [0, 1]) func launchesPairOneWithOne(broken: Int) throws {
    let old = try (0..<2).map { launch($0, try cart(), [payTap]) }
    let new = try (0..<2).map { launch($0, try cart { [number = $0] view in view.isEnabled = number != broken }) }
    for report in try reports(old, new) { #expect(report.said == ["control-disabled pay"]) }
  }

  @Test func aShortLaunchDoesNotTakeThePartnerOfALongOne() throws {
    func launches(then later: Scene) throws -> [RecordedScene] {
      let first = try cart([view("UIButton", [0, 0, 99, 44])]) { $0.isEnabled = false }
      return [launch(0, first), launch(0, later, [tap(50, 20, hit: 0)]), launch(1, first)]
    }
    let old = try launches(then: cart([spinner, view("UIButton", [0, 99, 99, 44])]))
    let moved = try launches(then: cart([spinner, view("UIButton", [0, 103, 99, 44])]))
    let removed = try launches(then: phone([spinner, view("UISwitch", [0, 99, 99, 44])]))
    #expect(try Report.diff(old, moved, options: CheckOptions()).said == [])
    #expect(try Report.diff(old, removed, options: CheckOptions()).said.contains("removed pay"))
  }

  @Test func aTargetThatWorkedOnceInALaunchMayDoNothingOrBeCoveredLater() throws {
    let old = try [launch(0, cart(), press(acting: true))]
    let laters = try [
      launch(0, cart([spinner]), press(acting: false)), launch(0, cart([scrim]), [tap(195, 765, hit: 2)]),
    ]
    for later in laters {
      for report in try reports(old, old + [later]) { #expect(report.status == .passed) }
    }
  }

  @Test func aRetryThatIsTheSameAsTheBaselinePassesHoweverLong() throws {
    func run(_ number: Int) throws -> [RecordedScene] {
      let labels = try (0..<40).map { try cart([view("UILabel", [0, Double($0), 9, 9])]) }
      return try labels.map { launch(number, $0, [payTap]) } + [launch(number, cart([scrim]), [tap(195, 765, hit: 2)])]
    }
    for report in try reports(run(0), run(0) + run(1)) { #expect(report.status == .passed) }
  }

  @Test func checkTellsOfEachOfTwoCulpritsOfOneClass() throws {
    let old = try [launch(0, cart(), [payTap]), launch(0, cart([spinner]))]
    let promo = view("UIView", [150, 700, 99, 144], id: "promo")
    let badge = view("UIView", [0, 700, 99, 144], id: "badge")
    let new = try [launch(0, cart([promo])), launch(0, cart([spinner, badge]))]
    #expect(try Report.check(old, new, options: CheckOptions()).said == ["covered promo", "covered badge"])
  }

  @Test func aLaunchPairsWithTheOneOnItsOwnOS() throws {
    let old = try [launch(0, cart(), [payTap], os: "17.5"), launch(1, cart(), [payTap], os: "26.0")]
    for report in try reports(old, old.reversed()) { #expect(report.warnings == []) }
  }

  @Test func twoLaunchesMayShareTheOnlyOneThatIsLeft() throws {
    let old = try (0..<2).map { launch($0, try cart(), [payTap]) }
    for report in try reports(old, [launch(0, cart())]) { #expect(report.status == .passed) }
  }

  @Test func aTestThatRanAgainMustHoldUpEachTime() throws {
    let old = try [launch(0, cart(), [payTap])]
    for report in try reports(old, [launch(0, cart()), launch(1, cart([scrim]))]) {
      #expect(report.said == ["covered scrim"])
    }
    let twice = try Report.verify(
      old, against: [launch(0, cart()), launch(1, cart([spinner]))], options: CheckOptions())
    #expect(twice.tally.taps == 1)
  }

  @Test func whatATapDidOnAFurtherSnapshotCounts() throws {
    let old = try [launch(0, cart(), press(acting: true))]
    for report in try reports(old, [launch(0, cart()), launch(0, cart([spinner]), press(acting: false))]) {
      #expect(report.said == ["no-action pay"])
    }
    for report in try reports(old, [launch(0, cart()), launch(0, cart([spinner]), press(acting: true))]) {
      #expect(report.said == [])
    }
  }

  @Test func aRealTapThatACoverTookOnAFurtherSnapshotFailsEvenIfTheCoverIsAControl() throws {
    let old = try [launch(0, cart(), [payTap])]
    func report(cover: ViewTree) throws -> Report {
      let new = try [launch(0, cart()), launch(0, cart([cover]), [tap(195, 765, hit: 2)])]
      return try Report.verify(old, against: new, options: CheckOptions())
    }
    let covered = try report(cover: scrim)
    #expect(covered.said == ["covered scrim"])
    #expect(covered.tally.taps == covered.tally.total)
    #expect(try report(cover: view("UIButton", [0, 700, 390, 144], id: "cancel")).said == ["covered cancel"])
  }

  @Test func checkTellsOnceOfAFaultThatTwoSnapshotsShow() throws {
    let old = try [launch(0, cart(), [payTap]), launch(0, cart([spinner]))]
    let new = try [launch(0, cart([scrim])), launch(0, cart([spinner, scrim]))]
    let report = try Report.check(old, new, options: CheckOptions())
    #expect(
      report.findings.map(\.id) == (try Report.verify(old, against: new, options: CheckOptions()).findings.map(\.id)))
    #expect(report.tally.regressed == 1)
  }
}
