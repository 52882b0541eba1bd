import Foundation
import HitCore
import TestSupport
import Testing

/// After `update`, the baseline never knows less.
@Suite struct UpdateTests {
  typealias Launch = Repository.Launch

  let repository: Repository
  let gift = view("UIButton", [20, 20, 100, 44], id: "gift", label: "Gift for Ada")

  init() throws { repository = try Repository() }

  @Test func theSameScenesInAnotherOrderChangeNoByte() throws {
    let states = try [cart(), cart([gift]), cart { $0.resize(120, 44) }]
    try repository.start(Launch("a", states[0], states[1], states[2]))
    let before = try repository.baseline()
    try repository.record(Launch("a", states[2], states[0], states[1]), Launch("a", states[1], states[2], states[0]))
    #expect(try repository.status("check") == 0)
    #expect(try repository.status("update --check") == 0)
    #expect(try repository.status("update") == 0)
    #expect(try repository.baseline() == before)
  }

  @Test func itRefusesToLoseALaunchProbesOrATechnique() throws {
    var observing = try Launch("a", cart())
    observing.session.observes = [.outcomes]
    try repository.start(observing, Launch("b", cart()), Launch("b", cart([gift])))
    let before = try repository.baseline()

    try repository.record(Launch("b", cart()))
    #expect(try repository.output("update").contains("lacks the launch or capture"))
    try repository.record(Launch("a", cart()))
    #expect(try repository.output("update").contains("no longer observes outcomes"))
    try repository.record(observing)
    try repository.shell.run("head -2 captures/0.jsonl > short && mv short captures/0.jsonl")
    #expect(try repository.output("update").contains("the new capture has none"))
    try repository.shell.run(
      "head -1 captures/0.jsonl > captures/1.jsonl && sed 's/\"a\"/\"c\"/' captures/0.jsonl > c && mv c captures/0.jsonl"
    )
    #expect(try repository.status("update --prune") == 1)
    #expect(try repository.baseline() == before)
  }

  @Test func checkOnlyWritesNothing() throws {
    try repository.start(Launch("a", cart()))
    let before = try repository.baseline()
    try repository.record(Launch("a", cart([gift])))
    #expect(try repository.output("check").contains("lacks 1 working control"))
    #expect(try repository.status("update --check") == 1)
    #expect(try repository.baseline() == before)
  }

  @Test func aFirstUpdateListsWhatIsDead() throws {
    try repository.record(Launch("a", cart([scrim])))
    #expect(try repository.output("update").contains("1 control is dead already"))
  }

  @Test(arguments: ["HitBaseline", "b.db"]) func textStaysOutOnceItWasTakenOut(baseline: String) throws {
    let repository = try Repository(settings: #"{"baseline": "\#(baseline)"}"#)
    try repository.start(Launch("a", cart([gift])), Launch("kept", cart([gift])))
    try repository.record(Launch("a", cart([gift])))
    #expect(try repository.status("update --redact") == 0)
    try repository.record(Launch("a", cart([gift, view("Cover", [0, 0, 390, 99])])), Launch("b", cart([gift])))
    #expect(try repository.status("accept --all") == 0)
    #expect(try repository.status("update") == 0)
    #expect(try repository.shell.run("grep -rl Ada \(baseline) hitreplay.accepted.json").out == "")
  }

  @Test func loggedTapsStayWhileTheirSceneIsUnchanged() throws {
    let repository = try Repository(settings: #"{"baseline": "b.db"}"#)
    var launch = try Launch("a", cart())
    launch.scenes.append(("login", try cart()))
    try repository.start(launch)
    try repository.shell.run("printf 'scene,x,y\\ncart,195,765\\n' > taps.csv && hitreplay import b.db taps.csv")
    func taps() throws -> Int? {
      try repository.shell.run("hitreplay info b.db --scene cart --format json").json().taps.number
    }

    launch.scenes[1].scene = try cart([gift])
    try repository.record(launch)
    #expect(try repository.output("update").contains("1 changed") && taps() == 10)
    launch.scenes[0].scene = try cart { $0.resize(300, 50) }
    try repository.record(launch)
    #expect(try repository.output("update").contains("dropped 1 touch") && taps() == 9)
  }

  @Test func forceMendsAConflictOnlyWhereItsTestWasRecorded() throws {
    try repository.start(Launch("a", cart()), Launch("b", cart()))
    try repository.shell.run("for f in HitBaseline/*; do printf '<<<<<<< ours\\n' >> $f; cp $f $f.orig; done")
    #expect(try repository.output("check").contains("update --force"))
    try repository.record(Launch("a", cart()))
    #expect(try repository.status("update --force") == 2)
    try repository.record(Launch("a", cart()), Launch("b", cart()))
    #expect(try repository.status("update --force") == 0)
    #expect(try repository.status("check") == 0)
    #expect(try repository.shell.run("ls HitBaseline").out.count(where: \.isNewline) == 4)
  }

  @Test func anUnfinishedUpdateIsRefusedUntilItIsRunAgain() throws {
    try repository.start(Launch("a", cart()))
    try repository.shell.run("touch HitBaseline/.unfinished-update")
    #expect(try repository.output("check").contains("unfinished"))
    #expect(try repository.status("update") == 0)
    #expect(try repository.status("check") == 0)
  }

  @Test func writersTakeTurns() throws {
    let repository = try Repository(settings: #"{"baseline": "b.db"}"#)
    let tests = ["a", "b", "c", "d"]
    try repository.record(tests.map { try Launch($0, cart(), as: $0) })
    try repository.shell.run("for t in a b c d; do hitreplay update --only session=$t & done; wait")
    #expect(try repository.status("update --check") == 0)
    try repository.record(tests.map { try Launch($0, cart([scrim]), as: $0) })
    try repository.shell.run("for t in a b c d; do hitreplay accept --all --only session=$t & done; wait")
    #expect(try repository.status("check") == 0)
  }

  @Test(arguments: [("s\n", 1), ("q\n", 1), ("what\na\nFor the sale\n", 0)])
  func onATerminalItAsks(answers: String, status: Int) throws {
    try repository.start(Launch("a", cart()))
    try repository.record(Launch("a", cart([scrim])))
    let terminal = try Terminal(typing: answers)
    #expect(try repository.shell.status("CI= hitreplay update <\(terminal.path) >\(terminal.path)") == status)
    #expect(try repository.output("check --format json").contains("For the sale") == (status == 0))
    terminal.close()
  }

  @Test func onATerminalItAsksAboutARename() throws {
    try repository.start(Launch("old", cart()))
    try repository.record(Launch("new", cart()))
    let terminal = try Terminal(typing: "y\n")
    #expect(try repository.shell.status("CI= hitreplay update <\(terminal.path) >\(terminal.path)") == 0)
    #expect(try repository.shell.run("ls HitBaseline").out.count(where: \.isNewline) == 1)
    terminal.close()
  }
}

/// A pseudo-terminal at which something has been typed.
private struct Terminal {
  let path: String
  private var ours: Int32 = 0
  private var theirs: Int32 = 0

  init(typing text: String) throws {
    var name = [CChar](repeating: 0, count: 256)
    var (first, second) = (Int32(0), Int32(0))
    try #require(openpty(&first, &second, &name, nil, nil) == 0)
    path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
    (ours, theirs) = (first, second)
    try FileHandle(fileDescriptor: ours).write(contentsOf: Data(text.utf8))
  }

  func close() {
    for descriptor in [ours, theirs] { try? FileHandle(fileDescriptor: descriptor).close() }
  }
}
