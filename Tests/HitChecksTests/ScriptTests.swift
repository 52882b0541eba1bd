import HitChecks
import HitCore
import HitInspect
import TestSupport
import Testing

@Suite struct ScriptTests {
  private let pay = view("UIButton", [20, 100, 200, 50]) { $0.identifier = "pay" }

  private func touch(
    _ phase: Touch.Phase, _ x: Double = 70, _ y: Double = 125, time: Double? = nil, finger: Int = 0, hit: Int = 1
  ) -> Touch {
    Touch(at: Vector(x, y), phase: phase, finger: finger, time: time, observed: phase == .began ? Hit(hit) : nil)
  }

  private func recorded(
    _ touches: [Touch], on scene: Scene? = nil, name: String = "cart", launch: Int = 0, device: String? = nil
  ) throws -> RecordedScene {
    RecordedScene(
      try scene ?? phone([pay]), header: SceneHeader(name: name), touches: touches,
      session: Session(name: "checkout", device: device), sessionNumber: launch)
  }

  private func steps(_ scenes: RecordedScene...) throws -> [Script.Step] {
    try #require(try Script(replaying: scenes)?.launches.first)
  }

  private func gestures(_ touches: Touch...) throws -> [Script.Gesture] { try steps(recorded(touches)).map(\.gesture) }

  private func drag(_ touches: Touch...) throws -> Script.Drag? {
    guard case .drag(let drag) = try steps(recorded(touches))[0].gesture else { return nil }
    return drag
  }

  // MARK: Gestures

  @Test func probesMakeNoScript() throws {
    let probe = Touch(at: Vector(70, 125), observed: Hit(1), probe: Touch.Probe(control: 1, slot: 4))
    #expect(try Script(replaying: [recorded([probe])]) == nil)
  }

  @Test func aFingerThatWobblesOrNeverLiftsTaps() throws {
    #expect(try gestures(touch(.began), touch(.moved, 76, 133), touch(.ended)) == [.tap])
    #expect(try gestures(touch(.began), touch(.began, finger: 1), touch(.began)) == [.tap, .tap, .tap])
  }

  @Test func halfASecondIsALongPress() throws {
    #expect(try gestures(touch(.began, time: 1), touch(.ended, time: 1.49)) == [.tap])
    #expect(try gestures(touch(.began, time: 1), touch(.ended, time: 1.5)) == [.longPress(seconds: 0.5)])
  }

  @Test func onlyQuickTapsOnOneSpotAreADoubleTap() throws {
    #expect(try gestures(touch(.began, time: 1), touch(.began, time: 1.25)) == [.doubleTap])
    #expect(try gestures(touch(.began, time: 1), touch(.began, time: 1.5)) == [.tap, .tap])
    #expect(try gestures(touch(.began, time: 1), touch(.began, 170, time: 1.25)) == [.tap, .tap])
  }

  @Test func aDragKeepsItsRestAndItsSpeed() throws {
    let drag = try drag(touch(.began, time: 1), touch(.moved, 70, 145, time: 2), touch(.ended, 70, 345, time: 2.5))
    #expect(drag?.distance == Vector(0, 220))
    #expect(drag?.hold == 1)
    #expect(drag?.speed == 400)
    #expect(drag?.isStraight == true)
  }

  @Test func aFingerThatComesBackHasDraggedButNotStraight() throws {
    let drag = try #require(try drag(touch(.began), touch(.moved, 70, 400), touch(.ended)))
    #expect(!drag.isStraight)
    #expect(drag.speed == nil)
  }

  @Test func whatCannotBeReplayedIsStillAStep() throws {
    let gestures = try gestures(
      touch(.began), touch(.began, finger: 1), touch(.ended), touch(.ended, finger: 1), touch(.began),
      touch(.cancelled), touch(.began))
    #expect(gestures == [.severalFingers(2), .cancelled, .tap])
  }

  // MARK: Places

  @Test func aTargetIsFoundByItsIdentifier() throws {
    let anchor = try steps(recorded([touch(.began)]))[0].place.anchor
    #expect(anchor?.identifier == "pay")
    #expect(anchor?.fraction == Vector(0.25, 0.5))
    #expect(anchor?.hasNamesakes == false)
  }

  @Test(arguments: [false, true])
  func onlyANamesakeThatShowsCounts(isHidden: Bool) throws {
    var twin = pay
    twin.view.isHidden = isHidden
    let anchor = try steps(recorded([touch(.began)], on: phone([pay, twin])))[0].place.anchor
    #expect(anchor?.hasNamesakes == !isHidden)
  }

  @Test func aTapOnACellsContentIsOnTheCell() throws {
    let cell = view("UITableViewCell", [0, 100, 390, 50], [view("UIView", [0, 0, 390, 50])]) { $0.identifier = "row" }
    #expect(try steps(recorded([touch(.began, hit: 2)], on: phone([cell])))[0].place.anchor?.identifier == "row")
  }

  @Test func aTapOnAHostingViewIsOnItsSmallestElement() throws {
    var button = pay
    button.view.isElement = true
    let card = view("Button", [0, 0, 390, 400]) { $0.isElement = true }
    let scene = try phone([view("_UIHostingView", [0, 0, 390, 844], [card, button])])
    #expect(try steps(recorded([touch(.began)], on: scene))[0].place.anchor?.identifier == "pay")
  }

  @Test func aViewOfNoSizeIsNoAnchor() throws {
    let scene = try phone([view("UIButton", [70, 125, 0, 0]) { $0.identifier = "pay" }])
    #expect(try steps(recorded([touch(.began)], on: scene))[0].place.anchor == nil)
  }

  @Test(arguments: [(top: 544.0, isUp: true), (top: 844.0, isUp: false)])
  func aKeyboardIsUpOnlyWhileItIsOnTheScreen(top: Double, isUp: Bool) throws {
    let container = view(
      "UIInputSetContainerView", [0, 0, 390, 844], [view("UIInputSetHostView", [0, top, 390, 300])])
    let scene = try Scene(windows: [
      view("UIWindow", [0, 0, 390, 844], [pay]), view("UITextEffectsWindow", [0, 0, 390, 844], [container]),
    ])
    #expect(try steps(recorded([touch(.began)], on: scene))[0].keyboardWasUp == isUp)
  }

  // MARK: Order

  @Test func timesOrderTouchesThatComeBackToAScene() throws {
    let cart = try recorded([touch(.began, time: 1), touch(.began, time: 9)])
    let menu = try recorded([touch(.began, time: 5)], name: "menu")
    #expect(try steps(cart, menu).map(\.scene) == ["cart", "menu", "cart"])
  }

  @Test func eachRecordingOnTheFirstDeviceIsALaunch() throws {
    let scenes = try ["phone", "pad", "phone"].enumerated().map {
      try recorded([touch(.began)], launch: $0, device: $1)
    }
    let script = try #require(try Script(replaying: scenes))
    #expect(script.launches.count == 2)
    #expect(script.hasOtherRecordings)
  }
}
