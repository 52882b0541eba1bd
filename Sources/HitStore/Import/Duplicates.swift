import HitCore

/// Tells whether what was just written was in the database before. It compares the rows as they are now, so an
/// edit in the `sqlite3` shell counts. What the import computed is no part of the content. Nor is the name of a
/// session's build, or, where it has one, the times of its touches, so that builds share a recording that has not changed.
struct Duplicates {
  /// The sessions of one name that have been read so far.
  private struct Namesakes {
    var idsByContent: [Digest: Int] = [:]
    var lastID: Int = 0
  }

  /// Digests of all that a session holds.
  private struct Content {
    var whole: Digest
    var withoutTapLogs: Digest
  }

  private let connection: Connection
  private let sessions: SessionTable
  private let touches: TouchTable
  /// Sessions up to this id have lain in the file, where they may have come to harm.
  private let lastEarlierSession: Int
  private var known: [RecordingName: Namesakes] = [:]

  init(connection: Connection, lastEarlierSession: Int) {
    self.connection = connection
    self.lastEarlierSession = lastEarlierSession
    sessions = SessionTable(connection: connection)
    touches = TouchTable(connection: connection)
  }

  /// An earlier session with the name, the device and the content of the one that was just written as `id`.
  mutating func twin(of session: Session, writtenAs id: Int) throws -> Int? {
    let name = session.recording
    // Taken out, so that changing it does not copy it.
    var namesakes = known.removeValue(forKey: name) ?? Namesakes()
    defer { known[name] = namesakes }
    for other in try sessions.sessions(of: name, after: namesakes.lastID) where other != id {
      let content = try content(ofSession: other)
      namesakes.idsByContent[content.whole] = other
      // Tap logs that were added later do not make its capture another one.
      namesakes.idsByContent[content.withoutTapLogs] = other
      namesakes.lastID = other
    }
    return try namesakes.idsByContent.isEmpty ? nil : namesakes.idsByContent[content(ofSession: id).whole]
  }

  /// Call it when a session of this recording is deleted.
  mutating func forget(_ recording: RecordingName) { known[recording] = nil }

  /// Whether some earlier log has the same touches as this one on each of the scenes that it reached.
  func hasEarlierTapLog(like log: Int, on scenes: Set<Int>) throws -> Bool {
    guard !scenes.isEmpty else { return false }
    var candidates = try connection.integers("SELECT id FROM tap_logs WHERE id < ?", .integer(log))
    for scene in scenes where !candidates.isEmpty {
      var digestsByLog: [Int?: Digest] = [:]
      try touches.forEachBatchOfRows(of: scene) { rows in
        for row in rows { try digestsByLog[row.tapLog, default: Digest()].add(row.touch) }
      }
      candidates.removeAll { digestsByLog[$0] != digestsByLog[log] }
    }
    return !candidates.isEmpty
  }

  private func content(ofSession id: Int) throws -> Content {
    var start = Digest()
    var keepsTimes = true
    if var session = try sessions.session(withID: id) {
      // Earlier releases did not note it.
      session.isNamed = true
      keepsTimes = session.build == nil || session.name == Session.nameByHand
      session.build = session.build.map { _ in "" }
      try SessionFields.write(session, to: &start)
    }
    var content = Content(whole: start, withoutTapLogs: start)
    for scene in try sessions.scenes(of: id) {
      if id <= lastEarlierSession { try touches.compareCopiesWithRows(of: scene.id) }
      var header = Digest(scene.header.name)
      header.add(scene.snapshot)
      content.whole.add(header.value)
      content.withoutTapLogs.add(header.value)
      try touches.forEachBatchOfRows(of: scene.id) { rows in
        for row in rows {
          var touch = row.touch
          if !keepsTimes { touch.time = nil }
          try content.whole.add(touch)
          if row.tapLog == nil { try content.withoutTapLogs.add(touch) }
        }
      }
    }
    return content
  }
}

extension Digest: FieldWriter {
  static var omitsDefaults: Bool { true }

  /// No stored number is NaN.
  mutating func putNull() { add(Double.nan) }
  mutating func put(_ value: Int) { add(value) }
  mutating func put(_ value: Double) { add(value) }
  mutating func put(_ value: String) { add(value) }

  fileprivate mutating func add(_ touch: Touch) throws {
    var touch = touch
    touch.computed = nil
    try TouchFields.write(touch, to: &self)
  }
}
