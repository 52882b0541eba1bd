import Foundation
import HitCore
import HitDisk
import HitImport
import HitStore

/// A baseline that is kept as a database.
package struct BaselineDatabase: BaselineStore {
  package private(set) var scenes: [RecordedScene] = []
  private let path: String

  /// Nil unless `path` names one. It reads a copy, since a writer waits for every reader of the file.
  package init?(path: String) throws {
    guard path.lowercased().hasSuffix(".db") else { return nil }
    self.path = path
    guard FileStatus(of: path) != nil else { return }
    // This has a message of its own for a Git LFS pointer.
    _ = try InputFile.all(at: path)
    let archive = try Database(copyingFile: path, shownAs: path).archive()
    scenes = archive.scenes

    var seen: Set<RecordingName> = []
    let recordings = archive.builds.flatMap {
      Set($0.runs.compactMap { archive.session($0.sessionNumber)?.recording }).sorted()
    }
    guard let recording = recordings.first(where: { !seen.insert($0).inserted }) else { return }
    throw Problem(
      "this has \(recording.title) under several builds, and `update` would keep only one; add a build with `hitreplay import`",
      file: path)
  }

  package func apply(_ change: BaselineChange) throws -> [Problem] {
    guard !change.isEmpty else { return [] }
    guard FileStatus(of: path) != nil else {
      try create(with: change)
      return []
    }
    let count = try write(change, to: path)
    guard count > 0 else { return [] }
    let touches = count.counted("touch", plural: "touches")
    return [
      Problem("dropped \(touches) that came from tap logs, as their scenes changed; import the taps again", file: path)
    ]
  }

  /// One import: it is whole whenever this is killed, and leaves the other recordings' rows alone. Returns how many touches
  /// from tap logs it dropped.
  @discardableResult
  private func write(_ change: BaselineChange, to file: String) throws -> Int {
    var droppedTouches = 0
    _ = try Database.importing(into: file) { importer in
      let sink = HitComputingSink(importer, implementation: Implementation(), dropsLabels: false)
      for revision in change.revisions { try sink.merge(revision.normal.scenes) {} }
      try sink.endPart()
      for revision in change.revisions {
        if let predecessor = revision.predecessor {
          droppedTouches += try importer.retire(predecessor, for: revision.name)
        }
      }
      for recording in change.dropped { try importer.retire(recording) }
      if change.takesTextOut { importer.compactsAfterwards = true }
    }
    return droppedTouches
  }

  /// By way of a draft, since a first import that is killed leaves an empty database, which is no baseline.
  private func create(with change: BaselineChange) throws {
    let file = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    // SQLite would play the journal of a database that was deleted back into this one.
    for ending in ["-journal", "-wal", "-shm"] { unlink(file + ending) }
    try WholeFile.make(at: file, shownAs: path) { draft in try write(change, to: draft) }
  }
}
