import Foundation
import HitChecks
import HitCore
import TestSupport
import Testing

/// A pass means that something was checked, and a failure that something broke. Tests/Fixtures/verdicts has more.
@Suite struct TrustTests {
  private func diff(_ old: RecordedScene, _ new: RecordedScene) throws -> Report {
    try Report.diff([old], [new], options: CheckOptions())
  }

  // MARK: What counts

  @Test func idleProbesDoNotHideThatNothingWasDecided() throws {
    let old = try cart([scrim, view("UIButton", [0, 0, 99, 44])])
    let idle = old.probes(of: 1, hitting: 2)
    let neverReproduced = Touch(at: Vector(195, 765), observed: Hit(1), computed: Hit(2))
    let report = try gate(old, idle + [neverReproduced], old)
    #expect(report.tally.idle == 9)
    #expect(report.obstacles == [.tooFewDecided(decided: 0, total: 1, unit: "tap", leastPercent: 50)])
  }

  @Test func aBaselineInWhichNothingCouldBeReachedIsNoPass() throws {
    let report = try diff(cart([scrim]).recorded(), cart([scrim]).recorded())
    #expect(report.obstacles == [.nothingToCheck])
    #expect(report.tally.idle == 1)
  }

  @Test func aCheckOfNothingButWhatWasDeadAlreadyIsNoPass() throws {
    let dead = try cart([scrim]).recorded()
    #expect(try Report.check([dead], [dead], options: CheckOptions()).obstacles == [.nothingToCheck])
  }

  @Test func acceptingEverySceneAsMissingIsNoPass() throws {
    let old = try [cart().recorded([payTap], as: "cart")]
    let new = try [cart().recorded(as: "other")]
    var options = CheckOptions()
    let id = try #require(Report.verify(old, against: new, options: options).findings.first?.id)
    options.accepted = Acceptances([Acceptance(id: id)])
    #expect(try Report.verify(old, against: new, options: options).obstacles == [.nothingCompared])
  }

  // MARK: The device

  @Test func aControlThatAProbeReachedIsNotUnreachable() throws {
    let covered = try cart([scrim])
    let probed = covered.recorded(covered.probes(of: 1, hitting: 1))
    #expect(try Report.audit([probed], options: CheckOptions()).said == [])
    #expect(try diff(cart().recorded(), probed).said == [])
  }

  @Test func aTapBetweenProbesPassesThroughACoverThatTheyAllPassedThrough() throws {
    let covered = try cart([scrim])
    let taps = [tap(100, 755, hit: 1)]
    var probes = covered.probes(of: 1, hitting: 1)
    #expect(try gate(cart(), taps, covered, observed: probes).said == [])
    probes[0].observed = Hit(2)
    #expect(try gate(cart(), taps, covered, observed: probes).said == ["covered scrim"])
  }

  @Test func probesThatMissWhereTheModelSeesNoCauseAreAWarningOfDiff() throws {
    let scene = try cart()
    let alive = scene.recorded(scene.probes(of: 1, hitting: 1))
    let halfDead = scene.recorded(Array(scene.probes(of: 1, hitting: 1)[..<4] + scene.probes(of: 1, hitting: 0)[4...]))
    #expect(try diff(alive, halfDead).said == ["? minor"])
    #expect(try diff(halfDead, halfDead).said == [])
  }

  @Test func aButtonThatComesUnderAProbeOfItsCellTakesNothingUnlessItFillsTheCell() throws {
    func row(_ frame: [Double]) throws -> Scene {
      try phone([view("UITableViewCell", [0, 100, 390, 60], id: "row", [view("UIButton", frame, id: "like")])])
    }
    let old = try row([250, 8, 44, 44])
    let probes = old.probes(of: 1, hitting: 1)
    #expect(try gate(old, probes, row([330, 8, 44, 44])).said == [])
    #expect(try gate(old, probes, row([0, 0, 390, 60])).said == ["covered like"])
    #expect(try gate(old, probes, old, observed: old.probes(of: 1, hitting: 2)).status == .failed)
    #expect(try gate(old, [tap(351, 130, hit: 1)], row([330, 8, 44, 44])).said == ["covered like"])
  }

  @Test func theBaselineIsJudgedByItsOwnProbes() throws {
    let scene = try cart()
    let dead = scene.recorded(scene.probes(of: 1, hitting: 0))
    #expect(try diff(dead, dead).said == [])

    let covered = try cart([scrim])
    let alive = covered.recorded(covered.probes(of: 1, hitting: 1))
    #expect(try diff(alive, covered.recorded(covered.probes(of: 1, hitting: 2))).said == ["covered scrim"])
  }

