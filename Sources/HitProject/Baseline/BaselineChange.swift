import HitCore

/// What an update does to each recording of a baseline.
package struct BaselineChange {
  /// A recording that is to be written.
  struct Revision: Sendable {
    let name: RecordingName
    let normal: BaselineRecording.Normal
    /// Its name in the baseline, which may lack its variant; nil if it is new.
    let predecessor: RecordingName?
  }

  private(set) var revisions: [Revision] = []
  package private(set) var unchanged: [RecordingName] = []
  /// Those of the baseline that were not recorded again, and stay.
  package private(set) var kept: [RecordingName] = []
  package let dropped: [RecordingName]
  /// Those that were recorded more often than the baseline has them, perhaps because an earlier run left a capture.
  package private(set) var multiplied: [(name: RecordingName, launchCount: Int)] = []
  /// Whether it takes the text out of a baseline that had some.
  let takesTextOut: Bool

  /// `redacts` takes the text out of everything, what is kept included.
  init(
    from baseline: [RecordedScene], to captures: [RecordedScene], dropping dropped: Set<RecordingName>, redacts: Bool,
    jobs: Int
  ) throws {
    let old = Dictionary(uniqueKeysWithValues: BaselineRecording.all(in: baseline).map { ($0.name, $0) })
    var new = BaselineRecording.all(in: redacts ? captures.map(\.withoutText) : captures)
    let successors = Set(new.map(\.name)).successors(of: Set(old.keys))
    var predecessors = Dictionary(uniqueKeysWithValues: successors.map { ($1, $0) })
    self.dropped = dropped.sorted()
    takesTextOut = redacts && baseline.contains { !$0.session.isRedacted }

    for (name, recording) in old.sorted(by: { $0.key < $1.key })
    where successors[name] == nil && !dropped.contains(name) {
      guard redacts, recording.scenes.contains(where: { !$0.session.isRedacted }) else {
        kept.append(name)
        continue
      }
      new.append(BaselineRecording(name: name, scenes: recording.scenes.map(\.withoutText)))
      predecessors[name] = name
    }
    unchanged = new.filter { old[$0.name].map($0.isKnownToEqual) == true }.map(\.name)
    new.removeAll { [same = Set(unchanged)] in same.contains($0.name) }
    try Pipeline.run(jobs: jobs, over: new) { [predecessors] recording in
      let predecessor = predecessors[recording.name]
      let revision = Revision(name: recording.name, normal: try recording.normal(), predecessor: predecessor)
      return (revision, try predecessor.flatMap { old[$0] }?.normal())
    } consume: { revision, earlier in
      if earlier?.text == revision.normal.text { return unchanged.append(revision.name) }
      revisions.append(revision)
      if revision.normal.launchCount > earlier?.launchCount ?? .max {
        multiplied.append((revision.name, revision.normal.launchCount))
      }
    }
  }

  package var added: [RecordingName] { revisions.filter { $0.predecessor == nil }.map(\.name) }
  package var changed: [RecordingName] { revisions.filter { $0.predecessor != nil }.map(\.name) }
  package var isEmpty: Bool { revisions.isEmpty && dropped.isEmpty }
}
