import Foundation
import HitCore
import TestSupport
import Testing

/// `update`.
extension TeamTests {
  @Test(arguments: ["", "[]", #"[{"type":"session"}]"#, "<<<<<<< ours", "version https://git-lfs.github.com/spec/v1"])
  func aDamagedFileOfTheBaselineStopsEverything(text: String) throws {
    try start()
    try shell.files.write("HitBaseline/" + baselineFiles()[0], text)
    #expect(try shell.status("hitreplay check") == 2)
    #expect(try shell.status("hitreplay update") == 2)
  }

  @Test func aSessionThatWasRenamedByHandIsKept() throws {
    try start()
    try shell.run(
      "for f in HitBaseline/test-cart*; do sed 's/test cart/other/' $f > edited; mv edited $f; done; hitreplay update")
    #expect(try baselineFiles().count == 3)
  }

  @Test func aBaselineThatIsALinkToTheCapturesIsRefused() throws {
    try record(["cart": cart()])
    #expect(try shell.run("hitreplay init; ln -s captures HitBaseline; hitreplay check").err.contains("must be apart"))
  }

  @Test func updateSaysWhatCheckCouldNotDecide() throws {
    try start()
    try record(["cart": phone([view("_UIHostingView<Cart>", [0, 0, 390, 844])]), "login": cart()])
    #expect(try shell.run("hitreplay update").out.contains("`check` could not decide"))
  }

  @Test(arguments: ["HitBaseline", "nested/baseline.db"])
  func updateLaundersNoRegression(baseline: String) throws {
    try start(#"{"baseline": "\#(baseline)"}"#)
    try record(["cart": cart([scrim]), "login": cart()], build: "2")
    #expect(try shell.status("hitreplay update") == 1)
    #expect(try findings() == ["regressed covered scrim"])

    #expect(try shell.status("hitreplay accept --all && hitreplay update") == 0)
    #expect(try findings() == ["accepted covered scrim"])
  }

  @Test func renamingATestLaundersNothingEither() throws {
    try start(with: ["cart": cart()])
    try record(["cart": cart([scrim]), "login": cart()], test: "renamed")
    #expect(try shell.status("hitreplay update --prune") == 1)
    #expect(try shell.status("hitreplay update --prune --force && hitreplay check") == 0)
  }

  @Test func aSessionThatLostASceneStopsTheUpdate() throws {
    try start()
    try record(["wishlist": cart()], test: "test cart")
    let result = try shell.run("hitreplay update")
    #expect(result.status == 1)
    #expect(result.out.contains("✗ cart: The scene was not judged"))
  }

  @Test(arguments: ["HitBaseline", "baseline.db"])
  func aSessionThatWasNotRecordedIsKeptUntilItIsPruned(baseline: String) throws {
    try start(#"{"baseline": "\#(baseline)"}"#)
    try record(["cart": cart()])
    #expect(try shell.run("hitreplay update").out.contains("test login"))
    #expect(try shell.status("hitreplay check") == 2)
    #expect(try shell.status("hitreplay update --prune && hitreplay check") == 0)
  }

  @Test func aDatabaseIsUpdatedInPlaceAndKeepsWhatWasAddedToItsOtherSessions() throws {
    try start(#"{"baseline": "baseline.db"}"#)
    try shell.files.write("taps.csv", "scene,x,y\nlogin,195,765\n")
    try shell.run("hitreplay import baseline.db taps.csv && ln baseline.db same.db")
    try record(["cart": cart([view("UILabel", [0, 0, 99, 20])])])
    #expect(try shell.status("hitreplay update && cmp baseline.db same.db") == 0)
    try shell.run("hitreplay import baseline.db taps.csv")
    #expect(try shell.run("hitreplay verify baseline.db --format json").json().summary.taps.number == 19)
  }

  @Test func aTapLogInTheBaselineIsNotCopiedIntoItsSessions() throws {
    try start()
    try shell.files.write("HitBaseline/taps.csv", "scene,x,y\nlogin,195,765\n")
    #expect(try shell.run("hitreplay update").out.contains("2 unchanged"))
  }

  @Test func aTapOfALogInTheBaselineStopsAnUpdateAsItDoesACheck() throws {
    try start(with: ["cart": cart([view("Banner", [0, 0, 390, 99], id: "banner")])])
    try shell.files.write("HitBaseline/taps.csv", "scene,x,y\ncart,50,50\n")
    try record(["cart": cart()])
    #expect(try shell.status("hitreplay update") == 1)
  }

  @Test func namesThatAreComposedInTwoWaysAreCountedApart() throws {
    let buttons = ["caf\u{e9}", "cafe\u{301}"].map { name in
      view("UIButton", [20, 740, 350, 50]) { $0.identifier = name }
    }
    let scene = try phone(buttons)
    let records = [CaptureRecord.scene(SceneHeader(name: "cart"), scene), .touch(tap(195, 765, hit: 2), on: scene)]
    try shell.files.write("captures/cart.jsonl", Data(records.flatMap { try $0.line() }))
    #expect(try shell.status("hitreplay init && hitreplay update && hitreplay verify HitBaseline") == 0)
  }

  @Test func anEntryForTwoDevicesGoesOnceEachWasUpdated() throws {
    let small = try cart { $0.resize(350, 30) }
    try record(byDevice: ["phone": cart(), "pad": cart()])
    try shell.run("hitreplay init && hitreplay update")
    try record(byDevice: ["phone": small, "pad": small])
    try shell.run("hitreplay accept --all")

    try record(byDevice: ["phone": small])
    #expect(try shell.status("hitreplay update") == 0)
    #expect(try shell.run("grep -o 'device.:.[a-z]*' hitreplay.accepted.json").out == "device\":\"pad\n")
    try record(byDevice: ["pad": small])
    #expect(try shell.status("hitreplay update") == 0)
    #expect(try !shell.files.text("hitreplay.accepted.json").contains("\"id\""))
  }

  @Test func anEntryForADumpAmongTheCapturesGoesWithTheUpdateFromAnyFolder() throws {
    let dump = "<UIWindow: 0x1; frame = (0 0; 390 844)>\n   | <UIButton: 0x2; frame = (0 0; 99 44)>\n"
    try shell.files.write("captures/cart.txt", dump)
    try shell.run("hitreplay init && hitreplay update")
    #expect(try shell.run("cd App && hitreplay update").out.contains("1 unchanged"))
    try shell.files.write("captures/cart.txt", dump.replacingOccurrences(of: "99 44", with: "99 20"))
    #expect(try shell.status("hitreplay accept --all && hitreplay update") == 0)
    #expect(try !shell.files.text("hitreplay.accepted.json").contains("\"id\""))
  }

  @Test func aViewMoreChangesNoLineOfARealTap() throws {
    func record(labels: Int) throws {
      let first = Array(repeating: view("UILabel", [0, 0, 99, 20]), count: labels)
      let scene = try phone(first + [view("UIButton", [0, 100, 99, 44]), view("UIButton", [20, 740, 350, 50])])
      var press = tap(195, 765, hit: labels + 2)
      press.outcome = Outcome(actions: [Outcome.Action(by: labels + 2, kind: .control)], changed: true)
      let records = [.scene(SceneHeader(name: "cart"), scene)] + CaptureRecord.records(of: press, on: scene)
      try shell.files.write("captures/cart.jsonl", Data(records.flatMap { try $0.line() }))
    }
    try record(labels: 1)
    try shell.run("hitreplay init && hitreplay update && cp -r HitBaseline before")
    try record(labels: 2)
    #expect(try shell.run("hitreplay update > log; diff -r before HitBaseline | grep -c '^[<>]'").out == "1\n")
    #expect(try shell.run("grep -c 'UIButton+2' HitBaseline/*").out == "2\n")
    #expect(try shell.run("hitreplay verify HitBaseline --format json").json().summary.passed.number == 1)
  }

  @Test func aSecondCaptureOfOneTestIsNotStoredInSilence() throws {
    try start(with: ["cart": cart()])
    try shell.run("cp captures/cart.jsonl earlier.jsonl")
    try record(["cart": cart([view("UILabel", [0, 0, 99, 20])])])
    #expect(try shell.run("mv earlier.jsonl captures; hitreplay update").out.contains("test cart now has 2 captures"))
  }

  @Test func whatUpdateSaysCannotTakeThePlaceOfWhatItWrites() throws {
    try start(with: ["cart": cart()])
    let file = try "HitBaseline/" + baselineFiles()[0]
    #expect(try shell.status("rm \(file); hitreplay update --output \(file)") == 2)
  }

  private func baselineFiles() throws -> [String] {
    try shell.run("ls HitBaseline").out.split(separator: "\n").map(String.init)
  }

  @Test func anotherBuildOfTheSameScreensChangesNoFile() throws {
    try start()
    try record(["cart": cart(), "login": cart()], build: "2")
    let result = try shell.run("cp -r HitBaseline before && hitreplay update && diff -r before HitBaseline")
    #expect(result.status == 0)
    #expect(result.out == "HitBaseline was up to date. Recordings: 2 unchanged.\n")
  }

  @Test func theBaselineGivesTheVerdictsOfItsCaptures() throws {
    try start()
    try shell.run("cp -r captures first")
    try record(["cart": cart([scrim]), "login": cart { $0.placement.size.y = 9 }])
    let reports = try ["HitBaseline", "first"].map { try shell.run("hitreplay check \($0) captures --format json").out }
    #expect(reports[0].contains("shrunk"))
    #expect(reports[0] == reports[1])
  }

  @Test func namesThatDifferOnlyInWhatADiskIgnoresGetAFileEach() throws {
    let names = ["../cart", "cart", "Cart", "ca/rt", "", "购物车", String(repeating: "x", count: 400)]
    let records = try names.flatMap {
      [CaptureRecord.session(Session(name: $0)), .scene(SceneHeader(name: "a"), try cart())]
    }
    try shell.files.write("captures/all.jsonl", Data(records.flatMap { try $0.line() }))
    try shell.run("hitreplay init && hitreplay update")
    #expect(try Set(baselineFiles().map { $0.lowercased() }).count == names.count)
  }

  @Test func aCaptureThatWasCopiedInGivesWayAndOtherFilesStay() throws {
    try shell.files.write("hitreplay.json", "{}")
    try record(["cart": cart(), "login": cart()])
    try shell.run("mkdir HitBaseline; cat captures/* > HitBaseline/copied.jsonl; echo Ours > HitBaseline/README.md")
    try record(["cart": cart()])
    #expect(try shell.status("hitreplay update") == 0)
    #expect(try baselineFiles().map { $0.prefix(9) }.sorted() == ["README.md", "test-cart", "test-logi"])
  }
}
