import HitCore

/// Tells whether what was just written was in the database before. It compares the rows as they are now, so an
/// edit in the `sqlite3` shell counts. What the import computed is no part of the content.
struct Duplicates {
  private struct Name: Hashable {
    let name: String
    let device: String?
  }

  private let connection: Connection
  /// For each name: the sessions read so far, by content.
  private var known: [Name: (sessions: [Digest: Int], lastRead: Int)] = [:]

  init(connection: Connection) { self.connection = connection }

  func namesakes(of session: Session, after first: Int = 0) throws -> [Int] {
    try connection.integers(
      "SELECT id FROM sessions WHERE name = ? AND device IS ? AND id > ? ORDER BY id", .text(session.name),
      .text(session.device), .integer(first))
  }

  /// An earlier session with the same content as `id`, and the first with the same name and device.
  mutating func earlierSession(like id: Int, _ session: Session) throws -> (twin: Int?, namesake: Int?) {
    let first = try connection.integers(
      "SELECT min(id) FROM sessions WHERE name = ? AND device IS ?", .text(session.name), .text(session.device))
    guard let namesake = first.first, namesake != id else { return (nil, nil) }
    let name = Name(name: session.name, device: session.device)
    var entry = known.removeValue(forKey: name) ?? ([:], 0)
    defer { known[name] = entry }
    for other in try namesakes(of: session, after: entry.lastRead) where other != id {
      // Tap logs that were added later do not make its capture another one.
      for digest in try digests(ofSession: other) { entry.sessions[digest] = other }
      entry.lastRead = other
    }
    return (try digests(ofSession: id).first.flatMap { entry.sessions[$0] }, namesake)
  }

  func hasEarlierTapLog(like log: Int, on scenes: Set<Int>) throws -> Bool {
    var candidates = Set(try connection.integers("SELECT id FROM tap_logs WHERE id < ?", .integer(log)))
    for scene in scenes where !candidates.isEmpty {
      var digests: [Int?: Digest] = [:]
      try TouchTable(connection: connection).forEachBatchOfRows(of: scene) { rows in
        for row in rows { digests[row.tapLog, default: Digest()].add(row.touch) }
      }
      candidates = candidates.filter { digests[$0] == digests[log] }
    }
    return !scenes.isEmpty && !candidates.isEmpty
  }

  /// With the touches of its tap logs, and without.
  private func digests(ofSession id: Int) throws -> [Digest] {
    var whole = Digest()
    try connection.forEachRow("SELECT app, build, os FROM sessions WHERE id = ?", [.integer(id)]) { row in
      for _ in 0..<3 { whole.put(try row.text()) }
    }
    let scenes = try connection.rows(
      "SELECT id, snapshot_id, name FROM scenes WHERE session_id = ? ORDER BY id", .integer(id)
    ) {
      try (id: $0.integer() ?? 0, snapshot: $0.integer(), name: $0.text())
    }
    var captured = whole
    for scene in scenes {
      var header = Digest(scene.name ?? "")
      header.put(scene.snapshot)
      whole.add(header.value)
      captured.add(header.value)
      try TouchTable(connection: connection).forEachBatchOfRows(of: scene.id) { rows in
        for row in rows {
          whole.add(row.touch)
          if row.tapLog == nil { captured.add(row.touch) }
        }
      }
    }
    return [whole, captured]
  }
}

extension Digest: FieldWriter {
  static var omitsDefaults: Bool { true }

  mutating func put(_ value: Int?) { if let value { add(value) } else { add(Double.nan) } }
  mutating func put(_ value: Double?) { add(value ?? .nan) }
  mutating func put(_ value: String?) { if let value { add(value) } else { add(Double.nan) } }

  fileprivate mutating func add(_ touch: Touch) {
    var touch = touch
    touch.computed = nil
    TouchFields.write(touch, to: &self)
  }
}
