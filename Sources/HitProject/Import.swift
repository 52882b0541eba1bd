import HitCore
import HitImport
import HitStore

/// Takes files into a database: the readers give records, the model adds its answer to each tap, and the store keeps
/// them.
///
///     let result = try Import(implementation: Implementation()).run(inputs, into: "baseline.db") { print($0) }
package struct Import {
  /// What came of it.
  package struct Result {
    package let summary: ImportSummary
    package let taps: TapCounts
    /// The positions, in their `RuleSet`, of the rules that matched a view.
    package let matchedRules: Set<Int>
  }

  /// Works out `computed` for taps that lack it.
  private let implementation: Implementation
  private let jobs: Int
  /// Other content under a known name takes the place of the old.
  private let replaces: Bool
  private let dropsLabels: Bool

  package init(implementation: Implementation, jobs: Int = 1, replaces: Bool = false, dropsLabels: Bool = false) {
    self.implementation = implementation
    self.jobs = jobs
    self.replaces = replaces
    self.dropsLabels = dropsLabels
  }

  /// All or nothing. `progress` is told of the bytes that were read, and may throw to stop the import.
  package func run(
    _ inputs: [InputFile], into database: String, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void = { _ in }
  ) throws -> Result {
    var taps = TapCounts()
    var matchedRules: Set<Int> = []
    let summary = try Database.importing(into: database, replacing: replaces) { importer in
      let sink = HitComputingSink(
        importer, implementation: implementation, dropsLabels: try dropsLabels || importer.isRedacted())
      guard try read(inputs, into: sink, warn: warn, progress: progress).contains(where: \.hasSceneOrTouch) else {
        throw Problem("there are no scenes or touches in what was given; nothing was stored")
      }
      taps = sink.taps
      matchedRules = sink.matchedRules
    }
    return Result(summary: summary, taps: taps, matchedRules: matchedRules)
  }

  /// Into memory.
  func scenes(
    in inputs: [InputFile], memo: RecordMemo?, warn: @escaping (Problem) -> Void
  ) throws -> (scenes: [RecordedScene], files: [FileSummary]) {
    let store = MemoryStore()
    let sink = HitComputingSink(store, implementation: implementation, dropsLabels: dropsLabels)
    let files = try read(inputs, into: sink, memo: memo, warn: warn, progress: { _ in })
    return (store.scenes(screenshots: sink.screenshots), files)
  }

  /// Returns what each file held.
  private func read(
    _ inputs: [InputFile], into sink: HitComputingSink, memo: RecordMemo? = nil, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void
  ) throws -> [FileSummary] {
    var reader = InputReader(into: sink, jobs: jobs, memo: memo, warn: warn, progress: progress)
    try reader.read(inputs) { try $0.storedScenes() }
    try sink.endPart()
    return reader.files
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
