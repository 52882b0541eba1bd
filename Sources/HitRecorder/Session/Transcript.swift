import HitCore

/// Turns what happened on the screen into records: it numbers fingers, leaves out what is private, and writes a
/// scene only when it has changed.
struct Transcript {
  /// A finger that is down, with the screen as it was when the finger landed.
  private struct Finger {
    let number: Int
    let screen: Screen
    let windowToScreen: Affine
    let isOnDraggableView: Bool
    let start: Vector
    var position: Vector

    /// A rule that the recorder never sees can make any view draggable, so only a tap's wobble is safe to ignore.
    var mayHaveDragged: Bool { (position - start).length > (isOnDraggableView ? 0 : Touch.wobble) }
  }

  private var fingers: [ObjectIdentifier: Finger] = [:]
  /// The scene that a reader of the file takes to be on the screen. Nil after a drag, since a replay may have moved
  /// a view that the app put back.
  private var current: (name: String, scene: Scene)?
  private var startTime: Double?
  /// The latest tap of each finger, by its number, until its outcome is written.
  private var openTaps: [Int: OpenTap] = [:]

  /// A finger lands in `window`, and `hit` gets it.
  mutating func begin(_ sample: FingerSample, on screen: Screen, named givenName: String? = nil, window: Int, hit: Int?)
    -> [CaptureRecord]
  {
    let windowToScreen = screen.scene.toScreen(from: window)
    let point = windowToScreen.apply(to: sample.location)
    var records: [CaptureRecord] = []

    if let known = fingers[sample.identity] {
      // A pointer can begin twice. Anywhere else it is a new touch, and the end of the old one was missed.
      if known.start == point, known.position == point { return [] }
      fingers[sample.identity] = nil
      records.append(cancel(known, at: sample.time))
    }
    guard !screen.isPrivate(point, hit: hit) else { return records }

    let name = givenName ?? screen.name(forWindow: window)
    if current?.name != name || current?.scene != screen.scene {
      current = (name, screen.scene)
      records.append(.sceneToRead(SceneRecord(SceneHeader(name: name), screen.scene)))
    }
    let finger = Finger(
      number: lowestFreeNumber, screen: screen, windowToScreen: windowToScreen,
      isOnDraggableView: hit.map(screen.scene.isInDraggableView) ?? false, start: point, position: point)
    fingers[sample.identity] = finger
    openTaps[finger.number] = OpenTap(on: screen, hit: hit)
    records.append(record(finger, .began, at: sample.time, observed: Hit(hit)))
    return records
  }

  /// A finger moves or lifts. One whose beginning was left out is left out to its end.
  mutating func follow(_ sample: FingerSample) -> [CaptureRecord] {
    guard var finger = fingers.removeValue(forKey: sample.identity) else { return [] }
    let point = finger.windowToScreen.apply(to: sample.location)
    guard !finger.screen.isPrivate(point) else { return [cancel(finger, at: sample.time)] }

    finger.position = point
    guard sample.phase != .cancelled else { return [cancel(finger, at: sample.time)] }
    if sample.phase == .moved { fingers[sample.identity] = finger }
    if sample.phase == .ended {
      openTaps[finger.number]?.liftTime = sample.time
      if finger.mayHaveDragged { current = nil }
    }
    return [record(finger, sample.phase, at: sample.time)]
  }

  /// A handler runs.
  mutating func note(_ action: ObservedAction) {
    for number in openTaps.keys { openTaps[number]?.note(action) }
  }

  /// Ends the wait of each finger that has lifted, with the screen as it is now.
  mutating func conclude(on screen: Screen, at time: Double) -> [CaptureRecord] {
    var records: [CaptureRecord] = []
    for (number, tap) in openTaps.sorted(by: { $0.key < $1.key }) where tap.liftTime != nil {
      openTaps[number] = nil
      guard let outcome = tap.outcome(on: screen, at: time) else { continue }
      records.append(.outcome(outcome, finger: number, on: tap.screen.scene))
    }
    return records
  }

  /// A test asks for a scene, which is written whether or not it has changed.
  mutating func capture(_ scene: Scene, as name: String, probes: [Touch], screenshot: String?) -> [CaptureRecord] {
    current = (name, scene)
    return CaptureRecord.shortForm(of: scene, header: SceneHeader(name: name), touches: probes, screenshot: screenshot)
  }

  private var lowestFreeNumber: Int {
    let taken = Set(fingers.values.map(\.number))
    var number = 0
    while taken.contains(number) { number += 1 }
    return number
  }

  /// A cancelled touch proves nothing, so it gets no outcome.
  private mutating func cancel(_ finger: Finger, at time: Double) -> CaptureRecord {
    openTaps[finger.number] = nil
    return record(finger, .cancelled, at: time)
  }

  private mutating func record(
    _ finger: Finger, _ phase: Touch.Phase, at time: Double, observed: Hit? = nil
  ) -> CaptureRecord {
    let start = startTime ?? time
    startTime = start
    let milliseconds = ((time - start) * 1000).rounded()
    let touch = Touch(
      at: finger.position, phase: phase, finger: finger.number, time: milliseconds / 1000, observed: observed)
    return .touch(touch, on: finger.screen.scene)
  }
}

extension Scene {
  fileprivate func isInDraggableView(_ index: Int) -> Bool { nearest(from: index) { views[$0].isDraggable } != nil }
}
