import Foundation
import HitCore

/// One record of a capture. Decoding one never throws, so whatever `JSONDecoder` throws is about syntax.
struct DecodedRecord: Decodable, Sendable {
  /// What the record turned out to be.
  enum Content: Sendable {
    // Boxed, so that the touches, which come by the million, take less room.
    indirect case session(Session, hasName: Bool)
    indirect case scene(DecodedScene)
    case touch(TouchDraft)
    case outcome(OutcomeDraft)
    /// Of a type that this version does not know.
    case ignored
    case failure(Problem)
  }

  private(set) var content: Content = .ignored
  /// A complaint for each field or type that this version does not know.
  private(set) var unknown: Set<String> = []

  private static let sessionFields = JSONObject.Vocabulary(
    "a session",
    [
      .type, .format, .name, .app, .build, .buildTime, .last, .failedTrials, .device, .os, .variant, .observes, .named,
      .redacted,
      .renamedFrom,
    ])
  private static let sceneFields = JSONObject.Vocabulary(
    "a scene", [.type, .name, .windows, .source, .file, .screenshot])
  private static let typeKey = JSONObject.Key(.type)

  init(_ content: Content) { self.content = content }

  init(from decoder: any Decoder) {
    do throws(Problem) {
      content = try content(of: JSONObject(from: decoder))
    } catch {
      content = .failure(error)
    }
  }

  private mutating func content(of object: JSONObject) throws(Problem) -> Content {
    guard let type = try? object.text(Self.typeKey) else {
      throw Problem("a record needs a \"type\": \"session\", \"scene\", \"touch\" or \"outcome\"")
    }
    switch type {
    case "touch": return .touch(try TouchDraft(object, unknown: &unknown))
    case "outcome": return .outcome(try OutcomeDraft(object, unknown: &unknown))
    case "scene": return try scene(from: object)
    case "session": return try session(from: object)
    default:
      let hint = Spelling.hint(for: type, in: ["session", "scene", "touch", "outcome"])
      unknown.insert("there is no record type \"\(type)\"" + hint)
      return .ignored
    }
  }

  private mutating func session(from object: JSONObject) throws(Problem) -> Content {
    var session = Session(name: "")
    var name: String?
    var observes: [String]?
    try object.read(Self.sessionFields, unknown: &unknown) { field, key in
      switch field {
      case .name: name = try object.text(key)
      case .app: session.app = try object.text(key)
      case .build: session.build = try object.text(key)
      case .buildTime: session.buildTime = try object.integer(key)
      case .last: session.isLast = try object.flag(key) ?? false
      case .failedTrials: session.failedTrials = try object.value(key) ?? [:]
      case .device: session.device = try object.text(key)
      case .os: session.os = try object.text(key)
      case .variant: session.variant = try object.text(key)
      case .named: session.isNamed = try object.flag(key) ?? true
      case .redacted: session.isRedacted = try object.flag(key) ?? false
      case .renamedFrom: session.renamedFrom = try object.text(key)
      case .observes: observes = try object.value(key)
      case .format: try Self.check(format: object.integer(key))
      default: break
      }
    }
    if let name { session.name = name }
    if let observes { session.observes = techniques(named: observes) }
    return .session(session, hasName: name != nil)
  }

  /// A newer recorder may see more than this version can use.
  private mutating func techniques(named names: [String]) -> Set<Technique> {
    for name in names where Technique(rawValue: name) == nil {
      let hint = Spelling.hint(for: name, in: Technique.allCases.map(\.rawValue))
      unknown.insert("\"observes\" has no entry \"\(name)\"" + hint)
    }
    return Set(names.compactMap(Technique.init))
  }

  private static func check(format: Int?) throws(Problem) {
    let latest = CaptureFormat.latest
    guard let format, !(1...latest).contains(format) else { return }
    let advice = format > latest ? "update hitreplay" : "correct it"
    throw Problem("the capture has format \(format), and this hitreplay reads 1 to \(latest); \(advice)")
  }

  private mutating func scene(from object: JSONObject) throws(Problem) -> Content {
    var name: String?
    var source: SceneSource?
    var file: String?
    var screenshot: String?
    var hasWindows = false
    var decoder = SceneDecoder()
    try object.read(Self.sceneFields, unknown: &unknown) { field, key in
      switch field {
      case .name: name = try object.text(key)
      case .source: source = try object.choice(key)
      case .file: file = try object.text(key)
      case .screenshot: screenshot = try object.text(key)
      case .windows:
        try object.forEachObject(key) { try decoder.add($0) }
        hasWindows = true
      default: break
      }
    }
    unknown.formUnion(decoder.unknown)
    guard let name, hasWindows else { throw Problem("a scene needs a \"name\" and \"windows\"") }
    let header = SceneHeader(name: name, source: source ?? .capture, file: file)
    let notes = DecodedScene.Notes(header: header, screenshot: screenshot, probes: decoder.probes)
    return .scene(try DecodedScene(decoder.finish(), notes: notes))
  }
}
