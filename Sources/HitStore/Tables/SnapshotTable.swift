import HitCore

/// Trees of views: their rows, and the packed copies of those.
struct SnapshotTable {
  let connection: Connection

  private static let insertView: String = insertion(
    into: "views", columns: ["snapshot_id", "position"] + ViewFields.columns.names)

  /// The id of the snapshot that equals `scene`, which is stored unless it is there already.
  func store(_ scene: Scene) throws -> Int {
    let copy = PackedCopy(try scene.packed())
    let twin = try connection.integer(
      "SELECT snapshot_id FROM packed_views WHERE checksum = ? AND bytes = ?", .integer(copy.checksum), copy.blob)
    if let twin { return twin }

    let id = try connection.insert("INSERT INTO snapshots DEFAULT VALUES")
    var statement = try connection.statement(Self.insertView)
    for index in scene.views.indices {
      statement.put(id)
      statement.put(index)
      try ViewFields.visit(scene.views[index], parent: scene.parent(of: index), with: &statement)
      try statement.run()
    }
    try keep(copy, of: id)
    return id
  }

  /// The snapshot that a row of `scenes` shows. Only for a caller that knows the packed copies to be sound.
  func load(scene: Int) throws -> Scene {
    guard let id = try connection.integer("SELECT snapshot_id FROM scenes WHERE id = ?", .integer(scene)) else {
      throw Problem.damaged("a scene has no snapshot")
    }
    guard let copy = try packedCopy(of: id) else { return try loadRows(of: id) }
    return try Scene(packed: copy.verifiedBytes())
  }

  /// By snapshot.
  func copies() throws -> [Int: PackedCopy.Entry] {
    var copies: [Int: PackedCopy.Entry] = [:]
    try connection.forEachRow("SELECT snapshot_id, checksum FROM packed_views NOT INDEXED", []) { row in
      let entry = try PackedCopy.Entry(rowID: row.required("snapshot_id"), checksum: row.required("checksum"))
      copies[entry.rowID] = entry
    }
    return copies
  }

  func packedCopy(_ entry: PackedCopy.Entry) throws -> PackedCopy {
    try PackedCopy(entry, in: "packed_views", on: connection)
  }

  private func packedCopy(of id: Int) throws -> PackedCopy? {
    let query = "SELECT checksum, bytes FROM packed_views WHERE snapshot_id = ?"
    return try connection.rows(query, .integer(id), read: PackedCopy.init(row:)).first
  }

  func loadRows(of id: Int) throws -> Scene {
    let columns = ViewFields.columns.selection
    let query = "SELECT position, \(columns) FROM views WHERE snapshot_id = ? ORDER BY position"
    var builder = SceneBuilder()
    do {
      try connection.forEachRow(query, [.integer(id)]) { row in
        guard try row.integer() == builder.count else {
          throw Problem("position \(builder.count) is missing; to take a view out, set hidden = 1 and keep its row")
        }
        try builder.read(from: &row)
      }
      return try builder.scene()
    } catch let problem as Problem {
      throw Problem("the views with snapshot_id \(id) make no sense: \(problem.message)")
    }
  }

  /// Packs the snapshots whose rows were edited or migrated.
  func packWhatIsMissing() throws {
    let unpacked =
      "SELECT DISTINCT snapshot_id FROM scenes WHERE snapshot_id NOT IN (SELECT snapshot_id FROM packed_views)"
    for id in try connection.integers(unpacked) {
      try keep(PackedCopy(loadRows(of: id).packed()), of: id)
    }
  }

  func deleteUnused() throws {
    for id in try connection.integers("SELECT id FROM snapshots WHERE id NOT IN (SELECT snapshot_id FROM scenes)") {
      try connection.run("DELETE FROM views WHERE snapshot_id = ?", .integer(id))
      try connection.run("DELETE FROM packed_views WHERE snapshot_id = ?", .integer(id))
      try connection.run("DELETE FROM snapshots WHERE id = ?", .integer(id))
    }
  }

  private func keep(_ copy: PackedCopy, of id: Int) throws {
    try connection.run("INSERT INTO packed_views VALUES (?, ?, ?)", .integer(id), .integer(copy.checksum), copy.blob)
  }
}
