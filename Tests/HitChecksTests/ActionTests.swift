import HitChecks
import HitCore
import HitInspect
import TestSupport
import Testing

/// Taps that reach their target, and do nothing.
@Suite struct ActionTests {
  private static let tapper = Recognizer(kind: .tap)
  private static let vetoable = Recognizer(kind: .tap, isConditional: true)
  private static let everything: Set<Technique> = [.recognizers, .actions, .outcomes]
  private static let root = 1
  private static let target = 2

  /// A target in a controller's root view, which has the recognisers `above`.
  private static func page(_ className: String, above: [Recognizer] = [], _ change: (inout View) -> Void = { _ in })
    throws -> Scene
  {
    let target = view(className, [0, 100, 390, 60], id: "target") {
      $0.actions = $0.role == .control ? ["pay:"] : nil
      $0.isSelectable = $0.role == .cell
      if className == "Banner" {
        $0.declaredRole = .tappable
        $0.recognizers = [tapper]
      }
      change(&$0)
    }
    return try phone([view("UIView", [0, 0, 390, 844], id: "root", [target]) { $0.recognizers = above }])
  }

  private static func press(by actors: [Int], changed: Bool = true, liftingAt x: Double = 195) -> [Touch] {
    var down = tap(195, 130, hit: target)
    let actions = actors.map { Outcome.Action(by: $0, kind: $0 == root ? .recognizer : .control) }
    down.outcome = Outcome(actions: actions, changed: changed)
    return [down, Touch(at: Vector(x, 130), phase: .ended)]
  }

  /// What the replay says, which `diff` must say too.
  private func said(
    _ old: Scene, _ new: Scene, did: [Touch] = [tap(195, 130, hit: target)], does: [Touch] = [],
    newObserves: Set<Technique> = everything
  ) throws -> [String] {
    let before = [old.recorded(did, observing: Self.everything)]
    let after = [new.recorded(does, observing: newObserves)]
    let replay = try Report.verify(before, against: after, options: CheckOptions()).said
    #expect(try Report.diff(before, after, options: CheckOptions()).said == replay)
    return replay
  }

  @Test(arguments: ["UIButton", "UISwitch", "UIStepper", "UISegmentedControl", "UIPageControl"])
  func aStandardControlBeatsATapAboveItAndLosesToOneOnIt(className: String) throws {
    let old = try Self.page(className)
    #expect(try said(old, Self.page(className, above: [Self.tapper])) == [])
    #expect(try said(old, Self.page(className) { $0.recognizers = [Self.tapper] }) == ["intercepted target"])
    #expect(try said(old, Self.page(className) { $0.recognizers = [Self.vetoable] }) == ["? contested"])
  }

  @Test func aTapToDismissStopsRowsFromBeingSelected() throws {
    let old = try Self.page("UITableViewCell")
    #expect(try said(old, Self.page("UITableViewCell", above: [Self.tapper])) == ["intercepted root"])
    #expect(try said(old, Self.page("UITableViewCell", above: [Self.vetoable])) == ["? contested"])
    #expect(try said(old, Self.page("UITableViewCell", above: [Self.tapper, Self.tapper])) == ["? contested"])
  }

  @Test(arguments: [
    Recognizer(kind: .other), Recognizer(kind: .tap, taps: 2), Recognizer(kind: .tap, touches: 2),
    Recognizer(kind: .tap, isEnabled: false), Recognizer(kind: .tap, cancels: false),
  ])
  func otherRecognizersAreNoRivals(recognizer: Recognizer) throws {
    #expect(try said(Self.page("UITableViewCell"), Self.page("UITableViewCell", above: [recognizer])) == [])
  }

  @Test func onlyWhatChangedCounts() throws {
    let certain = try Self.page("UITableViewCell", above: [Self.tapper])
    let vetoed = try Self.page("UITableViewCell", above: [Self.vetoable])
    #expect(try said(certain, certain) == [])
    #expect(try said(certain, vetoed) == [])
    #expect(try said(vetoed, certain) == ["intercepted root"])
  }

  @Test func whatAppleDoesNotDocumentIsContested() throws {
    #expect(try said(Self.page("UIControl"), Self.page("UIControl", above: [Self.tapper])) == ["? contested"])
    #expect(try said(Self.page("Banner"), Self.page("Banner", above: [Self.tapper])) == [])
  }

