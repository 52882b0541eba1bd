import Foundation
import HitChecks
import HitCore
import HitHistory
import HitImport
import HitStore

/// The scenes of databases, files and folders, ready to be checked. Nothing that it reads is changed.
package struct Source {
  /// Of a database, each recording's newest build. Numbered from 1, as among `storedScenes`.
  package let scenes: [RecordedScene]
  /// Nil unless it is one database.
  package let lineage: Lineage?
  package let files: [FileSummary]
  /// Whether its scenes come from one file that was named by itself, and not found in a folder.
  package let isSingleFile: Bool

  /// Which builds of a database are taken, where it is one of several inputs.
  package enum Builds {
    case newest, all
  }

  package init(paths: [String], options: CheckOptions, warn: @escaping (Problem) -> Void) throws {
    try self.init(inputs: paths.flatMap { try InputFile.all(at: $0, warn: warn) }, options: options, warn: warn)
  }

  /// Files go through an import into memory, so that they mean exactly what they would in a database. The views that the
  /// settings ignore are taken out. Sources that are to be compared share a `cache`.
  package init(
    inputs: [InputFile], options: CheckOptions, taking builds: Builds = .newest, cache: CaptureCache = CaptureCache(),
    warn: @escaping (Problem) -> Void
  ) throws {
    if inputs.count == 1, let only = inputs.first, only.format == .database {
      let lineage = try Lineage(only.archive().map(options.cleaned), jobs: options.jobs)
      scenes = lineage.newestScenes
      self.lineage = lineage
      files = [FileSummary(path: only.path, format: .database)]
    } else {
      // A tap log may be for a scene of any file.
      let hasTapLog = inputs.contains { $0.format == .tapLog }
      let (small, rest) = try cache.read(
        hasTapLog ? [] : inputs, implementation: options.implementation, jobs: options.jobs,
        isWanted: { options.includes(scene: $1.name) && options.only.includes($0.recording) }, warn: warn)
      let others = try Import(implementation: options.implementation, jobs: options.jobs).scenes(
        in: hasTapLog ? inputs : rest, warn: warn
      ) {
        builds == .all
          ? try $0.archive().scenesOfEveryBuild : try Lineage($0.archive(), jobs: options.jobs).newestScenes
      }
      var all = small.scenes + others.scenes
      for index in small.scenes.count..<all.count { all[index].sessionNumber += small.files.count }
      scenes = Archive(scenes: all.map(options.cleaned), builds: []).scenes
      lineage = nil
      files = small.files + others.files
    }
    isSingleFile = inputs.count { $0.format != .tapLog } == 1 && !inputs.contains(where: \.isInFolder)
  }

  /// Of a database, those of every build, with each session once.
  package var storedScenes: [RecordedScene] { lineage?.archive.scenes ?? scenes }

  /// False if it is only files in which no tap says what it hit, so that a replay would be compared with itself.
  package var hasStoredHits: Bool { lineage != nil || files.contains(where: \.hasStoredHit) }

  package var isRedacted: Bool { scenes.contains(where: \.session.isRedacted) }
}

extension InputFile {
  /// What a database holds, or the one build that was named.
  func archive() throws -> Archive {
    let archive = try database().archive()
    do throws(Problem) {
      return try build.map(archive.only) ?? archive
    } catch {
      throw error.at(file: path)
    }
  }

  /// One that comes through a pipe goes by way of a file, since SQLite must seek.
  private func database() throws -> Database {
    if let seekablePath { return try Database(readingFile: seekablePath, shownAs: path) }
    let file = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-\(UUID().uuidString).db")
    defer { try? FileManager.default.removeItem(at: file) }
    try contents(limit: .max).write(to: file)
    // Apple's SQLite cannot go on reading a file that was deleted.
    return try Database(copyingFile: file.path, shownAs: path)
  }
}
