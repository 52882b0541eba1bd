import HitCore
import HitImport
import HitProject
import TestSupport

@testable import HitStore

/// All that a source holds for one scene.
struct Loaded: Equatable {
  var session: Session = .plain
  var scene: Scene
  var touches: [Touch] = []
}

extension Session {
  static let plain = Session(name: "s")
}

extension RecordedScene {
  func loaded() throws -> Loaded {
    let scene = try load()
    var all: [Touch] = []
    try touches(viewCount: scene.views.count) { all += $0 }
    return Loaded(session: session, scene: scene, touches: all)
  }
}

extension Scratch {
  var file: String { path("s.db") }

  @discardableResult
  func store(
    _ scene: Scene, _ touches: [Touch] = [], session: Session = .plain, replacing: Bool = false,
    schema: Schema = Schema()
  ) throws -> ImportSummary {
    try ImportTransaction(file: file, replaces: replacing, schema: schema).run { importer in
      try importer.begin(session)
      let id = try importer.add(scene, header: SceneHeader(name: "scene"))
      try importer.add(touches, toScene: id)
    }
  }

  /// Imports a file of this folder as the command does.
  @discardableResult
  func importFile(
    _ name: String, dropsLabels: Bool = false, warn: @escaping (Problem) -> Void = { _ in }
  ) throws -> Import.Result {
    var job = Import(implementation: Implementation())
    job.dropsLabels = dropsLabels
    return try job.run(InputFile.all(at: path(name)), into: file, warn: warn)
  }

  func loaded(schema: Schema = Schema()) throws -> [Loaded] {
    try Database(readingFile: file, shownAs: file, schema: schema).scenes().map { try $0.loaded() }
  }

  /// As a person in the `sqlite3` shell would.
  func edit(_ sql: String) throws { try Connection(path: file, mode: .create).execute(sql) }

  func dropPackedCopies() throws { try edit("DELETE FROM packed_views; DELETE FROM packed_touches") }

  func integers(_ query: String) throws -> [Int] { try Connection(path: file, mode: .read).integers(query) }

  func count(_ table: String) throws -> Int? { try integers("SELECT count(*) FROM \(table)").first }
}

/// The message of the problem that `body` throws.
func complaint(of body: () throws -> Any) -> String {
  do {
    return "no problem, but \(try body())"
  } catch {
    return (error as? Problem)?.message ?? "\(error)"
  }
}
