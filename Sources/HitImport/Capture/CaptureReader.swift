import Foundation
import HitCore

/// Reads the capture format into a sink. Lines are decoded in parallel and handed over in order.
final class CaptureReader {
  /// A scene that the sink has taken, and to which later touches may refer.
  private final class AddedScene {
    let id: Int
    let directory: ViewDirectory
    var touchCount: Int = 0

    init(id: Int, directory: ViewDirectory) {
      self.id = id
      self.directory = directory
    }
  }

  /// A real tap, to which a later outcome may belong.
  private struct AddedTap {
    let scene: AddedScene
    /// Among the touches of its scene.
    let position: Int
    var hasOutcome: Bool = false
  }

  private let sink: any RecordSink
  private let defaultName: String
  private let screenshots: ScreenshotFinder
  private let warn: (Problem) -> Void
  private var complaints: Set<String> = []
  /// Those of the current session, by name.
  private var scenes: [String: AddedScene] = [:]
  private var latestScene: AddedScene?
  /// Those of the current session, by finger.
  private var latestTaps: [Int: AddedTap] = [:]
  /// Touches in a row on one scene go to the sink together.
  private var pendingTouches: [Touch] = []
  private var sceneOfPendingTouches: Int?

  /// Whether any tap gave `hit` or `computed`.
  private(set) var sawStoredHit: Bool = false
  private(set) var sawScene: Bool = false
  private(set) var isCutOff: Bool = false
  /// Every session that began, even one with no scene.
  private(set) var sessions: [Session] = []

  /// `defaultName` is for a session that has no name, or no record of its own. `location` is the capture's
  /// path, unless it comes through a pipe.
  init(
    into sink: any RecordSink, defaultName: String, location: String?,
    warn: @escaping (Problem) -> Void
  ) {
    self.sink = sink
    self.defaultName = defaultName
    screenshots = ScreenshotFinder(location: location)
    self.warn = warn
  }

  func readLines(from input: InputFile, jobs: Int, progress: (_ bytes: Int) throws -> Void) throws {
    var chunks = LineChunks(input)
    try Pipeline.run(jobs: jobs, next: { try chunks.next() }, transform: { DecodedChunk($0) }) {
      chunk in
      try take(chunk.records)
      if let line = chunk.cutOffLine {
        isCutOff = true
        warn(Problem("the last line is cut off, and was left out", line: line))
      }
      try progress(chunk.byteCount)
    }
  }

  func readArray(_ data: Data) throws {
    try RecordList(data).forEachRecord { try take([$0]) }
  }

  private func take(_ records: [NumberedRecord]) throws {
    for (line, record) in records {
      warnOnce(of: record.unknown, line: line)
      switch record.content {
      case .touch(let draft): try add(draft, line: line)
      case .outcome(let draft): try add(draft, line: line)
      case .scene(let decoded):
        try add(decoded)
        if let screenshot = decoded.notes.screenshot { addScreenshot(at: screenshot, line: line) }
      case .session(var session, let hasName):
        if !hasName { (session.name, session.isNamed) = (defaultName, false) }
        try begin(session)
      case .failure(let problem): throw problem.at(line: line)
      case .ignored: break
      }
    }
    try flushTouches()
  }

  /// What one record gets wrong, thousands after it usually do too.
  private func warnOnce(of unknown: Set<String>, line: Int) {
    for complaint in unknown.sorted() where complaints.count < Warnings.mostShown {
      if complaints.insert(complaint).inserted { warn(Problem(complaint, line: line)) }
    }
  }

  private func begin(_ session: Session) throws {
    try flushTouches()
    try sink.begin(session)
    sessions.append(session)
    scenes = [:]
    latestScene = nil
    latestTaps = [:]
  }

  private func add(_ decoded: DecodedScene) throws {
    if sessions.isEmpty { try begin(Session(namedAfterFile: defaultName)) }
    try flushTouches()
    let added = AddedScene(id: try sink.add(decoded.scene, header: decoded.notes.header), directory: decoded.directory)
    scenes[decoded.notes.header.name] = added
    latestScene = added
    sawScene = true
    guard !decoded.probes.isEmpty else { return }
    try sink.add(decoded.probes, toScene: added.id)
    added.touchCount = decoded.probes.count
    sawStoredHit = true
  }

  private func addScreenshot(at path: String, line: Int) {
    guard let latestScene else { return }
    do throws(Problem) {
      sink.add(try screenshots.screenshot(at: path), toScene: latestScene.id)
    } catch {
      warnOnce(of: [error.message], line: line)
    }
  }

  private func add(_ draft: TouchDraft, line: Int) throws {
    let scene: AddedScene
    let touch: Touch
    do throws(Problem) {
      scene = try self.scene(named: draft.scene)
      touch = try draft.resolved(in: scene.directory)
    } catch {
      throw error.at(line: line)
    }
    if touch.isTap, touch.stored != nil { sawStoredHit = true }
    if scene.id != sceneOfPendingTouches { try flushTouches() }
    sceneOfPendingTouches = scene.id
    pendingTouches.append(touch)
    if touch.isRealTap { latestTaps[touch.finger] = AddedTap(scene: scene, position: scene.touchCount) }
    scene.touchCount += 1
  }

  private func add(_ draft: OutcomeDraft, line: Int) throws {
    guard let tap = latestTaps[draft.finger] else {
      throw Problem("no real tap of finger \(draft.finger) comes before this outcome in its session", line: line)
    }
    guard !tap.hasOutcome else {
      throw Problem("the latest tap of finger \(draft.finger) already has an outcome; is a touch missing?", line: line)
    }
    let outcome: Outcome
    do throws(Problem) {
      outcome = try draft.resolved(in: tap.scene.directory)
    } catch {
      throw error.at(line: line)
    }
    latestTaps[draft.finger]?.hasOutcome = true
    try flushTouches()
    try sink.add(outcome, toTouch: tap.position, ofScene: tap.scene.id)
  }

  /// Without a name, the latest.
  private func scene(named name: String?) throws(Problem) -> AddedScene {
    guard let name else {
      guard let latestScene else { throw Problem("no scene comes before this touch in its session") }
      return latestScene
    }
    guard let scene = scenes[name] else {
      let hint = Spelling.hint(for: name, in: scenes.keys.sorted())
      throw Problem("no scene called \"\(name)\" comes before this touch in its session" + hint)
    }
    return scene
  }

  private func flushTouches() throws {
    guard let scene = sceneOfPendingTouches else { return }
    try sink.add(pendingTouches, toScene: scene)
    pendingTouches.removeAll(keepingCapacity: true)
    sceneOfPendingTouches = nil
  }
}
