import HitChecks
import HitCore
import HitHistory
import HitImport
import HitStore

/// Takes files into a database: the readers give records, the model adds its answer to each tap, and the store keeps
/// them.
///
///     let result = try Import(implementation: Implementation()).run(inputs, into: "baseline.db") { print($0) }
package struct Import {
  /// What came of it.
  package struct Result {
    package var summary = ImportSummary()
    package var taps = TapCounts()
    /// The positions, in their `RuleSet`, of the rules that matched a view.
    package var matchedRules: Set<Int> = []
    /// The builds that it brought.
    package var builds: [String] = []
    package var ended: [RecordingName] = []
    /// How many builds it dropped, and how many older ones it kept a part of.
    package var droppedBuilds: Int = 0
    package var thinnedBuilds: Int = 0
  }

  /// What was read into memory.
  struct Scenes: Sendable {
    var scenes: [RecordedScene] = []
    var files: [FileSummary] = []
  }

  /// Other content of a recording takes the place of what the same build had.
  package var replaces: Bool = false
  package var dropsLabels: Bool = false
  /// In place of what the captures say.
  package var build: String?
  /// Whether to end the recordings that the imported build lacks.
  package var prunes: Bool = false
  /// How many builds to keep, and the options by which to tell what is still broken in the others.
  package var keeps: (count: Int, options: CheckOptions)?
  package var only = RecordingFilter()
  /// Works out `computed` for taps that lack it.
  private let implementation: Implementation
  private let jobs: Int

  package init(implementation: Implementation, jobs: Int = 1) {
    self.implementation = implementation
    self.jobs = jobs
  }

  /// All or nothing. `progress` is told of the bytes that were read, and may throw to stop the import.
  package func run(
    _ inputs: [InputFile], into database: String, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void = { _ in }
  ) throws -> Result {
    var result = Result()
    let summary = try Database.importing(into: database, replacing: replaces) { importer in
      importer.only = only
      let sink = HitComputingSink(
        importer, implementation: implementation, dropsLabels: try dropsLabels || importer.isRedacted())
      sink.build = build
      let files = try read(inputs, into: sink, warn: warn, progress: progress) { try $0.archive().scenesOfEveryBuild }
      guard files.contains(where: \.hasSceneOrTouch) else {
        throw Problem("there are no scenes or touches in what was given; nothing was stored")
      }
      guard only.isEmpty || prunes || importer.hasAnyRecording else { throw Problem("no recording matches --only") }
      result.taps = sink.taps
      result.matchedRules = sink.matchedRules
      let builds = files.flatMap(\.sessions).compactMap { build ?? $0.build }.withoutRepeats()
      result.builds = builds
      if prunes { result.ended = try endRecordings(absentFrom: builds, of: files, with: importer) }
      if let keeps {
        (result.droppedBuilds, result.thinnedBuilds) = try dropBuilds(
          keeping: keeps.count, by: keeps.options, with: importer)
      }
      try progress(0)
    }
    result.summary = summary
    return result
  }

  /// Into memory.
  func scenes(
    in inputs: [InputFile], warn: @escaping (Problem) -> Void,
    openDatabase: (InputFile) throws -> [RecordedScene]
  ) throws -> Scenes {
    let store = MemoryStore()
    let sink = HitComputingSink(store, implementation: implementation, dropsLabels: dropsLabels)
    let files = try read(inputs, into: sink, warn: warn, progress: { _ in }, openDatabase: openDatabase)
    return Scenes(scenes: store.scenes(screenshots: sink.screenshots), files: files)
  }

  /// Returns what each file held.
  private func read(
    _ inputs: [InputFile], into sink: HitComputingSink, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void, openDatabase: (InputFile) throws -> [RecordedScene]
  ) throws -> [FileSummary] {
    var reader = InputReader(into: sink, jobs: jobs, warn: warn, progress: progress)
    try reader.read(inputs, openDatabase: openDatabase)
    try sink.endPart()
    return reader.files
  }

  // MARK: Builds

  private func endRecordings(absentFrom builds: [String], of files: [FileSummary], with importer: Importer) throws
    -> [RecordingName]
  {
    if let file = files.first(where: \.isCutOff) {
      throw Problem(
        "this was cut off, so a test that it lacks may not have been deleted; nothing was stored", file: file.path)
    }
    let lineage = try Lineage(importer.archive(), jobs: jobs)
    guard let position = lineage.archive.builds.lastIndex(where: { builds.contains($0.name) }) else {
      throw Problem("--prune needs a build; name it with --build")
    }
    // A test that began and captured nothing is no deleted test.
    let begun = Set(files.flatMap(\.sessions).map(\.recording))
    let lines = lineage.lines.filter {
      !$0.hasEnded && $0.newest.build < position && only.includes($0.name) && !begun.contains($0.name)
    }
    for entry in lines.map(\.newest) {
      for run in entry.runs {
        try importer.markAsLast(session: run.sessionNumber, inBuild: lineage.archive.builds[entry.build].name)
      }
    }
    return lines.map(\.name)
  }

  private func dropBuilds(keeping count: Int, by options: CheckOptions, with importer: Importer) throws -> (
    dropped: Int, thinned: Int
  ) {
    let archive = try importer.archive()
    let older = archive.builds.dropLast(count)
    guard !older.isEmpty else { return (0, 0) }
    var runs = try History(Lineage(archive.map(options.cleaned), jobs: jobs), options: options).needlessRuns(
      keeping: count)
    // Of a session by hand, the newest stays.
    let byHand = archive.builds.flatMap { build in
      build.runs.filter { archive.session($0.sessionNumber)?.name == Session.nameByHand }.map {
        (session: $0.sessionNumber, build: build.name)
      }
    }
    let newest = Dictionary(byHand.map { (archive.session($0.session)?.recording, $0.build) }) { $1 }
    let names = Set(older.map(\.name))
    runs += byHand.filter { names.contains($0.build) && newest[archive.session($0.session)?.recording] != $0.build }

    for run in runs { try importer.deleteRun(ofSession: run.session, inBuild: run.build) }
    let counts = Dictionary(runs.map { ($0.build, 1) }, uniquingKeysWith: +)
    let dropped = older.count { counts[$0.name] == $0.runs.count }
    return (dropped, older.count - dropped)
  }
}

/// How many taps an import added, and how well the model explains them.
package struct TapCounts: Equatable, Sendable {
  package private(set) var total: Int = 0
  /// Those that came with the device's own answer.
  package private(set) var observed: Int = 0
  /// The observed ones for which the model gives the same view.
  package private(set) var reproduced: Int = 0

  mutating func count(_ tap: Touch) {
    total += 1
    guard let hit = tap.observed else { return }
    observed += 1
    if hit == tap.computed { reproduced += 1 }
  }

  mutating func add(_ other: TapCounts) {
    total += other.total
    observed += other.observed
    reproduced += other.reproduced
  }
}
