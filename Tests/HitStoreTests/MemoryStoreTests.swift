import Foundation
import HitChecks
import HitCore
import HitImport
import HitProject
import HitStore
import TestSupport
import Testing

/// Files that are only checked mean what they would in a database, however many threads read them.
@Suite struct MemoryStoreTests {
  private let files: Scratch

  /// All that a check can see of a scene.
  private struct Seen: Equatable {
    let session: Session
    let header: SceneHeader
    let scene: Scene
    var touches: [Touch] = []

    init(_ recorded: RecordedScene) throws {
      session = recorded.session
      header = recorded.header
      scene = try recorded.load()
      try recorded.touches(viewCount: scene.views.count) { touches += $0 }
    }
  }

  init() throws {
    files = try Scratch()
    var random = SeededRandom(seed: 1)
    for number in 0..<12 {
      // Some sessions are there twice, some have a namesake, and most screens are another's.
      let scene = try Scene(windows: [feed(rows: 6, seed: number % 3)])
      let tap = Touch(
        at: Vector(20, Double(Int.random(in: 1...2, using: &random) * 100)), outcome: Outcome(changed: true))
      let records =
        [
          CaptureRecord.session(Session(name: "test \(number % 3)")),
          .scene(SceneHeader(name: "feed \(number % 3)"), scene),
        ]
        + CaptureRecord.records(of: tap, on: scene) + [.session(Session(name: "empty"))]
      try files.write("in/\(number).jsonl", Data(records.flatMap { try $0.line() }))
    }
    let cart = try [CaptureRecord.session(Session(name: "logged")), .scene(SceneHeader(name: "cart"), cart())]
    try files.write("in/cart.jsonl", Data(cart.flatMap { try $0.line() }))
    for (name, x) in [("a", 30), ("again", 30), ("b", 40)] {
      try files.write("in/\(name).csv", "scene,x,y\ncart,\(x),760\n")
    }
  }

  @Test(arguments: [1, 4]) func aFolderIsWhatItsImportIs(jobs: Int) throws {
    _ = try Import(implementation: Implementation()).run(InputFile.all(at: files.path("in")), into: files.path("s.db"))
    { _ in }
    let stored = try Database(readingFile: files.path("s.db")).scenes().map(Seen.init)
    let inputs = try InputFile.all(at: files.path("in"))
    var options = CheckOptions()
    options.jobs = jobs
    let source = try Source(inputs: inputs, options: options, memo: RecordMemo()) { _ in }
    #expect(try source.scenes.map(Seen.init) == stored)
    #expect((5..<13).contains(stored.count))
    #expect(stored.last?.touches.count == 2)
  }

  @Test func aSceneIsDecodedOnceWhetherItIsOnOneLineOrOnMany() throws {
    let record = CaptureRecord.sceneToRead(SceneRecord(SceneHeader(name: "feed"), try Scene(windows: [feed(rows: 6)])))
    try files.write("line.jsonl", record.line())
    try files.write("list.json", Data("[\n".utf8) + record.json(viewToALine: true) + Data("\n]".utf8))
    let unpacked = try cart()
    let memo = RecordMemo(pack: { _ in [] }, unpack: { _ in unpacked })
    let scenes = try ["line.jsonl", "list.json"].map { name in
      try Source(inputs: InputFile.all(at: files.path(name)), options: CheckOptions(), memo: memo) {
        _ in
      }
      .scenes[0].load()
    }
    #expect(scenes[0] != unpacked)
    #expect(scenes[1] == unpacked)
  }
}
