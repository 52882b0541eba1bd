import Foundation
import HitChecks
import HitCore
import HitDisk
import HitImport
import HitProject

/// The two builds that `check` compares: those that the arguments name, or else those that the settings do.
struct GateSides {
  let baseline: ComparedFiles
  let new: ComparedFiles
  /// Where the new build's captures are.
  let paths: [String]

  private static let endingsOfRecordings: Set<String> = ["jsonl", "json", "db", "sqlite"]

  private static let noBaseline = Problem("there is no baseline yet; record the tests, and run `hitreplay update`")
  static let noSettings = Problem(
    "there is no \(Settings.fileName) here or above; run `hitreplay init` at the root of the repository")

  init(_ invocation: Invocation, settings: Settings?, options: CheckOptions) throws {
    let arguments = invocation.arguments
    let captures = try Self.captures(for: arguments, settings: settings)
    paths = captures.map { [$0.new] } ?? []
    func old() throws -> [InputFile] {
      try captures.map { try InputFile.all(at: $0.baseline, warn: Console.warn) } ?? []
    }
    let recorded = try captures.map { try InputFile.all(at: $0.new, warn: Console.warn) } ?? []
    func source(_ inputs: [InputFile], warn: @escaping (Problem) -> Void = Console.warn) throws -> Source {
      try invocation.source(of: inputs, options: options, warn: warn)
    }
    guard let revision = arguments[.base].map(GitRevision.init) else {
      // The two share what is the same in both, and a recorder's lines are quicker to decode than a baseline's list.
      new = ComparedFiles(try source(recorded))
      baseline = ComparedFiles(try source(old()))
      // With nothing to compare, every scene would be new, and a button that is gone would go unnoticed.
      if let captures, baseline.source.scenes.isEmpty { throw Self.noBaseline.at(file: captures.baseline) }
      return
    }

    if let captures, !recorded.isEmpty, try InputFile.all(at: captures.baseline).isEmpty {
      throw Self.noBaseline.at(file: captures.baseline)
    }
    let root = settings?.folder ?? "."
    let own = captures.map { [$0.baseline, $0.new] } ?? []
    func mayHoldViews(_ relative: String) -> Bool {
      guard !Self.endingsOfRecordings.contains((relative as NSString).pathExtension) else { return false }
      let path = Settings.path(relative, besideFile: settings?.file ?? Settings.fileName)
      return !own.contains { path.hasPrefix($0.hasSuffix("/") ? $0 : $0 + "/") }
    }
    let isOwn = try revision.ownFiles(in: root)
    new = try ComparedFiles(.new, at: root, includes: { mayHoldViews($0) && isOwn($0) }) {
      try source(recorded + $0.filter(Self.isEditorFileOrDump))
    }
    baseline = try revision.withCopy(of: root, beside: new.source, includes: mayHoldViews) { copy, name in
      // What was doubtful about the old files is no news.
      try ComparedFiles(.old, at: copy, shownAs: name, includes: mayHoldViews) {
        try source(old() + $0.filter(Self.isEditorFileOrDump)) { _ in }
      }
    }
  }

  private static func isEditorFileOrDump(_ input: InputFile) -> Bool {
    guard input.format == .interfaceBuilder else { return input.format == .viewDump }
    return EditorFiles.endings.contains((input.path as NSString).pathExtension)
  }

  func check(options: CheckOptions) throws -> CheckResult {
    try baseline.explaining(baseline.source.check(new.source, options: options), with: new)
  }

  /// Nil where there are only the repository's files to check.
  private static func captures(for arguments: Arguments, settings: Settings?) throws -> (baseline: String, new: String)?
  {
    if arguments.operands.count == 2 { return (arguments.operands[0], arguments.operands[1]) }
    guard arguments.operands.isEmpty else { throw arguments.misuse("name the baseline and the new build, or neither") }
    guard let settings else {
      guard arguments.has(.base) else { throw noSettings }
      return nil
    }
    guard FileStatus(of: settings.baseline) != nil else {
      if arguments.has(.base), FileStatus(of: settings.captures) == nil { return nil }
      throw noBaseline.at(file: settings.baseline)
    }
    try settings.requireCaptures()
    return (settings.baseline, settings.captures)
  }
}

extension Settings {
  func requireCaptures() throws(Problem) {
    let isEmptyFolder = (try? FileManager.default.contentsOfDirectory(atPath: captures))?.allSatisfy {
      $0.hasPrefix(".")
    }
    guard FileStatus(of: captures) == nil || isEmptyFolder == true else { return }
    throw Problem(
      "there are no captures; run the tests under `hitreplay record`",
      file: captures)
  }
}
