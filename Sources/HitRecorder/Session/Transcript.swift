import HitCore

/// Turns what happened on the screen into records: it numbers fingers, leaves out what is private, and writes a
/// scene only when it has changed.
struct Transcript {
  private struct Finger {
    let number: Int
    let windowToScreen: Affine
    let screen: Screen
    let isOnDraggableView: Bool
    let start: Vector
    var latest: Vector
  }

  private var fingers: [ObjectIdentifier: Finger] = [:]
  private var latest: (name: String, scene: Scene)?
  /// A replay may have moved a view of the latest scene that the app put back.
  private var hasDragged: Bool = false
  private var startTime: Double?

  private static let wobble: Double = 10

  mutating func begin(_ sample: FingerSample, on screen: Screen, window: Int, hit: Int?) -> [CaptureRecord] {
    let (scene, toScreen) = (screen.scene, screen.scene.toScreen(from: window))
    let point = toScreen.apply(to: sample.location)
    var records: [CaptureRecord] = []
    if let known = fingers[sample.identity] {
      // A pointer can begin twice. Anywhere else it is a new touch, and the end of the old one was missed.
      guard known.start != point || known.latest != point else { return [] }
      fingers[sample.identity] = nil
      records = record(known, .cancelled, at: sample.time)
    }
    guard !screen.isPrivate(point, hit: hit) else { return records }

    let name = screen.name(forWindow: window)
    if hasDragged || latest?.name != name || latest?.scene != scene { records.append(show(scene, as: name)) }
    let finger = Finger(
      number: (0...).first { number in !fingers.values.contains { $0.number == number } } ?? 0,
      windowToScreen: toScreen, screen: screen,
      isOnDraggableView: hit.flatMap { scene.nearest(from: $0) { scene.views[$0].isDraggable } } != nil,
      start: point, latest: point)
    fingers[sample.identity] = finger
    return records + record(finger, .began, at: sample.time, observed: Hit(hit))
  }

  /// A finger whose beginning was left out is left out to its end.
  mutating func follow(_ sample: FingerSample) -> [CaptureRecord] {
    guard var finger = fingers.removeValue(forKey: sample.identity) else { return [] }
    let point = finger.windowToScreen.apply(to: sample.location)
    guard !finger.screen.isPrivate(point) else { return record(finger, .cancelled, at: sample.time) }
    finger.latest = point
    if sample.phase == .moved { fingers[sample.identity] = finger }
    // A rule that the recorder never sees can make any view draggable, so there it lets only a tap's wobble pass.
    let slack = finger.isOnDraggableView ? 0 : Self.wobble
    if sample.phase == .ended, (point - finger.start).length > slack { hasDragged = true }
    return record(finger, sample.phase, at: sample.time)
  }

  mutating func capture(_ scene: Scene, as name: String, probes: [Touch]) -> [CaptureRecord] {
    [show(scene, as: name)] + probes.map { .touch($0, on: scene) }
  }

  private mutating func show(_ scene: Scene, as name: String) -> CaptureRecord {
    (latest, hasDragged) = ((name, scene), false)
    return .scene(SceneHeader(name: name), scene)
  }

  private mutating func record(_ finger: Finger, _ phase: Touch.Phase, at time: Double, observed: Hit? = nil)
    -> [CaptureRecord]
  {
    let start = startTime ?? time
    startTime = start
    let touch = Touch(
      at: finger.latest, phase: phase, finger: finger.number, time: ((time - start) * 1000).rounded() / 1000,
      observed: observed)
    return [.touch(touch, on: finger.screen.scene)]
  }
}
