import HitCore

/// Writes what it is handed into an open transaction, at once, so touches are best given in large batches.
///
/// A session or a tap log is a *part*. Each is written under a savepoint, and taken back if the database turns out
/// to hold the same already.
package final class Importer: RecordSink {
  /// A session that is being written.
  private struct OpenSession {
    let id: Int
    let session: Session
    var sceneCount: Int = 0
    /// Their packed touches lack an outcome that came late.
    var scenesToRepack: Set<Int> = []
  }

  /// A tap log that is being written.
  private struct OpenTapLog {
    let id: Int
    let name: String
    /// Logs whose touches give way, on each scene that this one reaches.
    let replacedLogs: [Int]
    var reachedScenes: Set<Int> = []
  }

  /// Whether to rewrite the file once the import is committed, so that no page keeps text that an earlier version deleted.
  package var compactsAfterwards: Bool = false
  private(set) var summary = ImportSummary()

  private let connection: Connection
  private let sessions: SessionTable
  private let snapshots: SnapshotTable
  private let touches: TouchTable
  private let file: String
  private let replaces: Bool
  /// Only sessions and logs up to these ids, from earlier imports, are ever replaced.
  private let lastEarlierSession: Int
  private let lastEarlierTapLog: Int

  private var duplicates: Duplicates
  private var openSession: OpenSession?
  private var openTapLog: OpenTapLog?
  /// The sessions that this import named, whether it added them or found them.
  private var ownSessions: Set<Int> = []
  /// Those whose rows, which a tap log builds on, were found to be sound.
  private var checkedScenes: Set<Int> = []
  private var hasDeleted: Bool = false

  init(_ connection: Connection, file: String, replaces: Bool) throws {
    self.connection = connection
    self.file = file
    self.replaces = replaces
    sessions = SessionTable(connection: connection)
    snapshots = SnapshotTable(connection: connection)
    touches = TouchTable(connection: connection)
    lastEarlierSession = try connection.integer("SELECT max(id) FROM sessions") ?? 0
    lastEarlierTapLog = try connection.integer("SELECT max(id) FROM tap_logs") ?? 0
    duplicates = Duplicates(connection: connection, lastEarlierSession: lastEarlierSession)

    // The importer keeps the packed copies itself, and must not run triggers that a stranger added.
    connection.disableTriggers()
    // Text that is deleted, as by `update --redact`, must not stay behind in free pages.
    try connection.execute("PRAGMA secure_delete = ON")
    try snapshots.packWhatIsMissing()
    try touches.packWhatIsMissing()
  }

  // MARK: Adding

  package func begin(_ session: Session) throws {
    try endPart()
    try blaming(file) {
      if replaces, try deleteEarlierSessions(of: session.recording) { summary.notes.append(.replacedNamesake(session)) }
      try connection.execute("SAVEPOINT part")
      openSession = OpenSession(id: try sessions.add(session), session: session)
    }
  }

  package func beginTapLog(named name: String) throws {
    try endPart()
    try blaming(file) {
      let namesakes = try connection.integers(
        "SELECT id FROM tap_logs WHERE name = ? AND id <= ?", .text(name), .integer(lastEarlierTapLog))
      try connection.execute("SAVEPOINT part")
      let id = try connection.insert("INSERT INTO tap_logs (name) VALUES (?)", .text(name))
      openTapLog = OpenTapLog(id: id, name: name, replacedLogs: replaces ? namesakes : [])
    }
  }

  package func add(_ scene: Scene, header: SceneHeader) throws -> Int {
    guard let session = openSession?.id else { throw Problem("a scene needs a session") }
    openSession?.sceneCount += 1
    return try blaming(file) { try sessions.addScene(header, snapshot: snapshots.store(scene), to: session) }
  }

  package func add(_ batch: [Touch], toScene id: Int) throws {
    guard !batch.isEmpty else { return }
    try blaming(file) {
      try letTapLogReach(scene: id)
      try touches.append(batch, to: id, tapLog: openTapLog?.id)
    }
  }

  package func add(_ outcome: Outcome, toTouch position: Int, ofScene id: Int) throws {
    guard openSession != nil else { throw Problem("an outcome needs a session") }
    openSession?.scenesToRepack.insert(id)
    try blaming(file) { try touches.setOutcome(outcome, at: position, of: id) }
  }

  // MARK: What is there

  package func knownScenes() throws -> [KnownScene] {
    try endPart()
    let query = """
      SELECT scenes.id, scenes.name, session_id FROM scenes JOIN sessions ON sessions.id = session_id ORDER BY scenes.id
      """
    return try blaming(file) {
      try connection.rows(query) { row in
        let id: Int = try row.required("id")
        let name: String = try row.required("name")
        let session: Int = try row.required("session_id")
        return KnownScene(id: id, name: name, session: session, isFromThisImport: ownSessions.contains(session))
      }
    }
  }

  package func scene(withID id: Int) throws -> Scene { try blaming(file) { try snapshots.load(scene: id) } }

  /// The touches that the next ones of this scene will follow, in order, each checked against its number of views.
  package func forEachEarlierTouch(ofScene id: Int, viewCount: Int, _ body: (Touch) -> Void) throws {
    try blaming(file) {
      try letTapLogReach(scene: id)
      try touches.forEachBatchOfRows(of: id) { rows in
        for row in rows {
          try row.touch.validate(viewCount: viewCount)
          body(row.touch)
        }
      }
    }
  }

  // MARK: Ending

  /// Ends the session or tap log that is open, and returns whether it was kept. Beginning the next one does so too.
  @discardableResult
  package func endPart() throws -> Bool {
    try blaming(file) {
      let isKept: Bool
      if let openSession {
        isKept = try settle(openSession)
      } else if let openTapLog {
        isKept = try settle(openTapLog)
      } else {
        return false
      }
      openSession = nil
      openTapLog = nil
      try connection.execute(isKept ? "RELEASE part" : "ROLLBACK TO part; RELEASE part")
      return isKept
    }
  }

  func finish() throws {
    try endPart()
    if hasDeleted { try snapshots.deleteUnused() }
  }

  /// Whether it is to be kept.
  private func settle(_ open: OpenSession) throws -> Bool {
    if let twin = try duplicates.twin(of: open.session, writtenAs: open.id) {
      ownSessions.insert(twin)
      summary.notes.append(.sessionWasThere(open.session))
      return false
    }
    guard open.sceneCount > 0 else { return false }
    for scene in open.scenesToRepack.sorted() { try touches.repack(scene: scene) }
    ownSessions.insert(open.id)
    summary.sessions += 1
    summary.scenes += open.sceneCount
    if lastEarlierSession > 0, let namesake = try sessions.sessions(of: open.session.recording).first,
      namesake <= lastEarlierSession
    {
      summary.notes.append(.addedBesideNamesake(open.session))
    }
    return true
  }

  /// Whether it is to be kept.
  private func settle(_ log: OpenTapLog) throws -> Bool {
    guard try duplicates.hasEarlierTapLog(like: log.id, on: log.reachedScenes) else { return true }
    summary.notes.append(.tapLogWasThere(name: log.name))
    return false
  }

  // MARK: Replacing

  /// Whether the database has a session whose text was left out, and so is to stay without text.
  package func isRedacted() throws -> Bool {
    try blaming(file) { try connection.integer("SELECT 1 FROM sessions WHERE redacted LIMIT 1") != nil }
  }

  /// Deletes the sessions of a recording that this import did not bring. Touches from tap logs move to the scenes of
  /// `successor` that are the same as their own. Returns how many found none.
  @discardableResult
  package func retire(_ recording: RecordingName, for successor: RecordingName? = nil) throws -> Int {
    try endPart()
    return try blaming(file) {
      let heirs = try (successor.map { try sessions.sessions(of: $0) } ?? []).filter(ownSessions.contains).flatMap(
        sessions.scenes)
      var orphans = 0
      for id in try sessions.sessions(of: recording) where !ownSessions.contains(id) {
        for scene in try sessions.scenes(of: id) where try touches.countLogged(of: scene.id) > 0 {
          if let heir = heirs.last(where: { $0.snapshot == scene.snapshot && $0.header.name == scene.header.name }) {
            try touches.copyLogged(from: scene.id, to: heir.id)
          } else {
            orphans += try touches.countLogged(of: scene.id)
          }
        }
        try sessions.delete(id)
        hasDeleted = true
      }
      return orphans
    }
  }

  /// Returns whether there were any.
  private func deleteEarlierSessions(of recording: RecordingName) throws -> Bool {
    let earlier = try sessions.sessions(of: recording).filter { $0 <= lastEarlierSession }
    for id in earlier { try sessions.delete(id) }
    if !earlier.isEmpty { hasDeleted = true }
    return !earlier.isEmpty
  }

  private func letTapLogReach(scene: Int) throws {
    let isFirstTime = openTapLog?.reachedScenes.insert(scene).inserted ?? false
    guard isFirstTime else { return }
    if checkedScenes.insert(scene).inserted { try touches.compareCopiesWithRows(of: scene) }
    guard let replacedLogs = openTapLog?.replacedLogs, !replacedLogs.isEmpty else { return }
    try touches.delete(fromTapLogs: replacedLogs, of: scene)
  }
}
