import Foundation
import HitCore
import TestSupport
import Testing

@testable import HitStore

@Suite struct StorageTests {
  @Test func theEmbeddedMigrationsAreTheFiles() throws {
    let folder = checkout.appendingPathComponent("migrations")
    let files = try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    let texts = try files.map { try String(contentsOf: folder.appendingPathComponent($0), encoding: .utf8) }
    #expect(embeddedMigrations.map { $0 + "\n" } == texts, "run scripts/embed-migrations")
  }

  @Test(arguments: 0..<5) func rowsAndPackedCopiesBothGiveBackWhatWasStored(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var scene = try random.tangle()
    scene.update(1) {
      ($0.id, $0.identifier, $0.key, $0.label, $0.controller) = ("a", "", "k", "Pay \0 今'; --", "C")
      ($0.contentSize, $0.contentInset, $0.declaredRole) = (Vector(1, 2), Insets(top: 1, right: 4), .opaque)
      ($0.state, $0.isAnimating, $0.overridesHitTest) = (
        ["a": .bool(true), "b": .number(1), "c": .text("1")], true, true
      )
      $0.editor = EditorNotes(line: 3, frame: .doubted, constraints: "x")
    }
    let touches = (0..<200).map { _ in
      Touch(
        at: random.point(in: scene), phase: random.pick(Touch.Phase.allCases), finger: random.pick([0, -1, .max]),
        time: random.pick([nil, 0, 1.5]), observed: random.pick([nil, .noView, Hit(3)]), computed: Hit(0),
        probe: random.pick([nil, Touch.Probe(control: 2, slot: 7)]))
    }
    let scratch = try Scratch()
    try scratch.store(scene, touches)
    for sql in ["SELECT 1", "DELETE FROM packed_views; DELETE FROM packed_touches"] {
      try scratch.edit(sql)
      let loaded = try #require(scratch.loaded().first)
      #expect(loaded.scene == scene && loaded.touches == touches)
    }
  }

  @Test(arguments: ["", "DROP TRIGGER unpack_updated_view; DROP TRIGGER unpack_updated_touch;"])
  func anEditOfTheRowsShowsInTheNextRunAndOutlastsAnImport(before: String) throws {
    let scratch = try Scratch()
    try scratch.store(cart(), [payTap])
    try scratch.edit(before + "UPDATE views SET hidden = 1 WHERE id = 'pay'; UPDATE touches SET x = 7")
    for _ in 0..<2 {
      let loaded = try #require(scratch.loaded().first)
      #expect(loaded.scene.views[1].isHidden && loaded.touches.map(\.point.x) == [7])
      try scratch.store(cart(), session: Session(name: "other"))
    }
    #expect(try scratch.loaded().last?.scene == cart())
  }

  @Test func moreTouchesThanOneBatchComeBackInOrder() throws {
    let (scratch, touches) = (try Scratch(), (0..<TouchTable.batchSize + 99).map { tap(Double($0), 1, hit: nil) })
    try scratch.store(cart(), touches)
    #expect(try scratch.loaded().first?.touches == touches)
    try scratch.edit("DELETE FROM touches WHERE position = 0")
    #expect(try scratch.loaded().first?.touches == Array(touches.dropFirst()))
  }

  @Test func theSameContentAddsNothingAndOtherContentGoesBesideOrReplaces() throws {
    let scratch = try Scratch()
    try scratch.store(cart(), [payTap])
    #expect(try scratch.store(cart(), [payTap]).sessions == 0)
    #expect(try scratch.store(cart(), [payTap, payTap]).notes.first?.contains("added beside") == true)
    #expect(try [scratch.count("sessions"), scratch.count("snapshots")] == [2, 1])
    try scratch.store(cart([scrim]), options: ImportOptions(replaces: true))
    #expect(try ["sessions", "snapshots", "views", "touches", "packed_touches"].map(scratch.count) == [1, 1, 3, 0, 0])
  }

  @Test func redactingLeavesNoTraceOfALabel() throws {
    let (scratch, secret) = (try Scratch(), try cart { $0.label = "4111-1111" })
    try scratch.store(secret)
    try scratch.store(secret, options: ImportOptions(replaces: true, dropsLabels: true))
    #expect(try scratch.data("s.db").range(of: Data("4111-1111".utf8)) == nil)
  }

  @Test(arguments: 0..<5) func garbledPackedBytesGiveAValidSceneOrAProblem(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let packed = try random.tangle(depth: 1).packed()
    for _ in 0..<200 {
      var bytes = Array(packed.prefix(random.chance(0.2) ? random.integer(1...packed.count) : .max))
      bytes[random.integer(0...bytes.count - 1)] = UInt8(random.integer(0...255))
      do {
        let scene = try Scene(packed: bytes)
        #expect(Walk(scene).hit(at: Vector(100, 400)).map(scene.views.indices.contains) ?? true)
      } catch {
        #expect(error is Problem)
      }
    }
  }
}
