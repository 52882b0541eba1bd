import Foundation
import HitCore
import HitImport
import HitProject
import HitReport
import HitStore

extension Verb {
  static let `import`: Verb = Verb(
    name: "import", operands: "DB INPUT…",
    summary: "Add captures, tap logs or other databases to a database; all or nothing",
    examples: [
      ("import session.db screen.txt taps.csv", "Store a view dump and its taps"),
      ("import baseline.db captures/ --replace --redact", "Renew a baseline, without the text of labels"),
      ("import all.db shard-1.db shard-2.db", "Merge the shards of a CI run"),
    ], options: [.replace, .redact, .textOrJSON] + Option.basics
  ) { invocation in
    let arguments = invocation.arguments
    guard arguments.operands.count > 1, let database = arguments.operands.first, database != "-" else {
      throw arguments.misuse("name the database, and then what to import into it")
    }
    let options = try invocation.options()
    let inputs = try inputs(at: arguments.operands.dropFirst(), into: database)
    var progress = ProgressLine(
      totalBytes: inputs.reduce(0) { sum, input in sum.flatMap { sum in input.size.map { sum + $0 } } })
    let settings = ImportOptions(
      implementation: options.implementation, replaces: arguments.has(.replace), dropsLabels: arguments.has(.redact))

    let summary = try Interruption.whileImporting {
      defer { progress.clear() }
      return try Database.importing(into: database, options: settings) { importer in
        var reader = InputReader(into: importer, jobs: options.jobs, warn: Console.warn) { bytes in
          try Interruption.check()
          progress.advance(by: bytes)
        }
        try reader.read(inputs) { try $0.storedScenes() }
        guard reader.sawSceneOrTouch else {
          throw Problem("there are no scenes or touches in what was given; nothing was stored")
        }
      }
    }
    for note in summary.notes { Console.complain("note", Problem(note)) }
    if summary.scenes + summary.taps > 0 {
      for warning in options.implementation.rules.warnings(matched: summary.matchedRules) { Console.warn(warning) }
    }
    try invocation.emit(
      invocation.wantsJSON ? summary.counts.reportJSON() : Data(summary.text(database: database).utf8))
    return .success
  }

  private static func inputs(at paths: ArraySlice<String>, into database: String) throws -> [InputFile] {
    let existing = FileStatus(of: database)
    if existing?.isFolder == true {
      throw Problem("this is a folder; the database comes first, then the inputs", file: database)
    }
    if existing?.size ?? 0 > 0, let format = try InputFile.all(at: database).first?.format, format != .database {
      throw Problem("this is not a database; the database comes first, then the inputs", file: database)
    }
    let inputs = try paths.flatMap { try InputFile.all(at: $0) }
    let others = inputs.filter { $0.seekablePath.flatMap { FileStatus(of: $0) }?.isSameFile(as: existing) != true }
    guard !others.isEmpty else {
      throw Problem(
        inputs.isEmpty
          ? "there is nothing to import in \(paths.joined(separator: ", "))"
          : "a database cannot be imported into itself")
    }
    return others
  }
}

extension ImportSummary {
  fileprivate var counts: [String: Int] {
    ["sessions": sessions, "scenes": scenes, "taps": taps, "observed": observedTaps, "reproduced": reproducedTaps]
  }

  fileprivate func text(database: String) -> String {
    var out = TerminalText(usesColor: false)
    out.line(
      "Added \(sessions.counted("session")), \(scenes.counted("scene")) and \(taps.counted("tap")) to \(database).")
    if observedTaps > 0 {
      let advice =
        reproducedTaps < observedTaps ? "; `verify` shows the others, with the rules that would explain them" : ""
      out.line("The model reproduces \(reproducedTaps.grouped) of \(observedTaps.counted("observed hit"))\(advice).")
    }
    return out.text
  }
}