  // MARK: Apple's and React Native's views

  @Test func aClassOfApplesIsNotLearnedToLetTapsThroughIfOneLandedOnIt() throws {
    let scene = try cart([view("_UIVeil", [0, 0, 390, 844])])
    let through = Touch(at: Vector(195, 765), observed: Hit(1), computed: Hit(2))
    func learned(_ scene: Scene, _ taps: [Touch]) throws -> [String] {
      try Report.verify([scene.recorded(taps)], options: CheckOptions()).basis.learnedPassThroughs
    }
    #expect(try learned(scene, [through]) == ["_UIVeil"])
    #expect(try learned(scene, [through, tap(9, 9, hit: 2)]) == [])
    #expect(try learned(cart([view("_UIVeil", [0, 0, 390, 844]) { $0.isSystem = false }]), [through]) == [])
    #expect(try learned(cart([view("Glass", [0, 0, 390, 844]) { $0.isSystem = true }]), [through]) == ["Glass"])
  }

  @Test func aHitComputedBeforeABuiltInRuleIsNoRegression() throws {
    let bar = view("FloatingBarContainerView", [0, 0, 390, 844])
    let stale = Touch(at: Vector(195, 765), computed: Hit(2))
    #expect(try Report.verify([cart([bar]).recorded([stale])], options: CheckOptions()).status == .passed)
    #expect(try gate(cart([bar]), [stale], cart([scrim, bar])).said == ["covered scrim"])
  }

  @Test func applesLayersInABarAreNoFindingButTheAppsAre() throws {
    func tabBar(height: Double = 62, _ more: [ViewTree] = [], _ change: (inout View) -> Void = { _ in }) throws -> Scene
    {
      let tab = view("_UITabButton", [0, 0, 74, 54], id: "tab", [], change)
      let layers = [
        view("ContentView", [0, 0, 360, height], id: "content", [tab]), view("DestOutView", [0, 0, 74, 54]),
      ]
      return try phone([
        view("UITabBar", [0, 760, 390, 84], [view("_UITabBarPlatterView", [0, 0, 360, 62], layers)] + more)
      ])
    }
    let taps = [Touch(at: Vector(30, 780), computed: Hit(5))]
    #expect(try Report.audit([tabBar().recorded()], options: CheckOptions()).said == [])
    #expect(try gate(tabBar(), taps, tabBar()).said == [])
    #expect(try gate(tabBar(), taps, tabBar([view("Badge", [0, 0, 74, 54], id: "badge")])).said == ["covered badge"])
    let field = view("SearchField", [0, 0, 74, 54], [view("_UIBackdrop", [0, 0, 74, 54], id: "backdrop")])
    #expect(try gate(tabBar(), taps, tabBar([field])).said == ["covered backdrop"])
    #expect(try gate(tabBar(), taps, tabBar { $0.isEnabled = false }).said == ["control-disabled tab"])
    #expect(try gate(tabBar(), taps, tabBar(height: 0)).said == ["outside-ancestor content"])
  }

  @Test func aBarOverARootThatListensIsAWarningAndAScrimAFailure() throws {
    let root = view("Canvas", [0, 0, 390, 844]) { $0.declaredRole = .tappable }
    func said(coverOfHeight height: Double) throws -> [String] {
      try diff(phone([root]).recorded(), phone([root, view("Cover", [0, 0, 390, height], id: "cover")]).recorded()).said
    }
    #expect(try said(coverOfHeight: 110) == ["? minor"])
    #expect(try said(coverOfHeight: 800) == ["covered cover"])
  }

  @Test func underReactNativesRootATouchBubblesUpToItsTarget() throws {
    func screen(_ children: [ViewTree], clips: Bool = false) throws -> Scene {
      let button = view("RCTViewComponentView", [0, 100, 200, 50], id: "buy", children) { $0.identifier = "buy" }
      let row = view("RCTViewComponentView", [0, 0, 390, 10], id: "row", [button]) { $0.clips = clips }
      return try phone([view("RCTSurfaceView", [0, 0, 390, 844], [row]) { $0.declaredRole = .tappable }])
    }
    let named = view("RCTParagraphComponentView", [0, 0, 200, 50]) { $0.identifier = "title" }
    let taps = [tap(50, 120, hit: 3)]
    #expect(try gate(screen([]), taps, screen([named])).said == [])
    #expect(try gate(screen([]), taps, screen([], clips: true)).said == ["outside-ancestor row"])
  }

  // MARK: Scrolling

