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
      for (position, recorded) in scenes.enumerated() {
        let scene = try recorded.load()
        let startsSession = position == 0 || scenes[position - 1].sessionNumber != recorded.sessionNumber
        try write(lines((startsSession ? [.session(recorded.session)] : []) + [.scene(recorded.header, scene)]))
        try recorded.touches(viewCount: scene.views.count) { try write(lines($0.map { .touch($0, on: scene) })) }
      }
    }
    return .success
  }

  private static func lines(_ records: [CaptureRecord]) throws -> Data {
    try records.reduce(into: Data()) { $0 += try $1.line() }.inertJSON
  }
}
