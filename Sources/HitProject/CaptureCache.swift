import Foundation
import HitCore
import HitImport

/// The small captures of a command's sources. Each is decoded when a scene of it is first needed, and once for all the files
/// that hold the same. Any thread may use it.
package final class CaptureCache: @unchecked Sendable {
  /// The content of one or more files.
  private final class Content: @unchecked Sendable {
    private let lock = NSLock()
    private let decode: (_ warn: @escaping (Problem) -> Void) throws -> Import.Scenes
    /// Guarded by `lock`.
    private var result: Result<(Import.Scenes, warnings: [Problem]), any Error>?

    init(of input: InputFile, implementation: Implementation) {
      decode = { try Import(implementation: implementation).scenes(in: [input], warn: $0) { _ in [] } }
    }

    func decoded() throws -> (Import.Scenes, warnings: [Problem]) {
      try lock.withLock {
        let result =
          result
          ?? Result {
            var warnings: [Problem] = []
            return (try decode { warnings.append($0) }, warnings)
          }
        self.result = result
        return try result.get()
      }
    }

    func scene(_ position: Int) throws -> RecordedScene {
      let scenes = try decoded().0.scenes
      guard scenes.indices.contains(position) else { throw Problem("a capture changed while it was being read") }
      return scenes[position]
    }
  }

  private let lock = NSLock()
  /// By `contentKey`. Guarded by `lock`.
  private var contents: [Int: Content] = [:]

  package init() {}

  /// The scenes of the inputs that have an outline, and the inputs that have none. A file with a scene that `isWanted` is decoded
  /// at once, so that whatever is wrong with it is said now.
  func read(
    _ inputs: [InputFile], implementation: Implementation, jobs: Int,
    isWanted: @escaping @Sendable (Session, SceneHeader) -> Bool,
    warn: (Problem) -> Void
  ) throws -> (read: Import.Scenes, rest: [InputFile]) {
    var read = Import.Scenes()
    var rest: [InputFile] = []
    var seen: Set<[Session: Int]> = []
    try Pipeline.run(jobs: jobs, over: inputs) {
      [self] input -> (InputFile, (CaptureOutline, Content, FileSummary, [Problem])?) in
      guard let outline = CaptureOutline(input) else { return (input, nil) }
      var summary = FileSummary(path: input.path, format: input.format)
      summary.sessions = [outline.session]
      summary.hasSceneOrTouch = true
      let own = Content(of: input, implementation: implementation)
      guard outline.headers.contains(where: { isWanted(outline.session, $0) }) else {
        summary.hasStoredHit = true
        return (input, (outline, own, summary, []))
      }
      let content = lock.withLock { contents[outline.contentKey] } ?? own
      let (scenes, warnings) = try content.decoded()
      // What draws a warning must draw it again, under the name of each file.
      if warnings.isEmpty { lock.withLock { contents[outline.contentKey] = content } }
      summary.hasStoredHit = scenes.files.contains(where: \.hasStoredHit)
      return (input, (outline, content, summary, warnings))
    } consume: { input, found in
      guard let (outline, content, summary, warnings) = found else { return rest.append(input) }
      warnings.forEach(warn)
      read.files.append(summary)
      // The same session again adds nothing, as in an import.
      guard seen.insert([outline.session: outline.contentKey]).inserted else { return }
      read.scenes += Self.scenes(of: outline, in: content, sessionNumber: seen.count)
    }
    return (read, rest)
  }

  private static func scenes(of outline: CaptureOutline, in content: Content, sessionNumber: Int) -> [RecordedScene] {
    outline.headers.enumerated().map { position, header in
      var scene = RecordedScene(
        session: outline.session, sessionNumber: sessionNumber, header: header,
        load: { try content.scene(position).load() },
        readTouches: { try content.scene(position).readTouches($0) })
      scene.screenshot = { try? content.scene(position).screenshot() }
      scene.contentKey = outline.contentKey &+ position
      return scene
    }
  }
}
