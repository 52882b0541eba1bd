import HitCore

/// Reads files of every format into a sink: first those that hold scenes, then the tap logs that refer to them.
///
/// Small files are read ahead on all cores, each by one. A large file is read in its turn, in pieces that share the
/// cores. The sink gets the same either way.
package struct InputReader {
  /// A file that was read before its turn. One thread has it at a time.
  private struct ReadAhead: @unchecked Sendable {
    let records = RecordBuffer()
    private(set) var warnings: [Problem] = []
    let outcome: Result<FileSummary, any Error>

    private static let mostBytes: Int = 2 << 20

    /// Nil for a file that must wait.
    init?(_ input: InputFile) {
      guard let size = input.size, size <= Self.mostBytes, input.format != .tapLog, input.format != .database else {
        return nil
      }
      var warnings: [Problem] = []
      outcome = Result { [records] in
        try FileReader.read(input, into: records, jobs: 1, warn: { warnings.append($0) })
      }
      self.warnings = warnings
    }
  }

  private let sink: any RecordSink
  private let jobs: Int
  private let warn: (Problem) -> Void
  private let progress: (_ bytes: Int) throws -> Void

  /// What each file held, in the order of reading.
  package private(set) var files: [FileSummary] = []

  package init(
    into sink: any RecordSink, jobs: Int = 1, warn: @escaping (Problem) -> Void,
    progress: @escaping (_ bytes: Int) throws -> Void = { _ in }
  ) {
    self.sink = sink
    self.jobs = jobs
    self.warn = warn
    self.progress = progress
  }

  /// The readers do not know the store, so the caller says how a database is opened.
  package mutating func read(_ inputs: [InputFile], openDatabase: (InputFile) throws -> [RecordedScene]) throws {
    // A repository has many storyboards, and the same is true of each.
    var editorWarnings = Warnings()
    defer { editorWarnings.all.forEach(warn) }

    var waiting = (inputs.filter { $0.format != .tapLog } + inputs.filter { $0.format == .tapLog })[...]
    try Pipeline.run(jobs: jobs, next: { waiting.popFirst() }, transform: { ($0, ReadAhead($0)) }) { input, ahead in
      let warn = input.format == .interfaceBuilder ? { editorWarnings.add($0) } : warn
      do {
        files.append(
          try ahead.map { try handOn($0, of: input, warn: warn) }
            ?? FileReader.read(
              input, into: sink, jobs: jobs, warn: warn, progress: progress, openDatabase: openDatabase))
      } catch let problem as Problem {
        throw problem.at(file: input.path)
      }
    }
  }

  private func handOn(_ file: ReadAhead, of input: InputFile, warn: (Problem) -> Void) throws -> FileSummary {
    file.warnings.forEach(warn)
    let saw = try file.outcome.get()
    try file.records.handOn(to: sink)
    try progress(input.size ?? 0)
    return saw
  }
}
