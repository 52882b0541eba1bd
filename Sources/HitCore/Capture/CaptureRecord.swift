import Foundation

/// One line of the capture format, for writing. Defaults are left out.
package enum CaptureRecord: Sendable {
  case session(Session)
  /// With sorted keys, so that what `export` prints stays the same to the byte.
  case scene(SceneHeader, Scene)
  /// As the recorder and a baseline write it.
  case sceneToRead(SceneRecord)
  /// A touch on the scene written last, which is needed to name its views. Its outcome is a record of its own.
  /// With `byName`, it holds no index.
  case touch(Touch, on: Scene, byName: Bool = false)
  /// What the session's latest real tap of this finger did. The scene is that tap's, even if others came after it.
  case outcome(Outcome, finger: Int = 0, on: Scene, byName: Bool = false)

  /// A scene with its probes in the short form, and then its other touches.
  package static func shortForm(of scene: Scene, header: SceneHeader, touches: [Touch], screenshot: String? = nil)
    -> [CaptureRecord]
  {
    var touches = touches
    let probes = ShortProbes(takingFrom: &touches, on: scene)
    return [.sceneToRead(SceneRecord(header, scene, probes: probes, screenshot: screenshot))]
      + touches.flatMap { records(of: $0, on: scene, byName: true) }
  }

  /// The touch, and then its outcome if it has one.
  package static func records(of touch: Touch, on scene: Scene, byName: Bool = false) -> [CaptureRecord] {
    let own = CaptureRecord.touch(touch, on: scene, byName: byName)
    guard let outcome = touch.outcome else { return [own] }
    return [own, .outcome(outcome, finger: touch.finger, on: scene, byName: byName)]
  }

  /// With its line break.
  package func line() throws -> Data { try json() + [UInt8(ascii: "\n")] }

  package func json(viewToALine: Bool = false) throws -> Data {
    switch self {
    case .scene(let header, let scene): try Self.object { try $0.encode(scene, header: header) }
    case .sceneToRead(let record): try record.json(viewToALine: viewToALine)
    case .session(let session): try Self.object { try $0.encode(session) }
    case .touch(let touch, let scene, let byName):
      try Self.object { try $0.encode(touch, naming: Self.references(in: scene, byName: byName)) }
    case .outcome(let outcome, let finger, let scene, let byName):
      try Self.object { try $0.encode(outcome, finger: finger, naming: Self.references(in: scene, byName: byName)) }
    }
  }

  private static func references(in scene: Scene, byName: Bool) -> (Int) -> Reference {
    { byName ? Reference(naming: $0, in: scene) : Reference(to: $0, in: scene) }
  }

  private static func object(_ addFields: @escaping (inout KeyedEncodingContainer<Field>) throws -> Void) throws -> Data
  {
    // One of its own, since an encoder makes the threads that share it take turns.
    try JSONEncoder.stable().encode(Object(addFields: addFields))
  }
}

/// An object whose fields a function gives.
private struct Object: Encodable {
  let addFields: (inout KeyedEncodingContainer<Field>) throws -> Void

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    try addFields(&fields)
  }
}

/// A view and all inside it.
private struct SubtreeRecord: Encodable {
  let index: Int
  let scene: Scene

  func encode(to encoder: any Encoder) throws {
    try ViewRecord(index: index, scene: scene, probes: nil).encode(to: encoder)
    var fields = encoder.container(keyedBy: Field.self)
    try fields.encode(scene.views[index].kind.name, forKey: .class)
    guard scene.hasChildren(index) else { return }
    try fields.encode(scene.children(of: index).map { SubtreeRecord(index: $0, scene: scene) }, forKey: .children)
  }
}

/// An action whose view is a reference.
private struct ActionRecord: Encodable {
  let by: Reference
  let kind: Outcome.Action.Kind
  let name: String?
}

extension KeyedEncodingContainer<Field> {
  fileprivate mutating func encode(_ session: Session) throws {
    try encode("session", forKey: .type)
    try encode(CaptureFormat.latest, forKey: .format)
    try encode(session.name, forKey: .name)
    try encodeIfPresent(session.app, forKey: .app)
    try encodeIfPresent(session.build, forKey: .build)
    try encodeIfPresent(session.buildTime, forKey: .buildTime)
    try encode(session.isLast, forKey: .last, unless: false)
    try encodeIfPresent(session.device, forKey: .device)
    try encodeIfPresent(session.os, forKey: .os)
    try encodeIfPresent(session.variant, forKey: .variant)
    try encode(session.isNamed, forKey: .named, unless: true)
    try encode(session.isRedacted, forKey: .redacted, unless: false)
    try encodeIfPresent(session.renamedFrom, forKey: .renamedFrom)
    try encode(session.failedTrials, forKey: .failedTrials, unless: [:])
    try encode(session.observes.inOrder, forKey: .observes, unless: [])
  }

  fileprivate mutating func encode(_ scene: Scene, header: SceneHeader) throws {
    try encode("scene", forKey: .type)
    try encode(header.name, forKey: .name)
    try encode(header.source, forKey: .source, unless: .capture)
    try encodeIfPresent(header.file, forKey: .file)
    try encode(scene.windows.map { SubtreeRecord(index: $0, scene: scene) }, forKey: .windows)
  }

  fileprivate mutating func encode(_ touch: Touch, naming reference: (Int) -> Reference) throws {
    try encode("touch", forKey: .type)
    try encode(touch.point.x, forKey: .x)
    try encode(touch.point.y, forKey: .y)
    try encode(touch.phase, forKey: .phase, unless: .began)
    try encode(touch.finger, forKey: .finger, unless: 0)
    try encodeIfPresent(touch.time, forKey: .time)
    try encode(touch.observed, naming: reference, forKey: .hit)
    try encode(touch.computed, naming: reference, forKey: .computed)
    guard let probe = touch.probe else { return }
    var probeFields = nestedContainer(keyedBy: Field.self, forKey: .probe)
    try probeFields.encode(reference(probe.control), forKey: .of)
    try probeFields.encode(probe.slot, forKey: .slot)
  }

  fileprivate mutating func encode(_ outcome: Outcome, finger: Int, naming reference: (Int) -> Reference) throws {
    let actions = outcome.actions.map {
      ActionRecord(by: reference($0.by), kind: $0.kind, name: $0.name)
    }
    try encode("outcome", forKey: .type)
    try encode(finger, forKey: .finger, unless: 0)
    try encode(actions, forKey: .actions)
    try encode(outcome.changed, forKey: .changed)
  }

  /// No answer is left out, and the answer "no view" is `null`.
  private mutating func encode(_ hit: Hit?, naming reference: (Int) -> Reference, forKey key: Field) throws {
    guard let hit else { return }
    guard let view = hit.view else { return try encodeNil(forKey: key) }
    try encode(reference(view), forKey: key)
  }
}