  @Test func aTargetThatLostItsHandlerFails() throws {
    let button = try Self.page("UIButton")
    #expect(try said(button, Self.page("UIButton") { $0.actions = [] }) == ["no-action target"])
    #expect(try said(button, Self.page("UIButton") { $0.actions = ["checkOut:"] }) == [])
    #expect(try said(button, Self.page("UIButton") { $0.actions = nil }) == [])
    #expect(try said(Self.page("Banner"), Self.page("Banner") { $0.recognizers = [] }) == ["no-action target"])
    #expect(
      try said(Self.page("UITableViewCell"), Self.page("UITableViewCell") { $0.isSelectable = false }) == [
        "? no-longer-tappable"
      ])
  }

  @Test func aButtonThatBecamePlainOrLostItsOnlyRecognizerFails() throws {
    #expect(try said(Self.page("UIButton"), Self.page("UIView")) == ["no-action target"])
    #expect(try said(Self.page("UIButton"), Self.page("Banner")) == [])
    #expect(try said(Self.page("UITableViewCell"), Self.page("UIView")) == ["? no-longer-tappable"])
    let listening = try Self.page("UIButton") {
      $0.actions = []
      $0.recognizers = [Self.tapper]
    }
    #expect(try said(listening, Self.page("UIButton") { $0.actions = [] }) == ["no-action target"])
  }

  @Test(arguments: [Recognizer(kind: .other), Recognizer(kind: .tap, taps: 2)])
  func aTargetThatHasOnlyAnotherGestureLeftIsInDoubt(left: Recognizer) throws {
    let banner = try Self.page("Banner") { $0.recognizers = [left] }
    #expect(try said(Self.page("Banner"), banner) == ["? no-longer-tappable"])
    #expect(try said(banner, banner) == [])
  }

  @Test func aRowWhoseContentListensForItselfLosesNothingToATapAbove() throws {
    func list(above: [Recognizer]) throws -> Scene {
      let content = view("UITableViewCellContentView", [0, 0, 390, 60]) { $0.recognizers = [Self.tapper] }
      let row = view("UITableViewCell", [0, 100, 390, 60], id: "target", [content]) { $0.isSelectable = true }
      return try phone([view("UIView", [0, 0, 390, 844], id: "root", [row]) { $0.recognizers = above }])
    }
    #expect(try said(list(above: []), list(above: [Self.tapper]), did: [tap(195, 130, hit: 3)]) == [])
  }

  @Test func aRecognizerThatAlwaysSawTheTapIsBlamedOnlyForWhatItNowDoes() throws {
    let watching = [Recognizer(kind: .tap, cancels: false)]
    let deaf = try Self.page("UIButton", above: watching) { $0.actions = [] }
    let both = Self.press(by: [Self.root, Self.target])
    let alone = Self.press(by: [Self.root], changed: false)
    #expect(try said(Self.page("UIButton", above: watching), deaf, did: both, does: alone) == ["no-action target"])

    let list = try Self.page("UITableViewCell", above: watching)
    let cancelling = try Self.page("UITableViewCell", above: [Self.tapper])
    #expect(try said(list, cancelling, did: Self.press(by: [Self.root]), does: alone) == ["intercepted root"])
  }

  @Test func aRecognizerMayTakeOverFromAHandler() throws {
    let new = try Self.page("UIButton") {
      $0.actions = []
      $0.recognizers = [Self.tapper]
    }
    #expect(try said(Self.page("UIButton"), new) == [])
  }

  @Test func whatOneBuildDidNotObserveIsNotJudgedButIsSaid() throws {
    let old = try Self.page("UITableViewCell")
    let new = try Self.page("UITableViewCell", above: [Self.tapper])
    #expect(try said(old, new, newObserves: []) == ["? not-observed"])
    let report = try Report.diff([old.recorded(observing: [.recognizers])], [new.recorded()], options: CheckOptions())
    #expect(report.obstacles == [.notObserved([.recognizers])])
  }

  @Test func whatARealTapDidOutranksTheCapture() throws {
    let old = try Self.page("UIControl")
    let new = try Self.page("UIControl", above: [Self.vetoable])
    let acted = Self.press(by: [Self.target])
    #expect(try said(old, new, did: acted, does: acted) == [])
    #expect(try said(old, new, did: acted, does: Self.press(by: [Self.root])) == ["intercepted root"])
    #expect(try said(old, old, did: acted, does: Self.press(by: [])) == ["no-action target"])
  }

  @Test func whereNothingActsTheScreenTells() throws {
    let list = try Self.page("UITableViewCell")
    let selected = Self.press(by: [])
    #expect(
      try said(list, list, did: selected, does: Self.press(by: [Self.root], changed: false)) == ["intercepted root"])
    #expect(try said(list, list, did: selected, does: Self.press(by: [], changed: false)) == ["no-action target"])
  }

  @Test func aRootThatActsOnEveryTapInterceptsNothing() throws {
    let list = try Self.page("UITableViewCell")
    let does = Self.press(by: [Self.root], changed: false)
    #expect(try said(list, list, did: Self.press(by: [Self.root]), does: does) == ["no-action target"])
  }

  @Test func aDragOrACancelledTouchProvesNothing() throws {
    let page = try Self.page("UIButton")
    let acted = Self.press(by: [Self.target])
    var cancelled = Self.press(by: [])
    cancelled[1].phase = .cancelled
    #expect(try said(page, page, did: acted, does: Self.press(by: [], liftingAt: 260)) == [])
    #expect(try said(page, page, did: acted, does: cancelled) == [])
  }

  @Test func anOutletNamesAViewThatHasNoBetterName() throws {
    let button = view("UIButton", [0, 0, 99, 44]) { $0.outlet = "payButton" }
    let scene = try phone([view("UIView", [0, 0, 390, 844], [button]) { $0.controller = "Shop.CartViewController" }])
    #expect(scene.title(of: 2) == "UIButton CartViewController.payButton")
  }

  @Test func explainSaysWhoWouldAct() throws {
    func handling(_ scene: Scene, observes: Set<Technique> = Self.everything) -> Handling? {
      Explanation(
        SceneHeader(name: "s"), on: Implementation().model(of: scene), at: Vector(195, 130), observes: observes
      ).handling
    }
    #expect(try handling(Self.page("UIButton", above: [Self.tapper]))?.actor == Self.target)
    #expect(try handling(Self.page("UITableViewCell", above: [Self.tapper]))?.actor == Self.root)
    #expect(try handling(Self.page("UIControl", above: [Self.tapper]))?.sentence.hasPrefix("It is contested") == true)
    #expect(try handling(Self.page("UIButton", above: [Self.tapper]))?.recognizers.map(\.view) == [Self.root])
    #expect(try handling(Self.page("UIButton"), observes: [])?.sentence == nil)
  }
}
