import HitCore

/// Trees of views: their rows, and the packed copies of those.
struct SnapshotTable {
  let connection: Connection

  private static let insertView: String = """
    INSERT INTO views (snapshot_id, position, \(ViewFields.columns.joined(separator: ", ")))
    VALUES (?, ?\(String(repeating: ", ?", count: ViewFields.columns.count)))
    """
  private static let selectViews: String =
    "SELECT position, \(ViewFields.columns.joined(separator: ", ")) FROM views WHERE snapshot_id = ? ORDER BY position"

  /// The id of the snapshot that equals `scene`, which is stored unless it is there already.
  func store(_ scene: Scene) throws -> Int {
    let copy = PackedCopy(try scene.packed())
    let twins = try connection.integers(
      "SELECT snapshot_id FROM packed_views WHERE checksum = ? AND bytes = ?", .integer(copy.checksum), copy.blob)
    if let twin = twins.first { return twin }

    let id = try connection.insert("INSERT INTO snapshots DEFAULT VALUES")
    var statement = try connection.statement(Self.insertView)
    for index in scene.views.indices {
      statement.put(id)
      statement.put(index)
      try ViewFields.write(scene.views[index], parent: scene.parent(of: index), to: &statement)
      try statement.run()
    }
    try keep(copy, of: id)
    return id
  }

  func packedCopy(of id: Int) throws -> PackedCopy? {
    try connection.rows("SELECT checksum, bytes FROM packed_views WHERE snapshot_id = ?", .integer(id)) {
      try PackedCopy(row: &$0)
    }.first
  }

  func loadRows(of id: Int) throws -> Scene {
    var builder = ViewFields.SceneBuilder()
    do {
      try connection.forEachRow(Self.selectViews, [.integer(id)]) { row in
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

  /// Packs the snapshots whose rows were edited.
  func repack() throws {
    let edited =
      "SELECT DISTINCT snapshot_id FROM scenes WHERE snapshot_id NOT IN (SELECT snapshot_id FROM packed_views)"
    for id in try connection.integers(edited) { try keep(PackedCopy(loadRows(of: id).packed()), of: id) }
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
