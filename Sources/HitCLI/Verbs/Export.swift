import Foundation
import HitCore
import HitReport

extension Verb {
  static let export: Verb = Verb(
    name: "export", operands: "SOURCE…", summary: "Print everything in the capture format",
    examples: [("export baseline.db > baseline.jsonl", "Keep a baseline as text")], options: [.scenes] + Option.basics
  ) { invocation in
    let options = try invocation.options()
    let scenes = try invocation.source(invocation.arguments.operands, options: options).scenes.filter {
      options.includes(scene: $0.name)
    }
    guard !scenes.isEmpty else { throw Problem("there are no scenes to export") }
    try invocation.output(to: invocation.arguments[.output]) { write in
      try Pipeline.run(
        jobs: options.jobs, over: Array(scenes.indices),
        transform: { position in
          let startsSession = position == 0 || scenes[position - 1].sessionNumber != scenes[position].sessionNumber
          return try lines(of: scenes[position], startingSession: startsSession)
        }, consume: write)
    }
    return .success
  }

  private static func lines(of recorded: RecordedScene, startingSession: Bool) throws -> Data {
    let scene = try recorded.load()
    var lines = try startingSession ? CaptureRecord.session(recorded.session).line() : Data()
    lines += try CaptureRecord.scene(recorded.header, scene).line()
    try recorded.touches(viewCount: scene.views.count) { touches in
      for touch in touches { lines += try CaptureRecord.touch(touch, on: scene).line() }
    }
    return lines.inertJSON
  }
}
