import HitChecks
import HitCore
import HitImport
import HitProject

extension Verb {
  static let diff = Verb(
    name: "diff", operands: "OLD NEW, or --base REVISION [PATH]",
    summary: "Find every target that lost hit area, without taps",
    examples: [
      ("diff --base origin/main .", "Did a control lose hit area on this branch?"),
      ("diff before.txt after.txt", "Compare two view dumps"),
    ], options: [.base] + Option.checks
  ) { invocation in
    let arguments = invocation.arguments
    let run = try CheckRun(invocation, settings: invocation.settings())
    if arguments.has(.base) {
      guard arguments.operands.count <= 1 else { throw arguments.misuse("with --base, name one file or folder") }
    } else {
      guard arguments.operands.count == 2 else { throw arguments.misuse("name the old side and the new") }
    }
    let path = arguments.operands.last ?? "."
    let sides = try DiffSides(invocation, newPath: path, options: run.options)
    return try run.conclude(
      sides.old.explaining(sides.old.source.diff(sides.new.source, options: run.options), with: sides.new), at: [path])
  }
}

/// What `diff` compares. Tap logs that lie in a folder are passed over.
private struct DiffSides {
  let old: ComparedFiles
  let new: ComparedFiles

  init(_ invocation: Invocation, newPath: String, options: CheckOptions) throws {
    func source(_ inputs: [InputFile], warn: @escaping (Problem) -> Void) throws -> Source {
      try invocation.source(of: inputs, options: options, needsTaps: false, warn: warn)
    }
    var said: Set<String> = []
    let revision = invocation.arguments[.base].map(GitRevision.init)
    let isOwn = try revision?.ownFiles(in: newPath) ?? { _ in true }
    new = try ComparedFiles(.new, at: newPath, includes: isOwn, warn: Console.warn) { inputs in
      try source(inputs) { warning in
        said.insert(warning.message)
        Console.warn(warning)
      }
    }
    if let revision {
      old = try revision.withCopy(of: newPath, beside: new.source) { copy, name in
        // What was doubtful about the old files is no news.
        try ComparedFiles(.old, at: copy, shownAs: name) { try source($0) { _ in } }
      }
    } else {
      old = try ComparedFiles(.old, at: invocation.arguments.operands[0], warn: Console.warn) { inputs in
        // The two sides of a storyboard mostly draw the same warning.
        let known = inputs.allSatisfy { $0.format == .interfaceBuilder } ? said : []
        return try source(inputs) { if !known.contains($0.message) { Console.warn($0) } }
      }
    }
  }
}
