import Foundation
import HitCore
import HitDisk
import HitImport
import HitProject
import HitReport
import HitStore

extension Verb {
  static let `import` = Verb(
    name: "import", operands: "DB INPUT…",
    summary: "Add captures, tap logs or other databases to a database; all or nothing",
    examples: [
      ("import session.db screen.txt taps.csv", "Store a view dump and its taps"),
      ("import app.db captures/ --keep 200", "Add a build to a history, and drop old ones"),
      ("import all.db shard-1.db shard-2.db", "Merge the shards of a CI run"),
    ], options: [.build, .keep, .pruneRecordings, .replace, .only, .redact, .textOrJSON] + Option.basics
  ) { invocation in
    let arguments = invocation.arguments
    guard arguments.operands.count > 1, let database = arguments.operands.first, database != "-" else {
      throw arguments.misuse("name the database, and then what to import into it")
    }
    let options = try invocation.options()
    try refuseWhatIsNoDatabase(at: database)
    let inputs = try inputs(at: arguments.operands.dropFirst(), into: database)
    try invocation.checkOutput(at: arguments[.output], sparing: [database])
    var job = Import(implementation: options.implementation, jobs: options.jobs)
    job.replaces = arguments.has(.replace)
    job.dropsLabels = arguments.has(.redact)
    job.prunes = arguments.has(.pruneRecordings)
    job.build = arguments[.build]
    job.only = options.only
    guard job.build != "" else { throw arguments.misuse("--build needs a name; is its variable set?") }
    job.keeps = try arguments.integer(.keep, in: 1...1_000_000).map {
      ($0, try invocation.options(with: invocation.settings()))
    }

    var progress = ProgressLine(totalBytes: totalBytes(of: inputs))
    let result = try Interruption.whileImporting {
      defer { progress.clear() }
      return try job.run(inputs, into: database, warn: Console.warn) { bytes in
        try Interruption.check()
        progress.advance(by: bytes)
      }
    }

    for note in result.summary.notes { Console.complain("note", Problem(note.text)) }
    if result.summary.scenes > 0 || result.taps.total > 0 {
      for warning in options.implementation.rules.warnings(matched: result.matchedRules) { Console.warn(warning) }
    }
    try invocation.emit(invocation.wantsJSON ? result.counts.reportJSON() : Data(result.text(database: database).utf8))
    return .success
  }

  /// Forgetting to name the database is the commonest slip.
  private static func refuseWhatIsNoDatabase(at path: String) throws {
    guard let status = FileStatus(of: path) else { return }
    if status.isFolder { throw Problem("this is a folder; the database comes first, then the inputs", file: path) }
    guard status.size != nil else { return }
    // A rival's first import may remove the file, or be halfway through it. SQLite can tell, and waits its turn.
    guard let head = try? FileHandle(forReadingAtPath: path)?.read(upToCount: DatabaseMarks.headBytes),
      head != Data(count: DatabaseMarks.headBytes), !head.isEmpty, !DatabaseMarks.isDatabase(head: head)
    else { return }
    // This has a message of its own for a Git LFS pointer.
    _ = try InputFile.all(at: path)
    throw Problem("this is not a database; the database comes first, then the inputs", file: path)
  }

  /// Without the database itself, which may lie in one of the folders.
  private static func inputs(at paths: ArraySlice<String>, into database: String) throws -> [InputFile] {
    let inputs = try paths.flatMap { try InputFile.all(at: $0, warn: Console.warn) }
    guard !inputs.isEmpty else { throw Problem("there is nothing to import in \(paths.joined(separator: ", "))") }
    let databaseStatus = FileStatus(of: database)
    let others = inputs.filter { input in
      guard let path = input.seekablePath, let status = FileStatus(of: path) else { return true }
      return !status.isSameFile(as: databaseStatus)
    }
    guard !others.isEmpty else { throw Problem("a database cannot be imported into itself") }
    return others
  }

  /// Nil if one of them is a pipe.
  private static func totalBytes(of inputs: [InputFile]) -> Int? {
    let sizes = inputs.compactMap(\.size)
    return sizes.count == inputs.count ? sizes.reduce(0, +) : nil
  }
}

extension Import.Result {
  fileprivate var counts: [String: Int] {
    [
      "sessions": summary.sessions, "scenes": summary.scenes, "taps": taps.total, "observed": taps.observed,
      "reproduced": taps.reproduced, "unchanged": summary.unchanged,
    ]
  }

  fileprivate func text(database: String) -> String {
    var out = TerminalText(usesColor: false)
    let sessions = summary.sessions.counted("session")
    out.line("Added \(sessions), \(summary.scenes.counted("scene")) and \(taps.total.counted("tap")) to \(database).")
    if summary.unchanged > 0 {
      let build = builds.count == 1 ? "Build \(builds[0]) has" : "The builds have"
      out.line("\(build) \(summary.unchanged.counted("more session")), unchanged from another build.")
    }
    if !ended.isEmpty { out.line("Ended \(ended.count.counted("recording")): \(Invocation.list(ended.map(\.title))).") }
    if droppedBuilds + thinnedBuilds > 0 {
      let rest = thinnedBuilds > 0 ? ", and kept what is still needed of \(thinnedBuilds.grouped) more" : ""
      out.line("Dropped \(droppedBuilds.counted("build"))\(rest).")
    }
    guard taps.observed > 0 else { return out.text }
    var sentence = "The model reproduces \(taps.reproduced.grouped) of \(taps.observed.counted("observed hit"))"
    if taps.reproduced < taps.observed {
      sentence += "; `verify` shows the others, with the rules that would explain them"
    }
    out.line(sentence + ".")
    return out.text
  }
}

extension ImportSummary.Note {
  fileprivate var text: String {
    switch self {
    case .sessionWasThere(let session): "\(Self.title(of: session)) is already there; nothing added"
    case .tapLogWasThere(let name): "the taps of \"\(name)\" are already there; nothing added"
    case .addedBesideNamesake(let session):
      "\(Self.title(of: session)) is there with other content; added beside it (--replace takes its place)"
    case .replacedNamesake(let session): "replaced \(Self.title(of: session))"
    }
  }

  private static func title(of session: Session) -> String {
    guard let device = session.device else { return "session \"\(session.name)\"" }
    return "session \"\(session.name)\" on \(device)"
  }
}
