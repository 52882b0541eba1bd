import HitCore
import HitStore

/// Stands between the readers and the store. It gathers touches by scene, works out what the model answers for each
/// tap, and hands them on in bulk.
final class HitComputingSink: RecordSink {
  /// What has come for one scene since the last flush.
  private struct Batch {
    /// Kept while its touches may follow, which saves loading it again.
    var scene: Scene?
    var touches: [Touch] = []
  }

  /// Of the sessions and tap logs that the store kept.
  private(set) var taps = TapCounts()
  /// The positions, in their `RuleSet`, of the rules that matched a view.
  private(set) var matchedRules: Set<Int> = []
  /// By the id of their scene. They go around the store, which keeps none.
  private(set) var screenshots: [Int: Screenshot] = [:]

  /// In place of what the sessions say.
  var build: String?

  private let store: any SceneStore
  private let implementation: Implementation
  private let dropsLabels: Bool
  private var batches: [Int: Batch] = [:]
  private var batchedBytes: Int = 0
  /// For each scene of the open session, how many of its touches the store has.
  private var flushedTouches: [Int: Int] = [:]
  private var tapsOfOpenPart = TapCounts()

  /// Past this, the next scene starts afresh. Amid a scene's touches, twice as much is allowed.
  private static let mostBatchedBytes: Int = 8 << 20

  init(_ store: any SceneStore, implementation: Implementation, dropsLabels: Bool) {
    self.store = store
    self.implementation = implementation
    self.dropsLabels = dropsLabels
  }

  func begin(_ session: Session) throws {
    try endPart()
    var session = session
    if let build, build != session.build { (session.build, session.buildTime, session.isLast) = (build, nil, false) }
    if dropsLabels { session.isRedacted = true }
    try store.begin(session)
  }

  func beginTapLog(named name: String) throws {
    try endPart()
    try store.beginTapLog(named: name)
  }

  func add(_ scene: Scene, header: SceneHeader) throws -> Int {
    // Before the hit test, so that rules see the scene as a later replay will.
    let scene = dropsLabels ? scene.withoutText() : scene
    let id = try store.add(scene, header: header)
    // A session that was taken back leaves its ids free.
    screenshots[id] = nil
    if batchedBytes > Self.mostBatchedBytes { try flush() }
    batches[id] = Batch(scene: scene)
    batchedBytes += scene.views.count * MemoryLayout<View>.stride
    return id
  }

  func add(_ screenshot: Screenshot, toScene id: Int) {
    // It would show the labels.
    if !dropsLabels { screenshots[id] = screenshot }
  }

  func add(_ touches: [Touch], toScene id: Int) throws {
    batches[id, default: Batch()].touches += touches
    batchedBytes += touches.count * MemoryLayout<Touch>.stride
    if batchedBytes > Self.mostBatchedBytes * 2 { try flush() }
  }

  func add(_ outcome: Outcome, toTouch position: Int, ofScene id: Int) throws {
    let index = position - flushedTouches[id, default: 0]
    if batches[id]?.touches.indices.contains(index) == true {
      batches[id]?.touches[index].outcome = outcome
    } else {
      try store.add(outcome, toTouch: position, ofScene: id)
    }
  }

  func knownScenes() throws -> [KnownScene] {
    try endPart()
    return try store.knownScenes()
  }

  func scene(withID id: Int) throws -> Scene { try store.scene(withID: id) }

  /// Ends the session or tap log that is open. Call it after the last record too.
  func endPart() throws {
    try flush()
    if try store.endPart() { taps.add(tapsOfOpenPart) }
    tapsOfOpenPart = TapCounts()
    flushedTouches = [:]
  }

  private func flush() throws {
    let inOrder = batches.sorted { $0.key < $1.key }
    batches = [:]
    batchedBytes = 0
    for (id, batch) in inOrder {
      let model = implementation.model(of: try batch.scene ?? store.scene(withID: id))
      matchedRules.formUnion(model.matchedRules)
      guard !batch.touches.isEmpty else { continue }
      try store.add(computingHits(of: batch.touches, ofScene: id, on: model), toScene: id)
      flushedTouches[id, default: 0] += batch.touches.count
    }
  }

  private func computingHits(of touches: [Touch], ofScene id: Int, on model: SceneModel) throws -> [Touch] {
    var drags = DragTracker(on: model)
    if drags.isNeeded {
      try store.forEachEarlierTouch(ofScene: id, viewCount: model.scene.views.count) { drags.follow($0) }
    }
    var touches = touches
    for index in touches.indices {
      if touches[index].isTap {
        if touches[index].computed == nil { touches[index].computed = Hit(model.hit(at: touches[index].point)) }
        tapsOfOpenPart.count(touches[index])
      }
      drags.follow(touches[index])
    }
    return touches
  }
}
