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
  /// Sessions of other recordings are passed over.
  package var only = RecordingFilter()
  package private(set) var summary = ImportSummary()

  private let connection: Connection
  private let sessions: SessionTable
  private let builds: BuildTable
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
  /// The recordings that this import brought, by build.
  private var ownRecordings: [String?: Set<RecordingName>] = [:]
  private var hasDeleted: Bool = false

  init(_ connection: Connection, file: String, replaces: Bool) throws {
    self.connection = connection
    self.file = file
    self.replaces = replaces
    sessions = SessionTable(connection: connection)
    builds = BuildTable(connection: connection)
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
      if replaces, only.includes(session.recording), ownRecordings[session.build]?.contains(session.recording) != true {
        let earlier = try namesakes(of: session)
        for id in earlier { try deleteRun(ofSession: id, inBuild: session.build) }
        if !earlier.isEmpty { summary.notes.append(.replacedNamesake(session)) }
        duplicates.forget(session.recording)
      }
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
      defer { (openSession, openTapLog) = (nil, nil) }
      if let openSession { return try settle(openSession) }
      return try openTapLog.map { try release(keeping: settle($0)) } ?? false
    }
  }

  func finish() throws {
    try endPart()
    guard hasDeleted else { return }
    try snapshots.deleteUnused()
    try builds.deleteEmptyBuilds()
  }

  private func release(keeping isKept: Bool) throws -> Bool {
    try connection.execute(isKept ? "RELEASE part" : "ROLLBACK TO part; RELEASE part")
    return isKept
  }

  /// Returns whether its rows were kept.
  private func settle(_ open: OpenSession) throws -> Bool {
    let session = open.session
    guard only.includes(session.recording) else { return try release(keeping: false) }
    let isFirst = ownRecordings[session.build, default: []].insert(session.recording).inserted
    if let twin = try duplicates.twin(of: session, writtenAs: open.id) {
      _ = try release(keeping: false)
      ownSessions.insert(twin)
      if try builds.addRun(of: session, storedAs: twin) {
        summary.unchanged += 1
      } else {
        summary.notes.append(.sessionWasThere(session))
      }
      return false
    }
    guard open.sceneCount > 0 else { return try release(keeping: false) }
    for scene in open.scenesToRepack.sorted() { try touches.repack(scene: scene) }
    if isFirst, lastEarlierSession > 0, try !namesakes(of: session).isEmpty {
      summary.notes.append(.addedBesideNamesake(session))
    }
    try builds.addRun(of: session, storedAs: open.id)
    ownSessions.insert(open.id)
    summary.sessions += 1
    summary.scenes += open.sceneCount
    return try release(keeping: true)
  }

  /// The sessions that earlier imports stored of the same recording in the same build.
  private func namesakes(of session: Session) throws -> [Int] {
    try sessions.sessions(of: session.recording).filter {
      try $0 <= lastEarlierSession && builds.hasSession($0, inBuild: session.build)
    }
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

  // MARK: Builds

  package var hasAnyRecording: Bool { !ownRecordings.isEmpty }

  /// All that the database holds by now. Its scenes can be loaded until the import next writes.
  package func archive() throws -> Archive {
    try endPart()
    return try blaming(file) {
      try Database(connection, catalog: Catalog(of: connection, usesCopies: true), file: file).archive()
    }
  }

  /// Ends the recording of a session after this build.
  package func markAsLast(session id: Int, inBuild build: String) throws {
    try blaming(file) { try builds.markAsLast(session: id, inBuild: build) }
  }

  /// Takes a session from a build, and deletes it if no other has it.
  package func deleteRun(ofSession id: Int, inBuild build: String?) throws {
    try blaming(file) {
      if let build { try builds.deleteRun(ofSession: id, inBuild: build) }
      if try builds.hasSession(id, inBuild: nil) { try sessions.delete(id) }
      hasDeleted = true
    }
  }

  private func letTapLogReach(scene: Int) throws {
    let isFirstTime = openTapLog?.reachedScenes.insert(scene).inserted ?? false
    guard isFirstTime else { return }
    if checkedScenes.insert(scene).inserted { try touches.compareCopiesWithRows(of: scene) }
    guard let replacedLogs = openTapLog?.replacedLogs, !replacedLogs.isEmpty else { return }
    try touches.delete(fromTapLogs: replacedLogs, of: scene)
  }
}
