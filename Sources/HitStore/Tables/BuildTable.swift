import HitCore

/// Builds, and which sessions each has.
struct BuildTable {
  let connection: Connection

  /// The oldest first.
  func all() throws -> [Archive.Build] {
    var builds: [Archive.Build] = []
    var positions: [Int: Int] = [:]
    try connection.forEachRow("SELECT id, name, time FROM builds ORDER BY id", []) { row in
      positions[try row.required("id")] = builds.count
      builds.append(try Archive.Build(name: row.required("name"), time: row.integer()))
    }
    try connection.forEachRow("SELECT build_id, session_id, is_last FROM runs ORDER BY session_id, build_id", []) {
      row in
      guard let position = positions[try row.required("build_id")] else { return }
      builds[position].runs.append(
        try Archive.Run(sessionNumber: row.required("session_id"), isLast: row.integer() == 1))
    }
    // CI may finish an older commit after a newer one.
    let timed = builds.indices.filter { builds[$0].time != nil }
    let inOrder = timed.sorted { (builds[$0].time ?? 0, $0) < (builds[$1].time ?? 0, $1) }.map { builds[$0] }
    for (position, build) in zip(timed, inOrder) { builds[position] = build }
    return builds.filter { !$0.runs.isEmpty }
  }

  /// Gives a stored session to the build that `session` names. Returns false if it had it already, or there is no such name.
  @discardableResult
  func addRun(of session: Session, storedAs id: Int) throws -> Bool {
    guard let name = session.build else { return false }
    try connection.run("INSERT OR IGNORE INTO builds (name) VALUES (?)", .text(name))
    try connection.run(
      "UPDATE builds SET time = ?2 WHERE name = ?1 AND time IS NULL AND ?2 IS NOT NULL", .text(name),
      .integer(session.buildTime))
    guard try !hasSession(id, inBuild: name) else { return false }
    try connection.run(
      "INSERT INTO runs SELECT id, ?, ? FROM builds WHERE name = ?", .integer(id), .integer(session.isLast ? 1 : 0),
      .text(name))
    return true
  }

  /// With no build, whether no build has it.
  func hasSession(_ id: Int, inBuild name: String?) throws -> Bool {
    guard let name else {
      return try connection.integer("SELECT 1 FROM runs WHERE session_id = ? LIMIT 1", .integer(id)) == nil
    }
    return try connection.integer("SELECT 1 FROM runs WHERE \(Self.oneRun)", .integer(id), .text(name)) != nil
  }

  func deleteRun(ofSession id: Int, inBuild name: String) throws {
    try connection.run("DELETE FROM runs WHERE \(Self.oneRun)", .integer(id), .text(name))
  }

  func markAsLast(session id: Int, inBuild name: String) throws {
    try connection.run("UPDATE runs SET is_last = 1 WHERE \(Self.oneRun)", .integer(id), .text(name))
  }

  func deleteEmptyBuilds() throws {
    try connection.run("DELETE FROM builds WHERE id NOT IN (SELECT build_id FROM runs)")
  }

  private static let oneRun: String = "session_id = ? AND build_id = (SELECT id FROM builds WHERE name = ?)"
}
