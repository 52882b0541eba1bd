import Foundation
import HitCore
import TestSupport
import Testing

@testable import HitStore

/// The databases of earlier releases, as later versions meet them.
@Suite struct MigrationTests {
  private static let versions = [1, 2]
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @discardableResult
  private func copyReleased(_ version: Int, to name: String = "s.db") throws -> Data {
    let released = try Data(contentsOf: checkout.appendingPathComponent("Tests/Fixtures/version-\(version).db"))
    try scratch.write(name, released)
    return released
  }

  @Test(arguments: versions) func readingChangesNoByte(version: Int) throws {
    let released = try copyReleased(version)
    #expect(try scratch.integers("PRAGMA user_version") == [version])
    #expect(try !scratch.loaded().isEmpty)
    #expect(try scratch.data("s.db") == released)
  }

  @Test(arguments: versions) func anImportMigratesItAndChangesNothingThatWasStored(version: Int) throws {
    try copyReleased(version)
    let before = try scratch.loaded()
    _ = try Database.importing(into: scratch.file) { _ in }
    #expect(try scratch.integers("PRAGMA user_version") == [Schema().migrations.count])
    #expect(try scratch.count("packed_views") == scratch.count("snapshots"))
    #expect(try scratch.loaded() == before)
    try scratch.dropPackedCopies()
    #expect(try scratch.loaded() == before)
  }

  @Test(arguments: versions) func itsOwnSessionsAreKnownAgain(version: Int) throws {
    try copyReleased(version)
    try copyReleased(version, to: "twin.db")
    #expect(try scratch.importFile("twin.db").summary.sessions == 0)
  }
}
