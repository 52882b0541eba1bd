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
    let source = try Source(inputs: inputs, options: options) { _ in }
    #expect(try source.scenes.map(Seen.init) == stored)
    #expect((5..<13).contains(stored.count))
    #expect(stored.last?.touches.count == 2)
  }

  private func write(_ scene: Scene, toLines lines: String, toList list: String? = nil) throws {
    let records = [
      CaptureRecord.session(Session(name: lines)), .sceneToRead(SceneRecord(SceneHeader(name: lines), scene)),
      .touch(payTap, on: scene),
    ]
    try files.write(lines, Data(records.flatMap { try $0.line() }))
    let items = try records.map { String(decoding: try $0.json(viewToALine: true), as: UTF8.self) }
    if let list { try files.write(list, "[\n" + items.joined(separator: ",\n") + "\n]\n") }
  }

  @Test func aCaptureIsKnownAgainWhetherItIsOnLinesOrInAList() throws {
    try write(cart([scrim]), toLines: "a.jsonl", toList: "a.json")
    let before = try Source(paths: [files.path("a.jsonl")], options: CheckOptions()) { _ in }.scenes[0]
    try write(cart([view("PromoScrim", [0, 701, 390, 144], id: "scrim")]), toLines: "a.jsonl")
    let after = try ["a.json", "a.jsonl"].map {
      try Source(paths: [files.path($0)], options: CheckOptions()) { _ in }.scenes[0]
    }
    #expect(after.map(before.isKnownToEqual) == [true, false])
    #expect(try Seen(before) == Seen(after[0]))
  }

  @Test func aFileWithNoChosenSceneIsNotDecoded() throws {
    try write(cart(), toLines: "a.jsonl")
    try files.write("a.jsonl", files.text("a.jsonl").replacingOccurrences(of: "390", with: "oops"))
    var options = CheckOptions()
    #expect(throws: Problem.self) { try Source(paths: [files.path("a.jsonl")], options: options) { _ in } }
    options.scenes = [Wildcard("another")]
    let scenes = try Source(paths: [files.path("a.jsonl")], options: options) { _ in }.scenes
    #expect(scenes.map(\.name) == ["a.jsonl"])
    #expect(throws: Problem.self) { try scenes[0].load() }
  }
}
