import Foundation
import HitCore

/// Reads files of every format into a sink: first those that hold scenes, then the tap logs that refer to them.
package struct InputReader {
  private let sink: any RecordSink
  private let jobs: Int
  private let warn: (Problem) -> Void
  private let progress: (_ bytes: Int) throws -> Void

  /// Whether any tap came with a hit of its own, against which a replay can be checked.
  package private(set) var sawStoredHit: Bool = false

  package private(set) var sawSceneOrTouch: Bool = false

  package init(
    into sink: any RecordSink, jobs: Int = 1, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void = { _ in }
  ) {
    (self.sink, self.jobs, self.warn, self.progress) = (sink, jobs, warn, progress)
  }

  package mutating func read(_ inputs: [InputFile], openDatabase: (InputFile) throws -> [RecordedScene]) throws {
    for input in inputs.filter({ $0.format != .tapLog }) + inputs.filter({ $0.format == .tapLog }) {
      do {
        try read(input, openDatabase: openDatabase)
      } catch let problem as Problem {
        throw problem.at(file: input.path)
      }
    }
  }

  private mutating func read(_ input: InputFile, openDatabase: (InputFile) throws -> [RecordedScene]) throws {
    let warn = { [warn] (problem: Problem) in warn(problem.at(file: input.path)) }
    let reading: Reading
    switch input.format {
    case .captureLines, .captureArray:
      let reader = CaptureReader(into: sink, defaultName: input.name, warn: warn)
      if input.format == .captureArray {
        try reader.readArray(input.contents())
      } else {
        try reader.readLines(from: input, jobs: jobs, progress: progress)
      }
      sawStoredHit = sawStoredHit || reader.sawStoredHit
      sawSceneOrTouch = sawSceneOrTouch || reader.sawScene
      return
    case .tapLog:
      var log = try TapLogImport(into: sink, name: input.name, warn: warn)
      try log.read(input.contents(limit: Limits.tapLogBytes), progress: progress)
      sawStoredHit = sawStoredHit || log.sawStoredHit
      sawSceneOrTouch = sawSceneOrTouch || log.rowCount > 0
      return try progress(input.size ?? 0)
    case .database, .lfsPointer:
      let scenes = try openDatabase(input)
      (sawStoredHit, sawSceneOrTouch) = (true, sawSceneOrTouch || !scenes.isEmpty)
      return try sink.merge(scenes) { try progress((input.size ?? 0) / scenes.count) }
    case .viewDump: reading = try ViewDumpReader.read(input.contents())
    case .interfaceBuilder: reading = try InterfaceBuilderReader.read(input.contents())
    case .appium: reading = try AppiumReader.read(input.contents())
    case .xcuiTest: reading = try XCUITestReader.read(input.contents())
    case .accessibilityJSON: reading = try AccessibilityJSONReader.read(input.contents())
    }
    for warning in reading.warnings { warn(warning) }
    sawSceneOrTouch = sawSceneOrTouch || !reading.parts.isEmpty
    try sink.begin(Session(name: input.name))
    for part in reading.parts {
      let name = part.suffix.map { "\(input.name)/\($0)" } ?? input.name
      _ = try sink.add(part.scene, header: SceneHeader(name: name, source: reading.source, file: input.path))
    }
    try progress(input.size ?? 0)
  }
}
