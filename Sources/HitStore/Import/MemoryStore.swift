import HitCore

/// Holds scenes that are only going to be checked, packed as a database packs them, and means by them what it would.
package final class MemoryStore: SceneStore {
  /// Touches that came together.
  private struct Batch: Sendable {
    var packed: [UInt8]
    let count: Int
    /// Nil for those of the session itself.
    let tapLog: Int?
  }

  /// A scene and its touches, packed.
  private struct StoredScene: Sendable {
    let sessionNumber: Int
    let header: SceneHeader
    let packed: [UInt8]
    var batches: [Batch] = []
  }

  /// The session or tap log that is being added.
  private enum Part {
    case session(firstScene: Int)
    case tapLog(reachedScenes: Set<Int>)
  }

  /// A session's number is its position, from 1.
  private var sessions: [Session] = []
  /// A scene's id is its position.
  private var stored: [StoredScene] = []
  private var tapLogCount: Int = 0
  private var openPart: Part?
  /// The scenes of the first session of each kind, whose content matters only once there is a second.
  private var unhashed: [Session: Range<Int>] = [:]
  private var contents: [Session: Set<Int>] = [:]

  package init() {}

  // MARK: Adding

  package func begin(_ session: Session) throws {
    _ = try endPart()
    sessions.append(session)
    openPart = .session(firstScene: stored.count)
  }

  package func beginTapLog(named name: String) throws {
    _ = try endPart()
    tapLogCount += 1
    openPart = .tapLog(reachedScenes: [])
  }

  package func add(_ scene: Scene, header: SceneHeader) throws -> Int {
    guard case .session = openPart else { throw Problem("a scene needs a session") }
    stored.append(StoredScene(sessionNumber: sessions.count, header: header, packed: try scene.packed()))
    return stored.count - 1
  }

  package func add(_ touches: [Touch], toScene id: Int) throws {
    guard !touches.isEmpty else { return }
    var tapLog: Int?
    if case .tapLog(var reached) = openPart {
      // Taken out, so that changing it does not copy it.
      openPart = nil
      reached.insert(id)
      openPart = .tapLog(reachedScenes: reached)
      tapLog = tapLogCount
    }
    stored[id].batches.append(Batch(packed: try TouchFields.pack(touches), count: touches.count, tapLog: tapLog))
  }

  package func add(_ outcome: Outcome, toTouch position: Int, ofScene id: Int) throws {
    var position = position
    for (index, batch) in stored[id].batches.enumerated() {
      guard position < batch.count else {
        position -= batch.count
        continue
      }
      var touches = try TouchFields.unpack(batch.packed)
      touches[position].outcome = outcome
      stored[id].batches[index].packed = try TouchFields.pack(touches)
      return
    }
  }

  package func endPart() throws -> Bool {
    defer { openPart = nil }
    switch openPart {
    case nil: return false
    case .session(let firstScene):
      if firstScene < stored.count, try isNew(sessionWith: firstScene..<stored.count) { return true }
      stored.removeSubrange(firstScene...)
      sessions.removeLast()
      return false
    case .tapLog(let reached):
      guard try hasEarlierTapLog(likeTheLastOn: reached) else { return true }
      for id in reached { stored[id].batches.removeAll { [tapLogCount] in $0.tapLog == tapLogCount } }
      return false
    }
  }

  // MARK: What was there already

  private func isNew(sessionWith scenes: Range<Int>) throws -> Bool {
    guard let session = sessions.last else { return false }
    if let first = unhashed.removeValue(forKey: session) { contents[session] = [try content(of: first)] }
    guard contents[session] != nil else {
      unhashed[session] = scenes
      return true
    }
    return try contents[session, default: []].insert(content(of: scenes)).inserted
  }

  private func content(of scenes: Range<Int>) throws -> Int {
    var hasher = Hasher()
    for id in scenes {
      hasher.combine(stored[id].header.name)
      stored[id].packed.withUnsafeBytes { hasher.combine(bytes: $0) }
      hasher.combine(try givenTouches(ofScene: id, tapLog: nil))
    }
    return hasher.finalize()
  }

  private func hasEarlierTapLog(likeTheLastOn scenes: Set<Int>) throws -> Bool {
    guard !scenes.isEmpty else { return false }
    return try (1..<tapLogCount).contains { earlier in
      try scenes.allSatisfy {
        try givenTouches(ofScene: $0, tapLog: earlier) == givenTouches(ofScene: $0, tapLog: tapLogCount)
      }
    }
  }

  /// What the import computed is no part of the content.
  private func givenTouches(ofScene id: Int, tapLog: Int?) throws -> [Touch] {
    var touches = try stored[id].batches.filter { $0.tapLog == tapLog }.flatMap { try TouchFields.unpack($0.packed) }
    for index in touches.indices { touches[index].computed = nil }
    return touches
  }

  // MARK: Reading

  package func knownScenes() throws -> [KnownScene] {
    _ = try endPart()
    return stored.enumerated().map { id, scene in
      KnownScene(id: id, name: scene.header.name, session: scene.sessionNumber, isFromThisImport: true)
    }
  }

  package func scene(withID id: Int) throws -> Scene { try Scene(packed: stored[id].packed) }

  package func forEachEarlierTouch(ofScene id: Int, viewCount: Int, _ body: (Touch) -> Void) throws {
    for batch in stored[id].batches { try TouchFields.unpack(batch.packed).forEach(body) }
  }

  /// Session by session. `screenshots` are by the ids that `add` gave.
  package func scenes(screenshots: [Int: Screenshot]) -> [RecordedScene] {
    stored.enumerated().map { id, scene in
      var recorded = RecordedScene(
        session: sessions[scene.sessionNumber - 1], sessionNumber: scene.sessionNumber, header: scene.header,
        load: { try Scene(packed: scene.packed) },
        readTouches: { body in
          for batch in scene.batches { try body(TouchFields.unpack(batch.packed)) }
        })
      if let screenshot = screenshots[id] { recorded.screenshot = { screenshot } }
      recorded.countLoggedTouches = { scene.batches.filter { $0.tapLog != nil }.map(\.count).reduce(0, +) }
      return recorded
    }
  }
}
