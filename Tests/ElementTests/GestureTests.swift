import HitCore
import HitRecorder
import TestSupport
import Testing

@MainActor @Suite struct GestureTests {
  private let pay: Box = box(20, 600, 350, 50)

  private func asking(_ app: PretendApp) throws -> LiveScreen<PretendToolkit> {
    try app.screen(observing: [.elements, .gestures])
  }

  @Test func anElementIsReachedOnlyWhereItsGestureAnswers() throws {
    let app = try PretendApp()
    app.addButton("pay", pay, taking: box(170, 615, 50, 20))
    #expect(try asking(app).nameHit(at: 195, 625) == "pay")
    #expect(try asking(app).nameHit(at: 55, 625) == "host")
  }

  @Test func withoutGesturesTheAnswerIsUIKits() throws {
    let app = try PretendApp()
    app.addButton("pay", pay)
    #expect(try app.screen().nameHit(at: 195, 625) == "host")
  }

  @Test func aGestureMayReachALittleBeyondItsElement() throws {
    let app = try PretendApp()
    app.addButton("pay", pay, taking: pay.grown(by: 10))
    #expect(try asking(app).nameHit(at: 195, 595) == "pay")
  }

  @Test func anOverlaysGestureIsNotTheElements() throws {
    let app = try PretendApp()
    app.addButton("pay", pay)
    app.host.layers.append(.gesture(box(0, 580, 390, 70)))
    #expect(try asking(app).nameHit(at: 195, 625) == "host")
  }

  @Test func aButtonOnACardKeepsItsGestureInEitherOrder() throws {
    for isReversed in [false, true] {
      let app = try PretendApp()
      app.addButton("card", box(0, 475, 390, 300))
      app.addButton("pay", pay)
      if isReversed { app.host.listed?.reverse() }
      #expect(try asking(app).nameHit(at: 195, 625) == "pay")
      #expect(try asking(app).nameHit(at: 195, 500) == "card")
    }
  }

  @Test func aCardOverAButtonTakesItsProbes() throws {
    let app = try PretendApp()
    app.addButton("pay", pay)
    app.addButton("card", box(0, 475, 390, 300))
    #expect(try asking(app).nameHit(at: 195, 625) == "card")
  }

  @Test func ofTwoInTheSamePlaceNeitherIsSaidToBeReached() throws {
    let app = try PretendApp()
    app.addButton("pay", pay)
    app.addButton("subscribe", pay)
    #expect(try asking(app).nameHit(at: 195, 625) == "host")
  }

  @Test func aDisabledElementOwnsNoGesture() throws {
    let app = try PretendApp()
    app.addButton("pay", pay).traits.insert(.notEnabled)
    #expect(try asking(app).nameHit(at: 195, 625) == "host")
  }

  @Test func anElementBehindASheetDoesNotClaimTheSheetsGesture() throws {
    let app = try PretendApp(inFront: [view("_UIHostingView<Sheet>", [0, 400, 390, 444], id: "sheet")])
    app.addButton("pay", pay)
    app.addButton("done", pay.grown(by: 2), to: "sheet")
    #expect(try asking(app).nameHit(at: 195, 625) == "done")
  }

  @Test func theViewsAboveTheHitAreAskedUntilOneAnswers() throws {
    let app = try PretendApp(embedding: [view("UIButton", [0, 500, 390, 300], id: "embedded")])
    app.host.layers = [Layer(frame: box(0, 500, 390, 300)) { app["embedded"] }]
    app.addButton("pay", pay)
    #expect(try asking(app).nameHit(at: 195, 625) == "pay")
    #expect(try asking(app).nameHit(at: 195, 520) == "embedded")
  }

  @Test func aViewOutsideSwiftUIIsNotAskedAbout() throws {
    let app = try PretendApp(inFront: [view("Scrim", [0, 0, 390, 844], id: "scrim")])
    app.addButton("pay", pay)
    #expect(try asking(app).nameHit(at: 195, 625) == "scrim")
    #expect(app["scrim"].timesAsked == 0)
  }

  @Test func aCaptureWithoutProbesAsksNothing() throws {
    let app = try PretendApp()
    app.addButton("pay", pay)
    #expect(try app.record(observing: [.elements, .gestures], probes: false).records("scene").count == 1)
    #expect(app.host.timesAsked == 0)
  }

  @Test func theProbesOfAnElementThatOwnsNothingAreRecordedToo() throws {
    let app = try PretendApp()
    app.host.listed = [Node("row", pay)]
    let probes = try app.record(observing: [.elements, .gestures]).records("touch")
    #expect(probes.map(\.hit) == Array(repeating: .id("host"), count: 17))
  }

  @Test func anOverlayOutsideAnInnerHostingViewIsSeen() throws {
    let app = try PretendApp(embedding: [view("_UIHostingView", [0, 0, 390, 844], id: "inner")])
    app.addButton("pay", box(20, 740, 350, 50), to: "inner")
    app.host.layers = [Layer(frame: .everything) { app["inner"] }]
    #expect(try app.screen(observing: [.elements, .gestures]).nameHit(at: 195, 765) == "pay")
    app.host.layers.append(.gesture(box(0, 700, 390, 144)))
    #expect(try app.screen(observing: [.elements, .gestures]).nameHit(at: 195, 765) != "pay")
  }
}
