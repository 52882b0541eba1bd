import HitCore

/// Writes sessions and tap logs into an open transaction. Each is written under a savepoint, and taken back if
/// the database turns out to hold the same already.
package final class Importer: RecordSink {
  private enum Part {
    case session(id: Int, Session)
    case tapLog(id: Int, name: String)
  }

  private let connection: Connection
  private let file: String
  private let options: ImportOptions
  private var writer: TouchWriter
  private var duplicates: Duplicates
  private var open: (part: Part, before: ImportSummary)?
  /// The sessions that this import named, whether it added them or found them.
  private var ownSessions: Set<Int> = []
  /// Only sessions and logs up to these ids, from earlier imports, are ever replaced.
  private let lastEarlier: (session: Int, tapLog: Int)

  private(set) var summary: ImportSummary {
    get { writer.summary }
    set { writer.summary = newValue }
  }

  init(_ connection: Connection, file: String, options: ImportOptions) throws {
    (self.connection, self.file, self.options) = (connection, file, options)
    writer = TouchWriter(connection: connection, implementation: options.implementation)
    duplicates = Duplicates(connection: connection)
    lastEarlier = try (
      connection.integers("SELECT max(id) FROM sessions").first ?? 0,
      connection.integers("SELECT max(id) FROM tap_logs").first ?? 0
    )
    // The importer keeps the packed copies itself, and must not run triggers that a stranger added.
    connection.disableTriggers()
    if try !Schema.guardsPackedCopies(connection) {
      try connection.execute("DELETE FROM packed_views; DELETE FROM packed_touches")
    }
    try SnapshotTable(connection: connection).repack()
    try TouchTable(connection: connection).repack()
  }

  package func begin(_ session: Session) throws {
    try blaming(file) {
      try closePart()
      if options.replaces { try removeEarlier(session) }
      try connection.execute("SAVEPOINT part")
      let id = try connection.insert(
        "INSERT INTO sessions (name, app, build, device, os) VALUES (?, ?, ?, ?, ?)", .text(session.name),
        .text(session.app), .text(session.build), .text(session.device), .text(session.os))
      open = (.session(id: id, session), summary)
      summary.sessions += 1
    }
  }

  package func beginTapLog(named name: String) throws {
    try blaming(file) {
      try closePart()
      if options.replaces {
        writer.replacedTapLogs = try connection.integers(
          "SELECT id FROM tap_logs WHERE name = ? AND id <= ?", .text(name), .integer(lastEarlier.tapLog))
      }
      try connection.execute("SAVEPOINT part")
      let id = try connection.insert("INSERT INTO tap_logs (name) VALUES (?)", .text(name))
      open = (.tapLog(id: id, name: name), summary)
      writer.tapLog = id
    }
  }

  package func add(_ scene: Scene, header: SceneHeader) throws -> Int {
    guard case .session(let session, _) = open?.part else { throw Problem("a scene needs a session") }
    var scene = scene
    if options.dropsLabels { for index in scene.views.indices { scene.update(index) { $0.label = nil } } }
    return try blaming(file) {
      let snapshot = try SnapshotTable(connection: connection).store(scene)
      let id = try connection.insert(
        "INSERT INTO scenes (session_id, snapshot_id, name, source, file) VALUES (?, ?, ?, ?, ?)", .integer(session),
        .integer(snapshot), .text(header.name), .text(header.source.rawValue), .text(header.file))
      summary.scenes += 1
      try writer.expectTouches(on: scene, id: id)
      return id
    }
  }

  package func add(_ touches: [Touch], toScene id: Int) throws { try blaming(file) { try writer.add(touches, to: id) } }

  package func knownScenes() throws -> [KnownScene] {
    try blaming(file) {
      try closePart()
      let query =
        "SELECT scenes.id, scenes.name, session_id FROM scenes JOIN sessions ON sessions.id = session_id ORDER BY 1"
      return try connection.rows(query) { row in
        let (id, name, session) = try (row.integer() ?? 0, row.text() ?? "", row.integer() ?? 0)
        return KnownScene(id: id, name: name, session: session, isFromThisImport: ownSessions.contains(session))
      }
    }
  }

  package func scene(withID id: Int) throws -> Scene { try blaming(file) { try writer.storedScene(id) } }

  func finish() throws {
    try closePart()
    if options.replaces { try SnapshotTable(connection: connection).deleteUnused() }
  }

  private func closePart() throws {
    guard let (part, before) = open else { return }
    try writer.flush()
    (open, writer.tapLog) = (nil, nil)
    var (isKept, note): (Bool, String?) = (true, nil)
    switch part {
    case .session(let id, let session):
      let earlier = try duplicates.earlierSession(like: id, session)
      isKept = earlier.twin == nil && summary.scenes > before.scenes
      if let own = isKept ? id : earlier.twin { ownSessions.insert(own) }
      if earlier.twin != nil {
        note = "\(session.title) is already there; nothing added"
      } else if isKept, let namesake = earlier.namesake, namesake <= lastEarlier.session {
        note = "\(session.title) is there with other content; added beside it (--replace takes its place)"
      }
    case .tapLog(let id, let name):
      isKept = try !duplicates.hasEarlierTapLog(like: id, on: writer.takeLoggedScenes())
      if !isKept { note = "the taps of \"\(name)\" are already there; nothing added" }
    }
    try connection.execute(isKept ? "RELEASE part" : "ROLLBACK TO part; RELEASE part")
    if !isKept {
      let matchedRules = summary.matchedRules
      summary = before
      summary.matchedRules = matchedRules
    }
    if let note { summary.notes.append(note) }
  }

  private func removeEarlier(_ session: Session) throws {
    let earlier = try duplicates.namesakes(of: session).filter { $0 <= lastEarlier.session }
    for id in earlier {
      for scene in try connection.integers("SELECT id FROM scenes WHERE session_id = ?", .integer(id)) {
        try TouchTable(connection: connection).deleteAll(of: scene)
      }
      try connection.run("DELETE FROM scenes WHERE session_id = ?", .integer(id))
      try connection.run("DELETE FROM sessions WHERE id = ?", .integer(id))
    }
    if !earlier.isEmpty { summary.notes.append("replaced \(session.title)") }
  }

}

extension Session {
  fileprivate var title: String { "session \"\(name)\"" + (device.map { " on \($0)" } ?? "") }
}