  @Test func aFingerFindsTheOneNarrowGapBetweenTwoCovers() throws {
    func page(_ covers: [ViewTree]) throws -> Scene {
      let list = view("UIScrollView", [0, 0, 390, 844], [view("UIButton", [0, 1000, 99, 44], id: "pay")]) {
        $0.placement.offset.y = 900
        $0.contentSize = Vector(390, 3000)
        $0.contentInset = Insets()
      }
      return try phone([list] + covers)
    }
    func covers(gap: Double) -> [ViewTree] {
      [view("Header", [0, 0, 390, 333], id: "header"), view("Sheet", [0, 333 + gap, 390, 600])]
    }
    #expect(try gate(page([]), [tap(50, 120, hit: 2)], page(covers(gap: 3))).said == [])
    #expect(try gate(page([]), [tap(50, 120, hit: 2)], page(covers(gap: 0))).said == ["covered header"])
  }

  @Test func aProbeThatLandsOnTheVeryEdgeOfABarCanBeScrolledClear() throws {
    func page(rowAt y: Double) throws -> Scene {
      let list = view("UIScrollView", [0, 0, 390, 844], [view("UIButton", [0, y, 390, 50])]) {
        $0.contentSize = Vector(390, 3000)
      }
      return try phone([list, scrim])
    }
    let old = try page(rowAt: 600)
    let new = try page(rowAt: 675)
    #expect(
      try gate(old, [old.probes(of: 2, hitting: 2)[4]], new, observed: [new.probes(of: 2, hitting: 3)[4]]).said == [])
  }

  // MARK: Look-alikes

  @Test func fewerLookAlikesThatCanBeTappedIsOneRegression() throws {
    func row(_ count: Int, hiding hidden: Int? = nil) throws -> Scene {
      let width = 390 / Double(count)
      return try phone(
        (0..<count).map { number in
          view("UIButton", [width * Double(number), 700, width, 50]) { $0.isHidden = number == hidden }
        })
    }
    let taps = (0..<3).map { tap(65 + 130 * Double($0), 725, hit: $0 + 1) }
    let fewer = try gate(row(3), taps, row(2))
    #expect(fewer.said == ["removed", "? ambiguous", "? ambiguous"])
    #expect(fewer.findings.first?.message.contains("one of these 3") == true)
    #expect(try gate(row(3), taps, row(4)).said == [])
    #expect(try gate(row(3), taps, row(4, hiding: 1)).status == .incomplete)
  }

  @Test func aDisabledTwinThatCameIsNeitherABlockNorAPass() throws {
    func column(disabling disabled: Int?, of count: Int) throws -> Scene {
      try phone(
        (0..<count).map { number in
          view("UIButton", [0, 52 * Double(number), 390, 44]) { $0.isEnabled = number != disabled }
        })
    }
    for disabled in 0...1 {
      let report = try gate(column(disabling: nil, of: 1), [tap(9, 9, hit: 1)], column(disabling: disabled, of: 2))
      #expect(report.said == ["? ambiguous"])
    }
  }

  // MARK: Swift overrides

  @Test func aBrokenPassThroughIsBlamedAndNotTheButtonWhoseCodeGrowsIt() throws {
    final class Grown: HitView {
      override func point(inside point: CGPoint, with event: HitEvent?) -> Bool {
        bounds.insetBy(dx: -12, dy: -12).contains(point)
      }
    }
    final class BrokenPassThrough: HitView {}
    let overlay = view("Overlay", [0, 0, 390, 844], id: "overlay") { $0.overridesHitTest = true }
    let scene = try cart([overlay]) { $0.overridesHitTest = true }
    var options = CheckOptions()
    options.implementation.engine = OverrideEngine(classes: ["UIButton": Grown.self, "Overlay": BrokenPassThrough.self])
    let report = try Report.verify([scene.recorded([tap(15, 765, hit: 1)])], options: options)
    #expect(report.said == ["covered overlay"])
    let notes = try #require(report.findings.first).words.notes
    #expect(notes.contains(#"the Swift type BrokenPassThrough answers for Overlay "overlay""#))
    #expect(!notes.contains { $0.contains("guessing") })
  }

  // MARK: Audit

  @Test func auditListsTheWorstFirstAndLeavesApplesSizesAlone() throws {
    let scene = try phone([
      view("UIButton", [0, 0, 20, 20]), view("UISwitch", [0, 100, 51, 31]),
      view("_UIButtonBarButton", [0, 200, 30, 30]),
      view("UIButton", [0, 300, 99, 44]), view("Badge", [0, 300, 30, 44]),
      view("UIButton", [0, 400, 99, 44]) { $0.alpha = 0 },
    ])
    let report = try Report.audit([scene.recorded()], options: CheckOptions())
    #expect(report.findings.map(\.cause) == [.transparent, .covered, .tooSmall])
  }
}
