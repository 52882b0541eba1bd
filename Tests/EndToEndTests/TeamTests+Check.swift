import Foundation
import HitCore
import TestSupport
import Testing

/// `check` and `accept`.
extension TeamTests {
  @Test func oneFaultIsOneFindingWithTheReplaysID() throws {
    try start()
    try record(["cart": cart([scrim]), "login": cart()])
    #expect(try findings() == ["regressed covered scrim"])
    let ids = try ["check", "verify HitBaseline --against captures"].map { command in
      try shell.run("hitreplay \(command) --format json").json().findings.items.map(\.id.text)
    }
    #expect(ids[0] == ids[1])
    #expect(
      try shell.status("cd App && hitreplay accept --all && test -e ../hitreplay.accepted.json && hitreplay check") == 0
    )
  }

  @Test(arguments: ["hitreplay accept --all", "hitreplay check --format json | hitreplay accept --from - --all"])
  func aTotalLossThatIsAcceptedOnOneDeviceCoversNoneOnAnother(accept: String) throws {
    func covered(upTo width: Double) throws -> Scene { try cart([view("Scrim", [0, 700, width, 144])]) }
    try record(byDevice: ["phone": cart(), "pad": cart()])
    try shell.run("hitreplay init && hitreplay update")
    try record(byDevice: ["phone": covered(upTo: 390), "pad": covered(upTo: 99)])
    #expect(try shell.status(accept + " && hitreplay check") == 0)
    try record(byDevice: ["phone": covered(upTo: 390), "pad": covered(upTo: 390)])
    #expect(try shell.run("hitreplay check").out.contains("for a smaller loss"))
    #expect(try shell.status("hitreplay check") == 1)
    #expect(try shell.status(accept + " && hitreplay check") == 0)
  }

  @Test func whatIsNewMustBeReachableAndWhatWasDeadOnlyWarns() throws {
    try start(with: ["cart": cart(), "old": cart([scrim])])
    let dead = [view("UIButton", [0, 0, 99, 44], id: "new"), view("Badge", [0, 0, 99, 44], id: "badge")]
    try record(["cart": cart(dead), "old": cart([scrim]), "wishlist": cart([scrim])])
    #expect(try findings() == ["regressed covered badge", "regressed covered scrim", "undetermined covered scrim"])
  }

  @Test func aButtonThatIsShownForTheFirstTimeIsNew() throws {
    let other = view("UIButton", [0, 0, 99, 44])
    try start(with: ["cart": cart([scrim, other]) { $0.isHidden = true }])
    try record(["cart": cart([scrim, other])])
    #expect(try findings() == ["regressed covered scrim"])
  }

  @Test func coverageNamesWhatWasNotChecked() throws {
    try start()
    try record([
      "cart": cart(), "login": cart(), "profile": phone([view("_UIHostingView<Profile>", [0, 0, 390, 844])]),
    ])
    let coverage = try shell.run("hitreplay check --format json").json().coverage
    #expect(coverage.checked.number == 2)
    #expect(coverage.unchecked.items.map(\.reason.text) == ["opaque"])
    #expect(try shell.run("hitreplay check").out.contains("Not checked: the inside of 1 SwiftUI or web view"))
  }

  @Test func scenesWithNothingToTapAreNoPass() throws {
    let opaque = try phone([view("_UIHostingView<Profile>", [0, 0, 390, 844])])
    try start(with: ["profile": opaque])
    #expect(try shell.status("hitreplay check") == 2)
  }

  @Test(arguments: ["", "--base HEAD"]) func aBaselineWithNothingInItIsNoBaseline(flags: String) throws {
    try start()
    let result = try shell.run(
      "rm HitBaseline/*; echo Ours > HitBaseline/README.md; \(commit); hitreplay check \(flags)")
    #expect(result.status == 2)
    #expect(result.err.contains("there is no baseline yet"))
  }

  @Test func whatMayHaveBeenMeantForACaptureIsNotPassedOverInSilence() throws {
    try start()
    let warnings = try shell.run("touch captures/crashed.jsonl; ln -s ../App captures/shard; hitreplay check").err
    #expect(warnings.contains("captures/crashed.jsonl: warning: passed over"))
    #expect(warnings.contains("captures/shard: warning: passed over"))
    #expect(try shell.status("ln -s gone HitBaseline/lost.hits.json; hitreplay check") == 2)
  }

  @Test func aChoiceOfScenesThatChoosesNoneIsNamed() throws {
    try start()
    #expect(try shell.run("hitreplay check --scene cart --scene logn").out.contains(#"no scene is called "logn""#))
  }

  @Test func markdownShowsTheCommandOfAnAdviceAsCode() throws {
    try start()
    let report = try shell.run("rm captures/login.jsonl; hitreplay check --format markdown").out
    #expect(report.contains(" `update --prune`"))
    #expect(!report.contains("``"))
  }

  @Test func twoReportsCannotShareAFile() throws {
    try start()
    #expect(try shell.status("hitreplay check --report json=out --report junit=./out") == 2)
  }

  @Test func withABaseTheRepositorysDumpsAreCheckedToo() throws {
    try start()
    let dump = "<UIWindow: 0x1; frame = (0 0; 390 844)>\n   | <UIButton: 0x2; frame = (0 0; 99 44)>\n"
    try shell.files.write("App/cart.txt", Data(dump.utf8))
    try shell.run("git add . && git -c user.name=t -c user.email=t@example.com commit -qm first")
    #expect(try shell.status("hitreplay check --base HEAD") == 0)
    try shell.files.write("App/cart.txt", Data((dump + "   | <Scrim: 0x3; frame = (0 0; 390 844)>\n").utf8))
    #expect(try findings(of: "cd App && hitreplay check --base HEAD") == ["regressed covered"])
    #expect(try shell.status("hitreplay check") == 0)
  }

  @Test func aCaptureThatAnEarlierRunLeftHidesNothing() throws {
    try start(with: ["cart": cart()])
    try shell.run("cp captures/cart.jsonl earlier.jsonl")
    try record(["cart": phone([])])
    try shell.run("mv earlier.jsonl captures")
    #expect(try findings() == ["regressed removed pay"])
  }

  @Test func aButtonThatIsCoveredInAFurtherSnapshotFails() throws {
    try start(with: ["cart": cart()])
    let further = try CaptureRecord.scene(SceneHeader(name: "cart"), cart([scrim])).line()
    try shell.files.write("captures/cart.jsonl", shell.files.data("captures/cart.jsonl") + further)
    #expect(try findings() == ["regressed covered scrim"])
  }

  @Test func aNewButtonInAnImageViewFailsUnlessACellTakesItsTaps() throws {
    try start(with: ["cart": cart()])
    let image = view("UIImageView", [0, 0, 99, 44], id: "image", [view("UIButton", [0, 0, 99, 44])])
    try record(["cart": cart([image])])
    #expect(try findings() == ["regressed interaction-disabled image"])
    try record(["cart": cart([view("UITableViewCell", [0, 0, 390, 44], [image])])])
    #expect(try findings() == ["undetermined interaction-disabled image"])
  }

  private func xib(_ views: String) -> String {
    """
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
    <view id="root"><rect key="frame" x="0" y="0" width="390" height="844"/><subviews>\(views)</subviews></view>
    </objects></document>
    """
  }

  private var button: String { #"<button id="go"><rect key="frame" x="0" y="0" width="99" height="44"/></button>"# }
  private var commit: String { "git add . && git -c user.name=t -c user.email=t@example.com commit -qm first" }

  @Test func withABaseWhatGitIgnoresAndSubmodulesAreLeftOut() throws {
    try shell.files.write("App/Pad.xib", xib(button))
    try shell.run("echo Pods > .gitignore && " + commit)
    for folder in ["Pods", "Tools/tool"] {
      try shell.files.write(folder + "/Broken.xib", String(xib(button).dropLast(30)))
    }
    try shell.run("git init -q Tools/tool")
    #expect(try shell.status("hitreplay check --base HEAD") == 0)
    #expect(try shell.status("hitreplay diff --base HEAD") == 0)
  }

  @Test func storyboardsWithNoTargetPassAndSaySo() throws {
    try shell.files.write("App/Launch.xib", xib(""))
    try shell.run(commit)
    let result = try shell.run("hitreplay check --base HEAD")
    #expect(result.status == 0)
    #expect(result.out.contains("nothing was measured"))
  }

  @Test func aXibThatWasMovedIsStillComparedAndAnnotatedFromTheRoot() throws {
    try shell.files.write("App/Old/Pad.xib", xib(button))
    try shell.run(commit + " && rm App/Old/Pad.xib")
    let cover = #"<view id="cover"><rect key="frame" x="0" y="0" width="390" height="844"/></view>"#
    try shell.files.write("App/New/Pad.xib", xib(button + cover))
    let result = try shell.run("export GITHUB_WORKSPACE=$PWD; cd App; hitreplay check --base HEAD --format github")
    #expect(result.out.hasPrefix("::error file=App/New/Pad.xib,"))
  }
}
