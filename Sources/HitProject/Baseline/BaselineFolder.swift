import Foundation
import HitCore
import HitDisk
import HitImport

/// A baseline that is kept as text: a folder with one capture for each recording.
package struct BaselineFolder: BaselineStore {
  package private(set) var scenes: [RecordedScene] = []
  private let path: String
  private let escape: @Sendable (Data) -> Data
  private var files: [FileSummary] = []
  /// The files that a merge left in conflict, and that are to be replaced.
  private var conflicted: [String] = []

  /// - Parameters:
  ///   - replaceable: The recordings whose files may be in conflict, since they were made again.
  ///   - escape: Makes JSON safe for a terminal, in which a reviewer may read it.
  ///   - read: Reads some of the folder's files.
  package init(
    path: String, replaceable: Set<RecordingName>, escape: @escaping @Sendable (Data) -> Data,
    read: ([InputFile]) throws -> Source
  ) throws {
    self.path = path
    self.escape = escape
    guard let status = FileStatus(of: path) else { return }
    guard status.isFolder else {
      throw Problem("this is a file; a baseline is a folder, or a database whose name ends in .db", file: path)
    }
    // A file may be named without its recording's system and variant.
    let names = replaceable.flatMap { [$0, $0.withoutVariant, RecordingName(session: $0.session, device: $0.device)] }
    conflicted = Set(names.map(file)).sorted().filter { file in
      FileManager.default.contents(atPath: file).flatMap(Problem.init(mergeConflictIn:)) != nil
    }
    let source = try read(InputFile.all(inUnfinishedBaseline: path).filter { !conflicted.contains($0.path) })
    scenes = source.scenes
    files = source.files
  }

  /// Each file is replaced whole, and none is removed until all are written. Meanwhile a mark makes readers refuse the folder.
  package func apply(_ change: BaselineChange) throws -> [Problem] {
    var texts = Dictionary(uniqueKeysWithValues: change.revisions.map { (file(of: $0.name), $0.normal.text) })
    let outdated = Set(change.revisions.compactMap(\.predecessor) + change.dropped)
    let recorded = outdated.subtracting(change.dropped).union(change.unchanged)
    // A capture that was copied in gives way once it is recorded again, or it would stand beside its successor.
    let superseded = files.filter { file in
      let isOwn = file.path.hasSuffix(InputFile.baselineEnding)
      return texts[file.path] != nil || file.format.isCapture && file.holds(anyOf: isOwn ? outdated : recorded)
    }
    // Whatever else such a file holds gets a file of its own.
    let homeless = Set(superseded.flatMap(\.sessions).map(\.recording)).subtracting(outdated)
    for recording in BaselineRecording.all(in: scenes.filter { homeless.contains($0.session.recording) }) {
      texts[file(of: recording.name)] = try recording.normal().text
    }
    try write(texts, removing: (superseded.map(\.path) + conflicted).filter { texts[$0] == nil })

    let gone = Set(superseded.map(\.path))
    let known = outdated.union(recorded)
    return files.filter {
      !gone.contains($0.path) && $0.holds(anyOf: known)
        && !$0.path.hasSuffix(InputFile.baselineEnding)
    }.map {
      Problem("this is out of date, and was left since `update` did not write it; remove it", file: $0.path)
    }
  }

  private func file(of name: RecordingName) -> String { Folder.shownPath(of: name.fileName, in: path) }

  private func write(_ texts: [String: Data], removing obsolete: [String]) throws {
    if let file = texts.first(where: { $0.value.count > Limits.recordBytes })?.key {
      throw Problem(
        "this would take more than \(Limits.recordBytes >> 20) MB, the limit for a file of a baseline; "
          + "split the test, or give the baseline a name that ends in .db", file: file)
    }
    let mark = (path as NSString).appendingPathComponent(InputFile.markOfUnfinishedUpdate)
    if texts.count + obsolete.count > 1 { try WholeFile.write(Data(), to: mark) }
    for (file, text) in texts.sorted(by: { $0.key < $1.key }) {
      try WholeFile.write(escape(text), to: file, syncs: false)
    }

    // An update that was killed may have left drafts.
    let drafts = ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).filter {
      $0.hasPrefix(WholeFile.draftPrefix)
    }
    for file in obsolete + drafts.map({ path + "/" + $0 }) + [mark] where unlink(file) != 0 && errno != ENOENT {
      throw Problem.ofLastCall(writing: file)
    }
  }
}

extension FileSummary {
  fileprivate func holds(anyOf recordings: Set<RecordingName>) -> Bool {
    sessions.contains { recordings.contains($0.recording) }
  }
}
