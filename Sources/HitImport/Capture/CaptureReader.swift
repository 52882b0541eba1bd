import Foundation
import HitCore

/// Reads the capture format into a sink. Lines are decoded in parallel and handed over in order.
final class CaptureReader {
  private typealias Numbered = (line: Int, record: DecodedRecord)

  private let sink: any RecordSink
  private let defaultName: String
  private let warn: (Problem) -> Void
  private var complaints: Set<String> = []
  private var isInSession: Bool = false
  private var scenes: [String: (id: Int, directory: ViewDirectory)] = [:]
  private var latest: (id: Int, directory: ViewDirectory)?
  private var run: (scene: Int, touches: [Touch]) = (0, [])

  /// Whether any tap gave `hit` or `computed`.
  private(set) var sawStoredHit: Bool = false
  private(set) var sawScene: Bool = false

  private static let mostComplaints: Int = 20

  init(into sink: any RecordSink, defaultName: String, warn: @escaping (Problem) -> Void) {
    (self.sink, self.defaultName, self.warn) = (sink, defaultName, warn)
  }

  func readLines(from input: InputFile, jobs: Int, progress: (_ bytes: Int) throws -> Void) throws {
    var chunks = LineChunks(input)
    try Pipeline.run(jobs: jobs, next: { try chunks.next() }, transform: Self.decode) { decoded in
      try take(decoded.records)
      if let line = decoded.cutOffLine { warn(Problem("the last line is cut off, and was left out", line: line)) }
      try progress(decoded.bytes)
    }
  }

  func readArray(_ data: Data) throws {
    let text = try data.utf8Text()
    let (decoder, outline) = (JSONDecoder(), JSONOutline(text, depth: 1))
    guard let records = try? decoder.decode([DecodedRecord].self, from: text) else {
      throw outline.syntaxProblem(by: decoder)
    }
    guard records.count == outline.objects.count else {
      throw Problem("each item of a capture must be an object, {…}", line: 1)
    }
    try take(zip(outline.objects, records).map { ($0.line, $1) })
  }

  @Sendable private static func decode(_ chunk: LineChunks.Chunk) -> (records: [Numbered], cutOffLine: Int?, bytes: Int)
  {
    let decoder = JSONDecoder()
    var (records, cutOffLine) = ([Numbered](), Int?.none)
    chunk.forEachLine { number, line, isTerminated in
      guard !line.holdsTooManyViews else { return records.append((number, DecodedRecord(failure: .tooManyViews))) }
      do {
        records.append((number, try decoder.decode(DecodedRecord.self, from: line)))
      } catch {
        var problem = Problem(JSONOutline(line, depth: 0).syntaxProblem(by: decoder).message)
        if problem != .tooDeep {
          guard isTerminated || number == 1 else { return cutOffLine = number }
          problem.message =
            "not valid JSON; a capture has one whole record on each line, ended by LF or CRLF, with no NaN or Infinity"
        }
        records.append((number, DecodedRecord(failure: problem)))
      }
    }
    return (records, cutOffLine, chunk.bytes.count)
  }

  private func take(_ records: [Numbered]) throws {
    for (line, record) in records {
      for complaint in record.unknown.sorted() where complaints.count < Self.mostComplaints {
        if complaints.insert(complaint).inserted { warn(Problem(complaint, line: line)) }
      }
      switch record.content {
      case .touch(let draft): try take(draft, line: line)
      case .scene(let header, let scene, let directory):
        if !isInSession { try begin(Session(name: defaultName)) }
        try endRun()
        latest = (try sink.add(scene, header: header), directory)
        (scenes[header.name], sawScene) = (latest, true)
      case .session(var session, let isNamed):
        if !isNamed { session.name = defaultName }
        try begin(session)
      case .failure(let problem): throw problem.at(line: line)
      case .ignored: break
      }
    }
    try endRun()
  }

  private func begin(_ session: Session) throws {
    try endRun()
    try sink.begin(session)
    (isInSession, scenes, latest) = (true, [:], nil)
  }

  private func take(_ draft: DecodedRecord.TouchDraft, line: Int) throws {
    guard let (id, directory) = draft.scene == nil ? latest : draft.scene.flatMap({ scenes[$0] }) else {
      let hint = draft.scene.map { Spelling.hint(for: $0, in: scenes.keys.sorted()) } ?? ""
      let scene = draft.scene.map { "no scene called \"\($0)\"" } ?? "no scene"
      throw Problem("\(scene) comes before this touch in its session" + hint, line: line)
    }
    var touch = draft.touch
    do throws(Problem) {
      func answer(_ reference: Reference??, _ field: String) throws(Problem) -> Hit? {
        guard let reference else { return nil }
        guard let reference else { return .noView }
        return Hit(try directory.index(of: reference, in: field))
      }
      (touch.observed, touch.computed) = try (answer(draft.hit, "\"hit\""), answer(draft.computed, "\"computed\""))
      if let (control, slot) = draft.probe {
        touch.probe = Touch.Probe(control: try directory.index(of: control, in: "the probe's \"of\""), slot: slot)
      }
    } catch {
      throw error.at(line: line)
    }
    if touch.isTap, touch.stored != nil { sawStoredHit = true }
    if id != run.scene { try endRun() }
    run.scene = id
    run.touches.append(touch)
  }

  private func endRun() throws {
    guard !run.touches.isEmpty else { return }
    try sink.add(run.touches, toScene: run.scene)
    run.touches.removeAll(keepingCapacity: true)
  }
}

extension Data {
  /// Decoding millions of views only to refuse them would take a gigabyte. Every view has one frame or one centre.
  fileprivate var holdsTooManyViews: Bool {
    guard count > Limits.viewsInScene * #"{"frame":[0,0,0,0]}"#.utf8.count else { return false }
    return withUnsafeBytes { bytes in
      let lists = bytes.indices.lazy.filter { "[" ~= bytes[$0] }
      let views = lists.count { start in
        let key = bytes[..<start].reversed().lazy.prefix(16).filter { !$0.isSpace }
        return key.starts(with: #""frame":"#.utf8.reversed()) || key.starts(with: #""center":"#.utf8.reversed())
      }
      return views > Limits.viewsInScene
    }
  }
}
