import HitChecks
import HitCore
import TestSupport
import Testing

/// The kinds of fault whose small inputs are in Fixtures/verdicts, in other forms than those.
@Suite struct VerdictTests {
  private let seeing: Set<Technique> = [.recognizers, .actions, .outcomes]

  private func check(_ old: [RecordedScene], _ new: [RecordedScene]) throws -> Report {
    try Report.check(old, new, options: CheckOptions())
  }

  private func check(_ old: Scene, _ new: Scene) throws -> Report {
    try check([old.recorded(observing: seeing)], [new.recorded(observing: seeing)])
  }

  private func list(_ change: (inout View) -> Void = { _ in }, over: [ViewTree] = []) throws -> Scene {
    let button = view("UIButton", [20, 900, 350, 50], id: "pay")
    return try phone([
      view("UIScrollView", [0, 0, 390, 844], id: "list", [button] + over) {
        $0.contentSize = Vector(390, 2000)
        change(&$0)
      }
    ])
  }

  private func row(content: (inout View) -> Void) throws -> Scene {
    let content = view("UITableViewCellContentView", [0, 0, 390, 64], id: "content", [], content)
    return try cart([view("UITableViewCell", [0, 100, 390, 64], id: "row", [content]) { $0.isSelectable = true }])
  }

  @Test func aTargetKeepsAllOfItsFaults() throws {
    let old = try cart { $0.actions = ["pay:"] }
    let new = try cart([view("Badge", [20, 740, 140, 50], id: "badge")]) {
      $0.actions = []
      $0.placement.size.y = 30
    }
    let report = try check(old, new)
    #expect(report.said == ["covered badge", "shrunk pay", "no-action pay"])
    #expect(report.tally.regressed == 1)
  }

  @Test func aControlOnSeveralDevicesIsCountedOnceWithItsWorstVerdict() throws {
    func on(_ device: String, _ scene: Scene) -> RecordedScene {
      RecordedScene(scene, header: SceneHeader(name: "cart"), session: Session(name: "test", device: device))
    }
    let report = try check([on("a", cart()), on("b", cart())], [on("a", cart()), on("b", cart([scrim]))])
    #expect((report.tally.total, report.tally.regressed) == (1, 1))
  }

  @Test func aScrollViewThatCannotScrollFreesNothing() throws {
    #expect(try check(list(), list()).said == [])
    #expect(try check(list(), list { $0.isScrollEnabled = false }).said == ["outside-ancestor window"])
  }

  @Test func scrollingFreesATargetFromAPinnedViewAndFromNoOther() throws {
    func scrolled(coverAt top: Double) throws -> Scene {
      try list({ $0.placement.offset.y = 890 }, over: [view("Header", [0, top, 390, 80], id: "header")])
    }
    #expect(try check(list(), scrolled(coverAt: 890)).said == [])
    #expect(try check(list(), scrolled(coverAt: 895)).said == ["covered header"])
  }

  @Test func aRecogniserOnARowsContentViewInterceptsItAndOnlyWarnsOfANewRow() throws {
    let listening = try row {
      $0.recognizers = [Recognizer(kind: .tap)]
      $0.declaredRole = .tappable
    }
    let old = try row { _ in }.recorded([tap(195, 130, hit: 3)], observing: seeing)
    let new = listening.recorded(observing: seeing)
    #expect(try check([old], [new]).said == ["intercepted content"])
    #expect(try Report.verify([old], against: [new], options: CheckOptions()).said == ["intercepted content"])
    #expect(try Report.audit([new], options: CheckOptions()).said == ["? contested"])
  }

  @Test func aRowThatWasAlwaysInterceptedHasNoVerdict() throws {
    var scene = try row { _ in }
    scene.update(0) { $0.recognizers = [Recognizer(kind: .tap)] }
    let report = try check(scene, scene)
    #expect((report.said, report.tally.total) == ([], 1))
    #expect(report.coverage?.gaps.map(\.view.id) == ["row"])
  }

  @Test func aGrownHitAreaMayLoseOneSideAndNotAll() throws {
    let scene = try cart { $0.overridesHitTest = true }
    func probed(reaching slots: Set<Int>) -> [RecordedScene] {
      let probes = ProbeSlot.points(of: 1, in: scene).enumerated().map { slot, point in
        Touch(
          at: point, observed: Hit(slot < 9 || slots.contains(slot) ? 1 : 0), probe: Touch.Probe(control: 1, slot: slot)
        )
      }
      return [scene.recorded(probes)]
    }
    let grown = probed(reaching: [9, 10, 11, 12])
    let oneSideLost = try check(grown, probed(reaching: [9, 10, 11]))
    #expect((oneSideLost.said, oneSideLost.tally.passed) == (["? minor"], 1))
    #expect(try check(grown, probed(reaching: [])).said == ["shape-changed pay"])
  }

  @Test func aButtonThatComesToLieInsideACardTakesNothingUnlessItTakesMost() throws {
    func card(buttonOfWidth width: Double?) throws -> Scene {
      let inside = width.map { [view("UIButton", [0, 0, $0, 100], id: "like")] } ?? []
      return try phone([view("UIControl", [0, 100, 390, 100], id: "card", inside)])
    }
    #expect(try check(card(buttonOfWidth: nil), card(buttonOfWidth: 100)).said == [])
    #expect(try check(card(buttonOfWidth: nil), card(buttonOfWidth: 300)).said == ["covered like"])
  }

  @Test func aRealTapThatDoesNothingOnANewTargetIsAWarning() throws {
    var press = payTap
    press.outcome = Outcome(changed: false)
    #expect(
      try Report.audit([cart().recorded([press], observing: seeing)], options: CheckOptions()).said == ["? no-effect"])
  }

  @Test func bareViewsGroupOnlyWithinTheirController() throws {
    func groups(of cover: String, in controllers: [String]) throws -> Int {
      let names = controllers.indices.map(String.init)
      let new = try zip(names, controllers).map { name, controller in
        try cart([view(cover, [0, 700, 390, 144]) { $0.controller = controller }]).recorded(as: name)
      }
      return Set(try check(names.map { try cart().recorded(as: $0) }, new).findings.map(\.group)).count
    }
    #expect(try groups(of: "UIView", in: ["Cart", "Cart", "Login"]) == 2)
    #expect(try groups(of: "Toast", in: ["Cart", "Cart", "Login"]) == 1)
  }
}
