import HitChecks
import HitCore
import HitMatch

/// The recordings of an archive, each followed from build to build and through its renames.
package struct Lineage: Sendable {
  /// One recording over time.
  package struct Line: Sendable {
    /// Never empty, and the oldest first.
    package fileprivate(set) var entries: [Entry]
    /// The latest that it has had.
    package fileprivate(set) var name: RecordingName

    package var newest: Entry { entries[entries.count - 1] }
    package var hasEnded: Bool { newest.runs.contains(where: \.isLast) }
  }

  /// What one build has of a recording: a run for each launch.
  package struct Entry: Sendable {
    /// A position among the archive's builds.
    package let build: Int
    package var runs: [Archive.Run]

    func hasSameSessions(as other: Entry) -> Bool {
      runs.lazy.map(\.sessionNumber).elementsEqual(other.runs.lazy.map(\.sessionNumber))
    }
  }

  package private(set) var archive: Archive
  package private(set) var lines: [Line] = []
  /// The scenes of sessions that have no build, and of those by hand.
  package private(set) var scenesWithoutHistory: [RecordedScene]

  package init(_ archive: Archive, jobs: Int) throws {
    self.archive = archive
    scenesWithoutHistory = archive.scenesWithoutBuild
    var lineOfSession: [Int: Int] = [:]
    var lineOfName: [RecordingName: Int] = [:]
    var byHand: Set<Int> = []
    for (position, build) in archive.builds.enumerated() {
      for run in build.runs where !byHand.contains(run.sessionNumber) {
        if lineOfSession[run.sessionNumber] == nil {
          guard let name = archive.session(run.sessionNumber)?.recording else { continue }
          guard name.session != Session.nameByHand else {
            byHand.insert(run.sessionNumber)
            scenesWithoutHistory += archive.scenes(of: run, in: build)
            continue
          }
          if lineOfName[name] == nil {
            lineOfName[name] = lines.count
            lines.append(Line(entries: [Entry(build: position, runs: [])], name: name))
          }
          lineOfSession[run.sessionNumber] = lineOfName[name]
        }
        guard let line = lineOfSession[run.sessionNumber] else { continue }
        if lines[line].newest.build != position { lines[line].entries.append(Entry(build: position, runs: [])) }
        lines[line].entries[lines[line].entries.count - 1].runs.append(run)
      }
    }
    try joinRenamedLines(jobs: jobs)
  }

  /// The same lines, with each scene changed.
  package func map(_ change: (RecordedScene) -> RecordedScene) -> Lineage {
    var lineage = self
    lineage.archive = archive.map(change)
    return lineage
  }

  package func scenes(of entry: Entry) -> [RecordedScene] {
    entry.runs.flatMap { archive.scenes(of: $0, in: archive.builds[entry.build]) }
  }

  /// A recording that comes back in a later build was not renamed, so only one that never does can be.
  private mutating func joinRenamedLines(jobs: Int) throws {
    var joined: Set<Int> = []
    for (build, starters) in Dictionary(grouping: lines.indices, by: { lines[$0].entries[0].build }).sorted(by: {
      $0.key < $1.key
    }) {
      let stopped = lines.indices.filter { line in
        let last = lines[line].newest.build
        return !joined.contains(line) && last < build && (!lines[line].hasEnded || last == build - 1)
      }
      guard !stopped.isEmpty else { continue }
      let successors = try ScenePairing.successors(
        of: stopped.flatMap { scenes(of: lines[$0].newest) }, in: starters.flatMap { scenes(of: lines[$0].entries[0]) },
        jobs: jobs)
      let byName = Dictionary(starters.map { (lines[$0].name, $0) }) { first, _ in first }
      for old in stopped {
        guard let new = successors[lines[old].name].flatMap({ byName[$0] }) else { continue }
        lines[new].entries = lines[old].entries + lines[new].entries
        joined.insert(old)
      }
    }
    lines = lines.indices.filter { !joined.contains($0) }.map { lines[$0] }
  }

  // MARK: The newest of each recording

  /// Each recording's newest build, and all that has no history.
  package var newestScenes: [RecordedScene] {
    let current = currentLines
    let names = Set(current.map(\.name))
    let others = scenesWithoutHistory.filter { !names.contains($0.session.recording) }
    return (current.flatMap { scenes(of: $0.newest) } + others).sorted { $0.number < $1.number }
  }

  /// The scenes that a recording once had and its newest build has lost, as if that still had them.
  package var lostScenes: [RecordedScene] {
    currentLines.flatMap { line in
      var known = Set(scenes(of: line.newest).map(\.name))
      var lost: [RecordedScene] = []
      for (entry, later) in zip(line.entries, line.entries.dropFirst()).reversed()
      where !entry.hasSameSessions(as: later) {
        let scenes = scenes(of: entry)
        lost += scenes.filter { !known.contains($0.name) }
        known.formUnion(scenes.map(\.name))
      }
      return lost.renamed(as: scenes(of: line.newest))
    }
  }

  /// Those that have not ended, and that no later import with no build has taken the place of.
  var currentLines: [Line] {
    let unbuilt = Dictionary(
      scenesWithoutHistory.map { ($0.session.recording, $0.sessionNumber) }, uniquingKeysWith: max)
    return lines.filter { line in
      guard let session = unbuilt[line.name] else { return !line.hasEnded }
      return !line.hasEnded && line.entries.contains { $0.runs.contains { $0.sessionNumber > session } }
    }
  }
}

extension [RecordedScene] {
  /// These scenes, as part of the recording that `others` are of.
  func renamed(as others: [RecordedScene]) -> [RecordedScene] {
    guard let other = others.first?.session else { return self }
    return map { scene in
      var scene = scene
      scene.session.name = other.name
      scene.session.device = other.device
      scene.session.os = other.os
      scene.session.variant = other.variant
      return scene
    }
  }
}
