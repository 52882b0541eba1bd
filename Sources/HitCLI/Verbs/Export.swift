import Foundation
import HitCore
import HitReport

extension Verb {
  static let export = Verb(
    name: "export", operands: "SOURCE…", summary: "Print everything in the capture format",
    examples: [("export baseline.db > baseline.jsonl", "Keep a baseline as text")],
    options: [.scenes, .only] + Option.basics
  ) { invocation in
    let options = try invocation.options()
    let source = try invocation.source(invocation.arguments.operands, options: options, taking: .all)
    let scenes = options.chosen(among: source.lineage?.archive.scenesOfEveryBuild ?? source.scenes)
    guard !scenes.isEmpty else { throw Problem("there are no scenes to export") }
    try invocation.output(to: invocation.arguments[.output]) { write in
      try Pipeline.run(
        jobs: options.jobs, over: Array(scenes.indices),
        transform: { position in
          let recorded = scenes[position]
          var lines = Data()
          if position == 0 || scenes[position - 1].sessionNumber != recorded.sessionNumber {
            lines += try CaptureRecord.session(recorded.session).line()
          }
          lines += try Self.lines(of: recorded)
          return lines.inertJSON
        }, consume: write)
    }
    return .success
  }

  /// The scene, and then its touches.
  private static func lines(of recorded: RecordedScene) throws -> Data {
    let scene = try recorded.load()
    var lines = try CaptureRecord.scene(recorded.header, scene).line()
    try recorded.touches(viewCount: scene.views.count) { touches in
      for touch in touches {
        for record in CaptureRecord.records(of: touch, on: scene) { lines += try record.line() }
      }
    }
    return lines
  }
}
