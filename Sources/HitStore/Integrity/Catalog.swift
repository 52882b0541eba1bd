import HitCore

/// What a database holds, short of its views and touches. A reader goes by this and by no index, since a damaged
/// index would leave things out in silence.
struct Catalog {
  /// Both in the order of their import.
  let sessions: [(id: Int, session: Session)]
  let scenes: [SessionTable.StoredScene]
  let builds: [Archive.Build]
  /// Whether packed copies are to be read in place of the rows. If not, none is listed.
  let usesCopies: Bool
  /// By snapshot.
  let viewCopies: [Int: PackedCopy.Entry]
  /// By scene, each one's in order.
  let touchCopies: [Int: [PackedCopy.Entry]]

  init(of connection: Connection, usesCopies: Bool) throws {
    let table = SessionTable(connection: connection)
    sessions = try table.all()
    scenes = try table.allScenes()
    builds = try BuildTable(connection: connection).all()
    self.usesCopies = usesCopies
    viewCopies = usesCopies ? try SnapshotTable(connection: connection).copies() : [:]
    touchCopies = usesCopies ? try TouchTable(connection: connection).copies() : [:]
  }

  /// A checksum of all that a reader takes from the file, since each packed copy has one of its own. Databases hold it,
  /// so how it is made changes only with the schema.
  func checksum() throws -> Int {
    var digest = Digest()
    for (id, session) in sessions {
      digest.add(id)
      try SessionFields.write(session, to: &digest)
    }
    for scene in scenes {
      for number in [scene.id, scene.session, scene.snapshot] { digest.add(number) }
      for text in [scene.header.name, scene.header.source.rawValue, scene.header.file] { digest.add(optional: text) }
      digest.add(viewCopies[scene.snapshot]?.checksum ?? 0)
      for part in touchCopies[scene.id] ?? [] { digest.add(part.checksum) }
    }
    for build in builds {
      digest.add(build.name)
      for run in build.runs { digest.add(run.isLast ? -run.sessionNumber : run.sessionNumber) }
    }
    return Int(truncatingIfNeeded: digest.value)
  }
}

extension Digest {
  fileprivate mutating func add(optional text: String?) {
    guard let text else { return add(-1) }
    add(text)
  }
}
