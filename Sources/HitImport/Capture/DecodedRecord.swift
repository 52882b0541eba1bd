import HitCore

/// One record of a capture. Decoding one never throws, so whatever `JSONDecoder` throws is about syntax.
struct DecodedRecord: Decodable, Sendable {
  enum Content: Sendable {
    case session(Session, isNamed: Bool)
    case scene(SceneHeader, Scene, ViewDirectory)
    case touch(TouchDraft)
    case ignored
    case failure(Problem)
  }

  /// A touch whose references are yet to be looked up.
  struct TouchDraft: Sendable {
    var touch: Touch = Touch(at: Vector(.nan, .nan))
    var scene: String?
    /// The inner nil is "no view".
    var hit: Reference??
    var computed: Reference??
    var probe: (of: Reference, slot: Int)?
  }

  private(set) var content: Content = .ignored
  private(set) var unknown: Set<String> = []

  private static let sessionFields: JSONObject.Vocabulary = .init(
    "a session", [.type, .format, .name, .app, .build, .device, .os])
  private static let sceneFields: JSONObject.Vocabulary = .init("a scene", [.type, .name, .windows, .source, .file])
  private static let touchFields: JSONObject.Vocabulary = .init(
    "a touch", [.type, .x, .y, .scene, .phase, .finger, .time, .hit, .computed, .probe])
  private static let probeFields: JSONObject.Vocabulary = .init("a probe", [.of, .slot])
  private static let typeKey: JSONObject.Key = JSONObject.Key(stringValue: Field.type.rawValue)

  init(failure: Problem) { content = .failure(failure) }

  init(from decoder: any Decoder) {
    do throws(Problem) {
      let object = try JSONObject(from: decoder)
      switch try? object.text(Self.typeKey) {
      case "touch": content = .touch(try touch(from: object))
      case "scene": content = try scene(from: object)
      case "session": content = try session(from: object)
      case let other?:
        unknown = [
          "there is no record type \"\(other)\"" + Spelling.hint(for: other, in: ["session", "scene", "touch"])
        ]
      case nil: throw Problem("a record needs a \"type\": \"session\", \"scene\" or \"touch\"")
      }
    } catch {
      content = .failure(error)
    }
  }

  private mutating func session(from object: JSONObject) throws(Problem) -> Content {
    var (session, name) = (Session(name: ""), String?.none)
    try object.read(Self.sessionFields, unknown: &unknown) { field, key in
      switch field {
      case .name: name = try object.text(key)
      case .app: session.app = try object.text(key)
      case .build: session.build = try object.text(key)
      case .device: session.device = try object.text(key)
      case .os: session.os = try object.text(key)
      case .format:
        guard let format = try object.integer(key), format != CaptureRecord.formatVersion else { return }
        let advice = format > CaptureRecord.formatVersion ? "update hitreplay" : "correct it"
        throw Problem(
          "the capture has format \(format), and this hitreplay reads \(CaptureRecord.formatVersion); \(advice)")
      default: break
      }
    }
    session.name = name ?? ""
    return .session(session, isNamed: name != nil)
  }

  private mutating func scene(from object: JSONObject) throws(Problem) -> Content {
    var (header, decoder, isNamed, hasWindows) = (SceneHeader(name: ""), SceneDecoder(), false, false)
    try object.read(Self.sceneFields, unknown: &unknown) { field, key in
      switch field {
      case .name: if let name = try object.text(key) { (header.name, isNamed) = (name, true) }
      case .source: header.source = try object.choice(key) ?? .capture
      case .file: header.file = try object.text(key)
      case .windows:
        try object.forEachObject(key) { try decoder.add($0) }
        hasWindows = true
      default: break
      }
    }
    unknown.formUnion(decoder.unknown)
    guard isNamed, hasWindows else { throw Problem("a scene needs a \"name\" and \"windows\"") }
    let (scene, directory) = try decoder.finish()
    return .scene(header, scene, directory)
  }

  private mutating func touch(from object: JSONObject) throws(Problem) -> TouchDraft {
    var (draft, probe) = (TouchDraft(), JSONObject?.none)
    try object.read(Self.touchFields, unknown: &unknown) { field, key in
      switch field {
      case .x: draft.touch.point.x = try object.number(key) ?? .nan
      case .y: draft.touch.point.y = try object.number(key) ?? .nan
      case .scene: draft.scene = try object.text(key)
      case .phase: draft.touch.phase = try object.choice(key) ?? .began
      case .finger: draft.touch.finger = try object.integer(key) ?? 0
      case .time: draft.touch.time = try object.number(key)
      case .hit: draft.hit = .some(try object.value(key))
      case .computed: draft.computed = .some(try object.value(key))
      case .probe: probe = try object.object(key)
      default: break
      }
    }
    guard draft.touch.point.isFinite else { throw Problem("a touch needs the numbers \"x\" and \"y\"") }
    guard let probe else { return draft }
    var (control, slot): (Reference?, Int?)
    try probe.read(Self.probeFields, unknown: &unknown) { field, key in
      if field == .of { control = try probe.value(key) } else { slot = try probe.integer(key) }
    }
    guard let control, let slot else { throw Problem("a probe needs \"of\" and \"slot\"") }
    draft.probe = (control, slot)
    return draft
  }
}
