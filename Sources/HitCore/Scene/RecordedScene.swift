/// What a scene is called and where it came from.
package struct SceneHeader: Hashable, Sendable {
  package var name: String
  package var source: SceneSource
  /// The file after which the scene is named. Captures name their own scenes, and have none.
  package var file: String?

  package init(name: String, source: SceneSource = .capture, file: String? = nil) {
    self.name = name
    self.source = source
    self.file = file
  }
}

/// A scene of a session with its touches. Both are loaded on demand, so that a million taps need not fit in memory.
package struct RecordedScene: Sendable {
  package typealias TouchReader = @Sendable (_ batch: ([Touch]) throws -> Void) throws -> Void

  package var session: Session
  /// Tells apart sessions that are alike in every field.
  package var sessionNumber: Int
  /// Its place in its source, from 1.
  package var number: Int = 1
  package let header: SceneHeader
  /// Finds its screenshot, if it has one.
  package var screenshot: @Sendable () -> Screenshot? = { nil }
  /// Two scenes that have the same one have the same views and touches. Nil says nothing.
  package var contentKey: Int?
  /// Counts the touches at its end that came from tap logs.
  package var countLoggedTouches: @Sendable () throws -> Int = { 0 }
  package private(set) var load: @Sendable () throws -> Scene
  package private(set) var readTouches: TouchReader

  package init(
    session: Session, sessionNumber: Int, header: SceneHeader, load: @escaping @Sendable () throws -> Scene,
    readTouches: @escaping TouchReader
  ) {
    self.session = session
    self.sessionNumber = sessionNumber
    self.header = header
    self.load = load
    self.readTouches = readTouches
  }

  /// A scene that is already in memory.
  package init(
    _ scene: Scene, header: SceneHeader, touches: [Touch] = [], session: Session = Session(name: ""),
    sessionNumber: Int = 0
  ) {
    self.init(
      session: session, sessionNumber: sessionNumber, header: header, load: { scene }, readTouches: { try $0(touches) })
  }

  package var name: String { header.name }

  /// Whether the two are known, without loading them, to have the same views and touches.
  package func isKnownToEqual(_ other: RecordedScene) -> Bool { contentKey != nil && contentKey == other.contentKey }

  /// The same scene with other views, or other touches.
  package func replacing(load: (@Sendable () throws -> Scene)? = nil, readTouches: TouchReader? = nil) -> RecordedScene
  {
    var recorded = self
    recorded.contentKey = nil
    recorded.load = load ?? self.load
    recorded.readTouches = readTouches ?? self.readTouches
    return recorded
  }

  /// Not checked against its views.
  package func allTouches() throws -> [Touch] {
    var all: [Touch] = []
    try readTouches { all += $0 }
    return all
  }

  /// Needs no scene to be loaded, so `test` must not look up the views that a touch names.
  package func hasTouch(where test: (borrowing Touch) -> Bool) throws -> Bool {
    var isFound = false
    try readTouches { touches in
      isFound = isFound || touches.indices.contains { test(touches[$0]) }
    }
    return isFound
  }

  /// Calls `batch` with the touches in order, each checked against the number of views in the loaded scene.
  package func touches(viewCount: Int, _ batch: ([Touch]) throws -> Void) throws {
    try readTouches { touches in
      do throws(Problem) {
        for touch in touches { try touch.validate(viewCount: viewCount) }
      } catch {
        throw Problem("in scene \"\(name)\", \(error.message)")
      }
      try batch(touches)
    }
  }
}
