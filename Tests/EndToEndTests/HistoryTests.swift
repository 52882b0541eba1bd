import Foundation
import HitCore
import TestSupport
import Testing

/// A database that keeps every build is a whole gate.
@Suite struct HistoryTests {
  typealias Launch = Repository.Launch

  let repository: Repository
  let help = view("UIButton", [20, 20, 100, 44], id: "help")

  init() throws { repository = try Repository() }

  private func add(_ build: String, _ launches: Launch..., flags: String = "") throws {
    try repository.record(launches)
    try #require(try repository.status("import all.db captures --build \(build) \(flags)") == 0)
  }

  /// One build for each scene, from 1.
  private func add(_ scenes: [Scene]) throws {
    for (number, scene) in scenes.enumerated() { try add("\(number + 1)", Launch("a", scene)) }
  }

  private func json(_ arguments: String) throws -> JSON {
    try repository.shell.run("hitreplay \(arguments) --format json").json()
  }

  /// "covered 1 2 -": the cause, and the builds in which it last worked, broke and was fixed.
  private func faults(_ flags: String = "") throws -> [String] {
    try json("history all.db " + flags).faults.items.map {
      [$0.cause.text, $0.lastWorked.text, $0.broke.text, $0.fixed.text].map { $0 ?? "-" }.joined(separator: " ")
    }
  }

  private func builds(of database: String = "all.db") throws -> [String?] {
    try json("history " + database).builds.items.map(\.text)
  }

  @Test func aControlStaysBrokenUntilItWorksAgain() throws {
    try add([cart([help]), cart([help, scrim]), cart([help]), cart([help, scrim]), cart([scrim, help])])
    #expect(try faults() == ["covered 1 2 3", "covered 3 4 -"])
    #expect(try faults("--view help") == [])
    let finding = try json("verify all.db").findings.items[0]
    #expect([finding.verdict.text, finding.lastWorked.text, finding.broke.text] == ["regressed", "3", "4"])
    #expect(try repository.status("verify all.db") == 1)
    try add("6", Launch("a", cart([help])))
    #expect(try repository.status("verify all.db") == 0)
  }

  @Test func aControlIsKnownAgainAfterBuildsWithoutIt() throws {
    try add([cart([help]), phone([help]), phone([help, scrim]), cart([help, scrim]), cart([help])])
    #expect(try faults() == ["removed 1 2 5", "covered 1 4 5"])
  }

  @Test func aBuildThatCannotTellHidesNothing() throws {
    let hosted = try phone([help, view("_UIHostingView<Pay>", [0, 700, 390, 144])])
    try add([cart([help]), hosted, cart([help, scrim])])
    #expect(try faults() == ["covered 1 3 -"])
  }

  @Test func anEntryFromAPullRequestHoldsOnMainAndIsNotStale() throws {
    try add([cart()])
    try repository.record(Launch("a", cart { $0.resize(350, 30) }))
    #expect(
      try repository.shell.status("hitreplay check all.db captures --format json | hitreplay accept --from - --all")
        == 0)
    try add("2", Launch("a", cart { $0.resize(350, 30) }))
    #expect(try repository.status("verify all.db") == 0)
    #expect(try json("check all.db captures").staleAccepted.items.isEmpty)
    try add("3", Launch("a", cart { $0.resize(350, 10) }))
    #expect(try repository.status("verify all.db") == 1)
  }

  @Test func aLostSceneStopsBothGatesUntilItIsAccepted() throws {
    var both = try Launch("a", cart())
    both.scenes.append(("login", try cart()))
    try add("1", both)
    try add("2", Launch("a", cart()))
    try add("3", Launch("a", cart([help])))
    #expect(try [repository.status("verify all.db"), repository.status("check all.db captures")] == [2, 2])
    #expect(try repository.status("accept all.db --all --strict") == 0)
    #expect(try [repository.status("verify all.db"), repository.status("check all.db captures")] == [0, 0])
  }

  @Test func aRecordingThatIsAbsentIsNamedAndAskedForUntilItIsEnded() throws {
    try add("1", Launch("a", cart()), Launch("b", cart(), as: "login"))
    try add("2", Launch("a", cart()))
    #expect(try repository.output("verify all.db").contains("lacks 1 recording: b"))
    #expect(try [repository.status("verify all.db"), repository.status("check all.db captures")] == [0, 2])
    try add("3", Launch("a", cart()), flags: "--prune")
    try repository.shell.run("hitreplay export all.db | hitreplay import copy.db -")
    #expect(try [repository.status("check all.db captures"), repository.status("check copy.db captures")] == [0, 0])
    #expect(try builds(of: "copy.db") == ["1", "2", "3"])
  }

  @Test func aRenameCarriesTheHistoryOnAndADeadShardIsNoRename() throws {
    try add("1", Launch("old", cart([help])))
    try add("2", Launch("new", phone([help])))
    #expect(try faults() == ["removed 1 2 -"])
    #expect(try repository.status("check all.db captures") == 0)
    try add("3", Launch("old", cart([help, scrim])), Launch("new", phone([help])))
    #expect(try faults() == ["covered 1 3 -"])
  }

  @Test func keepingFewBuildsHidesNothing() throws {
    try add([cart(), cart([help]), cart([help, scrim]), cart([scrim, help]), cart([help, scrim])])
    try add("6", Launch("a", cart([help, scrim])), flags: "--keep 1")
    #expect(try builds() == ["2", "3", "6"])
    #expect(try faults() == ["covered 2 3 -"])
  }

  @Test func replacingTakesOneBuildAloneAndShardsAddUp() throws {
    try add([cart(), cart([scrim])])
    try add("2", Launch("b", cart(), as: "login"))
    try add("2", Launch("a", cart()), flags: "--replace")
    #expect(try faults() == [])
    #expect(try [json("info all.db@1").sessions.number, json("info all.db@2").sessions.number] == [1, 2])
    #expect(try json("info all.db").sessions.number == 2)
    #expect(try repository.output("info all.db@3").contains("there are: 1, 2"))
    try repository.shell.files.write("hitreplay.json", Data(#"{"baseline": "all.db"}"#.utf8))
    #expect(try repository.output("update").contains("several builds"))
  }

  @Test func buildsWithTimesAreInTheOrderOfThose() throws {
    for (build, time, scene) in try [("late", 20, cart([scrim])), ("early", 10, cart())] {
      var launch = Launch("a", scene)
      (launch.session.build, launch.session.buildTime) = (build, time)
      try repository.record(launch)
      #expect(try repository.status("import all.db captures") == 0)
    }
    #expect(try faults() == ["covered early late -"])
  }

  @Test func aFlakeIsNoFaultAndNoStateToAskFor() throws {
    let spinner = view("Spinner", [0, 700, 390, 144]) { $0.isAnimating = true }
    try add([cart()])
    try add("2", Launch("a", cart([spinner])), Launch("a", cart()))
    try repository.record(Launch("a", cart()))
    #expect(try repository.status("check all.db captures") == 0)
    try add("3", Launch("a", cart()))
    #expect(try faults() == [] && repository.status("verify all.db") == 0)
  }

  @Test func sessionsByHandHaveNoHistory() throws {
    try add("1", Launch("touches", cart()), Launch("a", cart(), as: "login"))
    try add("2", Launch("touches", cart([help, scrim])), Launch("a", cart(), as: "login"))
    #expect(try repository.output("verify all.db").contains("were not compared: touches"))
    try repository.record(Launch("a", cart(), as: "login"))
    #expect(try [repository.status("verify all.db"), repository.status("check all.db captures")] == [0, 0])
  }
}
