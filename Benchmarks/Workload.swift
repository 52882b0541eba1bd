import CHitSQLite
import Foundation
import HitCore
import TestSupport

/// Screens of about 500 views with 1,000 taps each, as captures of three builds and as plain SQLite rows.
struct Workload {
  enum Build: CaseIterable {
    case baseline
    /// Every label is translated, and every container has a new child.
    case edited
    /// The same, and buttons have shifted under the taps on their cells, which makes findings in every scene.
    case broken
  }

  let name: String
  private let folder: Scratch

  func capture(_ build: Build) -> String { folder.path("\(name)-\(build).jsonl") }
  func database(_ build: Build) -> String { folder.path("\(name)-\(build).db") }
  private var plainRows: String { folder.path(name + "-floor.db") }

  static let rows: Int = 53

  init(screens: Int, in folder: Scratch) throws {
    (name, self.folder) = ("\(screens)", folder)
    var random = SeededRandom(seed: screens)
    let files = try Build.allCases.map(capture).map { path in
      try Data().write(to: URL(fileURLWithPath: path))
      return try FileHandle(forWritingTo: URL(fileURLWithPath: path))
    }
    try execute("CREATE TABLE taps(scene, x, y, hit); CREATE TABLE views(scene, parent, x, y, w, h)")
    for screen in 0..<screens {
      var tree = feed(rows: Self.rows, seed: screen)
      let (header, scene) = (SceneHeader(name: "screen \(screen)"), try Scene(windows: [tree]))
      let taps = (0..<1000).map { _ in
        Vector(Double(random.integer(0...3899)) / 10, Double(random.integer(0...8439)) / 10)
      }
      let records = [CaptureRecord.scene(header, scene)] + taps.map { .touch(Touch(at: $0), on: scene) }
      try files[0].write(contentsOf: records.reduce(into: Data()) { $0 += try $1.line() })
      for (file, edits) in zip(files.dropFirst(), [[HarmlessEdit.insert, .translate], [.shift]]) {
        for edit in edits { edit.apply(to: &tree) }
        try file.write(contentsOf: CaptureRecord.scene(header, Scene(windows: [tree])).line())
      }

      let tapRows = taps.map { "(\(screen), \($0.x), \($0.y), 200)" }
      let viewRows = scene.views.enumerated().map {
        "(\(screen), \($0), 0.0, 0.0, \($1.placement.size.x), \($1.placement.size.y))"
      }
      try execute(
        "PRAGMA synchronous = OFF; INSERT INTO taps VALUES \(tapRows.joined(separator: ",")); "
          + "INSERT INTO views VALUES \(viewRows.joined(separator: ","))")
    }
  }

  /// The limit: SQLite reading the same taps and views once.
  func floorSeconds() throws -> Double {
    try seconds {
      try execute(
        "SELECT sum(x), sum(y), sum(hit) FROM taps; SELECT sum(parent), sum(x), sum(y), sum(w), sum(h) FROM views")
    }
  }

  private func execute(_ sql: String) throws {
    var connection: OpaquePointer?
    defer { sqlite3_close(connection) }
    guard sqlite3_open(plainRows, &connection) == SQLITE_OK, sqlite3_exec(connection, sql, nil, nil, nil) == SQLITE_OK
    else {
      throw Problem(String(cString: sqlite3_errmsg(connection)))
    }
  }
}
