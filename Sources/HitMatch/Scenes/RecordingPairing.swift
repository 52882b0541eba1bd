import HitCore

/// Which recording of a new build goes with each recording of the baseline.
///
/// Recordings pair by name. One that is missing may pair with one that has no baseline, if that has over half of its
/// scene names and differs only in the session, only in device and system, or only in the variant. That is a renamed test
/// or a new simulator. Of several candidates the most alike pairs, and a tie pairs none.
struct RecordingPairing {
  /// By the baseline's recording.
  private(set) var partners: [RecordingName: RecordingName]
  /// Those of `partners` that have another name now.
  private(set) var renames: [RecordingName: RecordingName] = [:]

  /// A recording that is missing, and one that it may have been renamed to.
  private struct Candidate {
    let old: RecordingName
    let new: RecordingName
    /// How many scene names only one of them has, and how much the scenes that both have differ.
    let unlikeness: (Int, Int)
  }

  /// `findsRenames` is false where only what was recorded again is to be compared.
  init(old: inout SceneCatalog, new: inout SceneCatalog, findsRenames: Bool, jobs: Int) throws {
    let oldEntries = old.entriesByRecording
    let newEntries = new.entriesByRecording
    partners = Set(newEntries.keys).successors(of: Set(oldEntries.keys))
    let missing = oldEntries.filter { partners[$0.key] == nil && !old.entries[$0.value[0]].isLoose }
    guard findsRenames, !missing.isEmpty else { return }

    // An earlier `update` may have added a recording before the one that it was renamed from was dropped.
    let titles = Dictionary(missing.keys.map { ($0.title, $0) }) { first, _ in first }
    for (name, entries) in oldEntries.sorted(by: { $0.key < $1.key }) {
      guard let earlier = old.session(ofEntry: entries[0]).renamedFrom.flatMap({ titles[$0] }) else { continue }
      renames[earlier] = partners[name]
    }

    let taken = Set(partners.values)
    let free = newEntries.filter { !taken.contains($0.key) && !new.entries[$0.value[0]].isLoose }
    let sought = missing.filter { renames[$0.key] == nil }
    let candidates = try Self.candidates(for: sought, in: &old, among: free, in: &new, jobs: jobs)
    let byOld = Dictionary(grouping: candidates, by: \.old).compactMapValues(Self.clearlyBest)
    let byNew = Dictionary(grouping: candidates, by: \.new).compactMapValues(Self.clearlyBest)
    for (name, best) in byOld where byNew[best.new]?.old == name { renames[name] = best.new }
    partners.merge(renames) { first, _ in first }
  }

  private static func clearlyBest(_ candidates: [Candidate]) -> Candidate? {
    guard let best = candidates.min(by: { $0.unlikeness < $1.unlikeness }) else { return nil }
    return candidates.count { $0.unlikeness == best.unlikeness } == 1 ? best : nil
  }

  private static func candidates(
    for missing: [RecordingName: [Int]], in old: inout SceneCatalog, among free: [RecordingName: [Int]],
    in new: inout SceneCatalog, jobs: Int
  ) throws -> [Candidate] {
    var offers: [SceneCatalog.Address: [Int]] = [:]
    for entry in free.values.joined() {
      for key in new.entries[entry].address.withEachPartLeftOut { offers[key, default: []].append(entry) }
    }
    var links: [(old: RecordingName, new: RecordingName, scenes: [(old: Int, new: Int)])] = []
    for (name, entries) in missing {
      let scenes = entries.flatMap { entry in
        old.entries[entry].address.withEachPartLeftOut.flatMap { offers[$0] ?? [] }.map { (old: entry, new: $0) }
      }
      let shared = Dictionary(grouping: scenes) { new.entries[$0.new].address.recording }
      links += shared.filter { $0.value.count * 2 > entries.count }.map { (name, $0.key, $0.value) }
    }

    // Only a choice needs a look at the scenes.
    let hasChoice = Set(links.map(\.old)).count < links.count || Set(links.map(\.new)).count < links.count
    if hasChoice {
      try old.sketch(Set(links.flatMap { $0.scenes.map(\.old) }), jobs: jobs)
      try new.sketch(Set(links.flatMap { $0.scenes.map(\.new) }), jobs: jobs)
    }
    return links.map { link in
      let unshared = missing[link.old, default: []].count + free[link.new, default: []].count - 2 * link.scenes.count
      let distances = link.scenes.map { old.sketch(ofEntry: $0.old).distance(to: new.sketch(ofEntry: $0.new)) }
      return Candidate(old: link.old, new: link.new, unlikeness: (unshared, distances.reduce(0, +)))
    }
  }
}

extension SceneCatalog {
  /// The positions of each recording's entries.
  fileprivate var entriesByRecording: [RecordingName: [Int]] {
    Dictionary(grouping: entries.indices) { entries[$0].address.recording }
  }

  /// The sketch of one of an entry's snapshots, which is the same in whatever order they come.
  fileprivate func sketch(ofEntry entry: Int) -> SceneSketch {
    entries[entry].series.joined().map { sketch(of: $0) }.min { $0.precedes($1) } ?? .blank
  }
}

extension SceneCatalog.Address {
  /// Without the session; without the device and the system; and without the variant. No name has a NUL, so the three
  /// are never taken for each other.
  fileprivate var withEachPartLeftOut: [SceneCatalog.Address] {
    var names = [recording, recording, recording]
    names[0].session = "\0"
    names[1].device = "\0"
    names[1].system = nil
    names[2].variant = "\0"
    return names.map { SceneCatalog.Address(name: name, recording: $0) }
  }
}
