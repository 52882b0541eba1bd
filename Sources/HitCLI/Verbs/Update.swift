import HitCore
import HitDisk
import HitImport
import HitProject

extension Verb {
  static let update = Verb(
    name: "update", operands: "[CAPTURES]", summary: "Make the captures the baseline, and say what changed",
    examples: [
      ("update", "After a change that is meant; on a terminal it asks about each regression"),
      ("update downloaded/", "From the captures of a CI run"),
      ("update --prune", "Also drop the recordings of deleted and renamed tests"),
      ("update --check", "Is the baseline behind?"),
    ],
    options: [.checkOnly, .only, .pruneSessions, .redact, .force, .accepted] + Option.basics
  ) { invocation in
    let arguments = invocation.arguments
    guard arguments.operands.count <= 1 else {
      throw arguments.misuse("name one folder of captures, or none; the baseline is the one in \(Settings.fileName)")
    }
    // It could be a file that this run is about to write.
    guard arguments[.output]?.hasSuffix(InputFile.baselineEnding) != true else {
      throw arguments.misuse("a file that ends in \(InputFile.baselineEnding) is for a baseline")
    }
    guard let settings = try invocation.settings() else { throw GateSides.noSettings }
    return try FileLock.holding(settings.baseline) {
      try invocation.holdingAcceptedFile {
        var update = try UpdateRun(invocation, settings: settings)
        return try update.run()
      }
    }
  }
}
