import Foundation
import HitChecks
import HitCore
import HitImport
import HitStore

/// The scenes of databases, files and folders, ready to be checked. Nothing that it reads is changed.
package struct Source {
  /// Numbered from 1.
  package private(set) var scenes: [RecordedScene]
  /// Empty for a database that was named by itself.
  package let files: [FileSummary]
  /// False if it is only files in which no tap says what it hit, so that a replay would be compared with itself.
  package let hasStoredHits: Bool
  /// Whether its scenes come from one file that was named by itself, and not found in a folder.
  package let isSingleFile: Bool
  package let hasTapLogs: Bool

  package init(paths: [String], implementation: Implementation, jobs: Int, warn: @escaping (Problem) -> Void) throws {
    let inputs = try paths.flatMap { try InputFile.all(at: $0, warn: warn) }
    try self.init(inputs: inputs, implementation: implementation, jobs: jobs, warn: warn)
  }

  /// Files go through an import into memory, so that they mean exactly what they would in a database. Sources that are
  /// to be compared share a `memo`.
  package init(
    inputs: [InputFile], implementation: Implementation, jobs: Int, memo: RecordMemo? = nil,
    warn: @escaping (Problem) -> Void
  ) throws {
    if inputs.count == 1, let only = inputs.first, only.format == .database {
      scenes = Self.numbered(try only.storedScenes())
      files = []
      hasStoredHits = true
    } else {
      let imported = try Import(implementation: implementation, jobs: jobs).scenes(in: inputs, memo: memo, warn: warn)
      scenes = Self.numbered(imported.scenes)
      files = imported.files
      hasStoredHits = files.contains(where: \.hasStoredHit)
    }
    let filesWithScenes = inputs.count { $0.format != .tapLog }
    hasTapLogs = filesWithScenes < inputs.count
    isSingleFile = filesWithScenes == 1 && !inputs.contains(where: \.isInFolder)
  }

  /// Without the views that the settings ignore.
  package func cleaned(by options: CheckOptions) -> Source {
    var source = self
    source.scenes = scenes.map(options.cleaned)
    return source
  }

  package var isRedacted: Bool { scenes.contains(where: \.session.isRedacted) }

  static func numbered(_ scenes: [RecordedScene]) -> [RecordedScene] {
    var scenes = scenes
    for index in scenes.indices { scenes[index].number = index + 1 }
    return scenes
  }
}

extension RecordMemo {
  package convenience init() { self.init(pack: { try $0.packed() }, unpack: { try Scene(packed: $0) }) }
}

extension InputFile {
  /// The scenes of a database. One that comes through a pipe goes by way of a file, since SQLite must seek.
  package func storedScenes() throws -> [RecordedScene] {
    if let seekablePath { return try Database(readingFile: seekablePath, shownAs: path).scenes() }
    let file = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-\(UUID().uuidString).db")
    defer { try? FileManager.default.removeItem(at: file) }
    try contents(limit: .max).write(to: file)
    // Apple's SQLite cannot go on reading a file that was deleted.
    return try Database(copyingFile: file.path, shownAs: path).scenes()
  }
}
