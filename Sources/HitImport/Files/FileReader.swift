import HitCore

/// What a file held.
package struct FileSummary: Sendable {
  package let path: String
  package let format: InputFormat
  /// Every session that it began, even one with no scene.
  package var sessions: [Session] = []
  /// Whether its last line stops short, as when the app was killed while it wrote.
  package var isCutOff: Bool = false
  /// Whether a tap came with a hit of its own, against which a replay can be checked.
  package var hasStoredHit: Bool = false
  package var hasSceneOrTouch: Bool = false

  package init(path: String, format: InputFormat) {
    self.path = path
    self.format = format
  }
}

/// Reads one file into a sink, with the reader for its format.
struct FileReader {
  let sink: any RecordSink
  let jobs: Int
  let warn: (Problem) -> Void
  let progress: (_ bytes: Int) throws -> Void
  private var saw: FileSummary

  /// `openDatabase` gives the scenes of a database, which the readers know nothing of.
  static func read(
    _ input: InputFile, into sink: any RecordSink, jobs: Int, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void = { _ in },
    openDatabase: (InputFile) throws -> [RecordedScene] = { _ in [] }
  ) throws -> FileSummary {
    let summary = FileSummary(path: input.path, format: input.format)
    var reader = FileReader(sink: sink, jobs: jobs, warn: warn, progress: progress, saw: summary)
    try reader.read(input, openDatabase: openDatabase)
    return reader.saw
  }

  private mutating func read(_ input: InputFile, openDatabase: (InputFile) throws -> [RecordedScene]) throws {
    if let warning = input.warning { warn(warning.at(file: input.path)) }
    switch input.format {
    case .captureLines, .captureArray: try readCapture(input)
    case .tapLog: try readTapLog(input)
    case .database, .lfsPointer: try merge(openDatabase(input), from: input)
    case .viewDump: try add(ViewDumpReader.read(input.contents()), from: input)
    case .interfaceBuilder: try add(InterfaceBuilderReader.read(input.contents()), from: input)
    case .appium: try add(AppiumReader.read(input.contents()), from: input)
    case .xcuiTest: try add(XCUITestReader.read(input.contents()), from: input)
    case .earlGrey: try add(EarlGreyReader.read(input.contents()), from: input)
    case .detox: try add(DetoxReader.read(input.contents()), from: input)
    case .sentry: try add(SentryReader.read(input.contents()), from: input)
    case .maestro: try add(MaestroReader.read(input.contents()), from: input)
    case .webDriverAgent: try add(WebDriverAgentReader.read(input.contents()), from: input)
    case .accessibilityJSON: try add(AccessibilityJSONReader.read(input.contents()), from: input)
    }
  }

  private mutating func readCapture(_ input: InputFile) throws {
    // A mistyped field of a baseline would change what passes, and the next `update` would drop it.
    var mistake: Problem?
    let reader = CaptureReader(
      into: sink, defaultName: input.name, location: input.seekablePath,
      warn: input.isOfBaseline ? { mistake = mistake ?? $0 } : warner(for: input))
    do {
      if input.format == .captureArray {
        try reader.readArray(input.contents())
      } else {
        try reader.readLines(from: input, jobs: jobs, progress: progress)
      }
      if let mistake { throw mistake }
      if input.isOfBaseline, !reader.sawScene { throw Problem("there is no scene in this file of a baseline") }
    } catch var problem as Problem where input.isOfBaseline {
      problem.message +=
        problem.message == Problem.mergeConflict.message
        ? ". Record its test again, and run `hitreplay update --force`"
        : ". Correct it, or restore the file from git"
      throw problem
    }
    saw.hasStoredHit = reader.sawStoredHit
    saw.hasSceneOrTouch = reader.sawScene
    saw.sessions = reader.sessions
    saw.isCutOff = reader.isCutOff
  }

  private mutating func readTapLog(_ input: InputFile) throws {
    var log = try TapLogImport(into: sink, name: input.name, warn: warner(for: input))
    try log.read(input.contents(limit: Limits.tapLogBytes), progress: progress)
    if log.sawStoredHit { saw.hasStoredHit = true }
    if log.rowCount > 0 { saw.hasSceneOrTouch = true }
    try progress(input.size ?? 0)
  }

  private mutating func merge(_ scenes: [RecordedScene], from database: InputFile) throws {
    saw.hasStoredHit = true
    saw.sessions = Array(Set(scenes.map(\.session)))
    if !scenes.isEmpty { saw.hasSceneOrTouch = true }
    let bytesPerScene = (database.size ?? 0) / max(scenes.count, 1)
    try sink.merge(scenes) { try progress(bytesPerScene) }
  }

  /// Another tool's file becomes a session of its own.
  private mutating func add(_ reading: Reading, from input: InputFile) throws {
    reading.warnings.forEach(warner(for: input))
    if !reading.parts.isEmpty { saw.hasSceneOrTouch = true }
    let session = Session(namedAfterFile: input.name)
    saw.sessions = [session]
    try sink.begin(session)
    for part in reading.parts {
      let name = part.suffix.map { "\(input.name)/\($0)" } ?? input.name
      let id = try sink.add(part.scene, header: SceneHeader(name: name, source: reading.source, file: input.path))
      if reading.parts.count == 1, input.format != .interfaceBuilder { addScreenshot(beside: input, toScene: id) }
    }
    try progress(input.size ?? 0)
  }

  private func addScreenshot(beside input: InputFile, toScene id: Int) {
    do throws(Problem) {
      guard let screenshot = try ScreenshotFinder(location: input.seekablePath).namesake() else { return }
      sink.add(screenshot, toScene: id)
    } catch {
      warn(error.at(file: input.path))
    }
  }

  /// Passes warnings on with the name of their file.
  private func warner(for input: InputFile) -> (Problem) -> Void {
    { [warn] problem in warn(problem.at(file: input.path)) }
  }
}
