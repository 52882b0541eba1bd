import Foundation
import HitCore
import TestSupport
import Testing

@testable import HitStore

/// Damage is refused, an edit is believed, and neither is taken for the other.
@Suite struct IntegrityTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private func fill(released: Bool) throws {
    guard !released else {
      return try scratch.write("s.db", Data(contentsOf: checkout.appendingPathComponent("Tests/Fixtures/version-1.db")))
    }
    try scratch.store(cart([scrim]), [payTap], session: Session(name: "one", device: "iPhone", observes: [.actions]))
    try scratch.store(cart(), session: Session(name: "two", os: "26"))
    try scratch.store(cart(), [payTap, payTap], session: Session(name: "three"))
  }

  /// Past the size up to which every page is checked, and with no write that SQLite would count.
  private func enlarged(_ bytes: Data) -> Data {
    var bytes = bytes
    bytes.replaceSubrange(28..<32, with: [0, 0, 3, 0])
    return bytes + Data(count: 0x300 * 4096 - bytes.count)
  }

  private func editWithTriggersOff(_ sql: String) throws {
    let connection = try Connection(path: scratch.file, mode: .write)
    connection.disableTriggers()
    try connection.execute(sql)
  }

  private func usesCopies() throws -> Bool {
    let connection = try Connection(path: scratch.file, mode: .read)
    return try Inspection(connection: connection).checkedCatalog().usesCopies
  }

  private func overwrite(_ text: String, with other: String) throws {
    var bytes = try scratch.data("s.db")
    bytes.replaceSubrange(try #require(bytes.range(of: Data(text.utf8))), with: other.utf8)
    try scratch.write("s.db", bytes)
  }

  @Test(arguments: [false, true]) func aFlippedBitChangesNothingOrIsRefused(isLarge: Bool) throws {
    try fill(released: false)
    let sound = try scratch.data("s.db")
    let right = try scratch.loaded()
    let pages = try scratch.integers("SELECT rootpage FROM sqlite_master WHERE rootpage > 0")
    let ranges: [Range<Int>] = [0..<28, 32..<100] + pages.map { ($0 - 1) * 4096..<$0 * 4096 }
    var random = SeededRandom(seed: isLarge ? 1 : 2)
    let places = ranges.joined().filter { sound[$0] != 0 && random.chance(0.25) }
    try scratch.write("s.db", isLarge ? enlarged(sound) : sound)
    #expect(try scratch.loaded() == right)

    let file = try #require(FileHandle(forUpdatingAtPath: scratch.file))
    var refusals = 0
    for place in places {
      try file.put(sound[place] ^ (1 << UInt8(random.integer(0...7))), at: place)
      do {
        let loaded = try scratch.loaded()
        #expect(loaded == right, "byte \(place)")
      } catch is Problem {
        refusals += 1
      }
      try file.put(sound[place], at: place)
    }
    #expect(refusals > places.count / 4)
  }

  @Test func aDamagedSceneNameIsRefusedByReadersAndByImports() throws {
    try fill(released: false)
    try overwrite("scenecapture", with: "scenfcapture")
    #expect(complaint { try scratch.loaded() }.contains("fails its checksum"))
    #expect(complaint { try scratch.store(cart()) }.contains("fails its checksum"))
  }

  @Test func anImportDoesNotBuildOnDamagedRows() throws {
    try scratch.store(cart(), [Touch(at: .zero, phase: .moved)])
    try overwrite("\u{0}moved", with: "\u{0}ended")
    #expect(try scratch.loaded().first?.touches.map(\.phase) == [.moved])
    #expect(complaint { try scratch.store(cart()) }.contains("differ from their packed copy"))
  }

  @Test func aLargeReleasedDatabaseThatLostARowIsRefused() throws {
    try fill(released: true)
    let page = try #require(scratch.integers("SELECT rootpage FROM sqlite_master WHERE name = 'scenes'").first)
    var bytes = enlarged(try scratch.data("s.db"))
    // The low byte of the page's count of rows.
    bytes[(page - 1) * 4096 + 4] -= 1
    try scratch.write("s.db", bytes)
    #expect(complaint { try scratch.loaded() }.contains("damaged"))
  }

  @Test(arguments: [false, true]) func packedCopiesAreUsedAfterEveryImport(released: Bool) throws {
    try fill(released: released)
    try scratch.edit("UPDATE views SET hidden = 1")
    try scratch.store(cart())
    #expect(try usesCopies())
  }

  @Test(arguments: ["", "PRAGMA journal_mode = WAL", "VACUUM"])
  func anEditWithTriggersOffShowsAndOutlastsAnImport(before: String) throws {
    try scratch.store(cart(), [payTap])
    try scratch.edit(before)
    try scratch.store(cart([scrim]), session: Session(name: "other"))
    try editWithTriggersOff("UPDATE views SET hidden = 1 WHERE id = 'pay'; UPDATE touches SET x = 7")
    for _ in 0..<2 {
      let loaded = try #require(scratch.loaded().first)
      #expect(loaded.scene.views[1].isHidden)
      #expect(loaded.touches.map(\.point.x) == [7])
      try scratch.store(cart(), session: Session(name: "third"))
    }
  }

  @Test func aCompactedCopyOfAnEditedDatabaseIsNotTakenForItsOriginal() throws {
    try scratch.store(cart(), [payTap])
    let copy = try Scratch()
    try scratch.edit("UPDATE scenes SET name = 'renamed'; VACUUM INTO '\(copy.file)'")
    // Until its change counter is the seal's.
    try copy.edit("UPDATE touches SET x = 7")
    #expect(
      try copy.integers("SELECT change_counter FROM seal") == [Connection(path: copy.file, mode: .read).changeCounter()]
    )
    #expect(try copy.loaded().first?.touches.map(\.point.x) == [7])
  }

  @Test func inAReleasedDatabaseSuchAnEditShowsToo() throws {
    try fill(released: true)
    try editWithTriggersOff("UPDATE views SET hidden = 1")
    #expect(try scratch.loaded().first?.scene.views.first?.isHidden == true)
  }

  /// A dump loses the header's two numbers, and its text can be edited with no trigger to see it.
  @Test(arguments: [false, true]) func aRestoredDumpIsReadByItsRows(released: Bool) throws {
    try fill(released: released)
    let count = try scratch.loaded().count
    try editWithTriggersOff("UPDATE views SET hidden = 1; PRAGMA application_id = 0; PRAGMA user_version = 0")
    #expect(try scratch.loaded().count { $0.scene.views[0].isHidden } == count)
    try scratch.store(cart())
    #expect(try scratch.loaded().count { $0.scene.views[0].isHidden } == count)
    #expect(try scratch.integers("PRAGMA application_id") == [Schema.applicationID])
    #expect(try usesCopies())
  }

  @Test func aRestoredDumpWithColumnsOfALaterSchemaIsRefused() throws {
    try fill(released: false)
    try scratch.edit("ALTER TABLE views ADD COLUMN z; PRAGMA application_id = 0; PRAGMA user_version = 0")
    #expect(complaint { try scratch.loaded() }.contains("another program's"))
  }
}

extension FileHandle {
  fileprivate func put(_ byte: UInt8, at place: Int) throws {
    try seek(toOffset: UInt64(place))
    try write(contentsOf: [byte])
  }
}
