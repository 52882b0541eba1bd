import HitCore
import TestSupport

@testable import HitStore

extension Scratch {
  var file: String { path("s.db") }

  @discardableResult
  func store(
    _ scene: Scene, _ touches: [Touch] = [], session: Session = Session(name: "s"),
    options: ImportOptions = ImportOptions(),
    schema: Schema = Schema()
  ) throws -> ImportSummary {
    try Database.importing(into: file, schema: schema, options: options) { importer in
      try importer.begin(session)
      try importer.add(touches, toScene: importer.add(scene, header: SceneHeader(name: "scene")))
    }
  }

  func loaded(schema: Schema = Schema()) throws -> [(scene: Scene, touches: [Touch])] {
    try Database(readingFile: file, shownAs: file, schema: schema).scenes().map { recorded in
      let scene = try recorded.load()
      var touches: [Touch] = []
      try recorded.touches(viewCount: scene.views.count) { touches += $0 }
      return (scene, touches)
    }
  }

  /// As a person in the `sqlite3` shell would.
  func edit(_ sql: String) throws { try Connection(path: file, mode: .create).execute(sql) }
  func count(_ table: String) throws -> Int? {
    try Connection(path: file, mode: .read).integers("SELECT count(*) FROM \(table)").first
  }
}

/// The message of the problem that `body` throws.
func complaint(of body: () throws -> Any) -> String {
  do {
    return "no problem, but \(try body())"
  } catch {
    return (error as? Problem)?.message ?? "\(error)"
  }
}
