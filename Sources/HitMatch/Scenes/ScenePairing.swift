import HitCore

/// Which scene of a new build goes with each scene of the baseline.
///
/// Scenes pair by name within a recording, so that no recording stands in for another. Those of files that name no
/// session, and dumps, trees and storyboards, pair by their names alone.
package struct ScenePairing {
  /// How freely scenes may pair.
  package struct Options: Sendable {
    /// Each side was given as one file, so scenes that are named after it pair whatever it is called.
    package var pairsSingleFiles: Bool = false
    /// Whether a recording that is missing may pair with one that looks like its new name.
    package var findsRenames: Bool = true
    /// Whether a scene with no probes, as of a session that was recorded by hand, may take any scene of its name.
    package var borrows: Bool = false
    /// Which scenes to pair, by name. The others still help to tell which recordings were renamed.
    package var includes: @Sendable (String) -> Bool = { _ in true }
    package var jobs: Int = 1

    package init() {}
  }

  /// One for each snapshot of the baseline, in its order; and then one for each further snapshot of those scenes.
  package private(set) var pairs: [ScenePair] = []
  /// The snapshots of the new build whose scenes the baseline does not have.
  package private(set) var snapshotsWithoutBaseline: [RecordedScene] = []
  /// The recordings that were paired under another name.
  package private(set) var renames: [(old: RecordingName, new: RecordingName)] = []

  private var old: SceneCatalog
  private var new: SceneCatalog
  private let jobs: Int
  /// By the positions of the entries in their catalogs.
  private var partners: [Int: Int] = [:]
  private var taken: Set<Int> = []
  /// The baseline's entries that paired within their recording.
  private var ofOneRecording: Set<Int> = []
  private var borrowers: Set<Int> = []

  /// What two loose entries must have in common, beside their name; the closest first.
  private enum Likeness: CaseIterable {
    case device, session, nothing
    /// A storyboard that was moved to another folder.
    case editorFile

    func key(ofEntry entry: Int, in catalog: SceneCatalog) -> [String?] {
      let address = catalog.entries[entry].address
      let source = catalog.scenes[catalog.entries[entry].series[0][0]].header.source
      switch self {
      case .device: return [address.name, address.recording.device]
      case .session: return [address.name, address.recording.session]
      case .editorFile where !source.tells(.screensVisited):
        return [address.name.split(separator: "/").suffix(2).joined(separator: "/")]
      case .nothing, .editorFile: return [address.name]
      }
    }
  }

  package init(old: [RecordedScene], new: [RecordedScene], options: Options) throws {
    try Self.requireOneBuild(in: new)
    let ignoresFileNames = options.pairsSingleFiles && Self.isOneNamedFile(old) && Self.isOneNamedFile(new)
    self.old = SceneCatalog(old) { ignoresFileNames ? $0.nameWithinFile : $0.nameWithoutNumber }
    self.new = SceneCatalog(new) { ignoresFileNames ? $0.nameWithinFile : $0.nameWithoutNumber }
    jobs = options.jobs

    try pairWithinRecordings(findsRenames: options.findsRenames)
    let handRecorded = options.borrows ? try Set(oldLeftovers.filter { try !hasProbes($0) }) : []
    for likeness in Likeness.allCases { try pairLoose(by: likeness, and: handRecorded) }
    try borrow(for: oldLeftovers.filter(handRecorded.contains))
    partners = partners.filter { options.includes(old[self.old.entries[$0.key].series[0][0]].name) }
    try pairSnapshots()
    pairs.removeAll { !options.includes($0.old.name) }
    snapshotsWithoutBaseline = self.new.entries.indices.filter { !taken.contains($0) }
      .flatMap { self.new.entries[$0].series.joined() }.map { new[$0] }
  }

  /// Pairs every session's snapshots with one scene, such as a live window.
  package init(all old: [RecordedScene], with scene: RecordedScene, jobs: Int) throws {
    self.old = SceneCatalog(old, name: \.name)
    self.new = SceneCatalog([scene], name: \.name)
    self.jobs = jobs
    for entry in self.old.entries.indices { pair(entry, 0) }
    try pairSnapshots()
  }

  /// For each recording of `old` that `new` has, the name that it has there, which may be another.
  package static func successors(of old: [RecordedScene], in new: [RecordedScene], jobs: Int) throws -> [RecordingName:
    RecordingName]
  {
    var catalogs = (old: SceneCatalog(old, name: \.name), new: SceneCatalog(new, name: \.name))
    return try RecordingPairing(old: &catalogs.old, new: &catalogs.new, findsRenames: true, jobs: jobs).partners
  }

  /// A capture that an earlier run left in the folder would answer for the build that is being judged.
  package static func requireOneBuild(in scenes: [RecordedScene]) throws(Problem) {
    var builds: [RecordingName: String] = [:]
    for session in scenes.map(\.session) {
      guard let build = session.build else { continue }
      if let other = builds.updateValue(build, forKey: session.recording), other != build {
        throw Problem(
          "the new side holds \(session.recording.title) from two builds, \"\(other)\" and \"\(build)\"; "
            + "remove the captures of the earlier one")
      }
    }
  }

  private static func isOneNamedFile(_ scenes: [RecordedScene]) -> Bool {
    scenes.allSatisfy { $0.header.file != nil && $0.header.file == scenes.first?.header.file }
  }

  // MARK: Pairing entries

  private var oldLeftovers: [Int] { old.entries.indices.filter { partners[$0] == nil } }

  private mutating func pair(_ oldEntry: Int, _ newEntry: Int) {
    partners[oldEntry] = newEntry
    taken.insert(newEntry)
  }

  private mutating func pairWithinRecordings(findsRenames: Bool) throws {
    let recordings = try RecordingPairing(old: &old, new: &new, findsRenames: findsRenames, jobs: jobs)
    renames = recordings.renames.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    for (position, entry) in old.entries.enumerated() {
      guard !entry.address.name.hasSuffix(RecordedScene.anyNumber),
        let recording = recordings.partners[entry.address.recording],
        let partner = new.positions[SceneCatalog.Address(name: entry.address.name, recording: recording)]
      else { continue }
      pair(position, partner)
      ofOneRecording.insert(position)
    }
  }

  /// Pairs what is left over by name, one with one, where either side is loose or the baseline's is among `others`.
  private mutating func pairLoose(by likeness: Likeness, and others: Set<Int>) throws {
    let free = new.entries.indices.filter { !taken.contains($0) }
    let offers = Dictionary(grouping: free) { likeness.key(ofEntry: $0, in: new) }
    var groups: [(seekers: [Int], offers: [Int])] = []
    for (key, seekers) in Dictionary(grouping: oldLeftovers, by: { likeness.key(ofEntry: $0, in: old) }) {
      guard let offers = offers[key] else { continue }
      groups.append((seekers.filter { old.entries[$0].isLoose || others.contains($0) }, offers))
      groups.append((seekers, offers.filter { new.entries[$0].isLoose }))
    }
    groups.removeAll { $0.seekers.isEmpty || $0.offers.isEmpty }
    let unclear = groups.filter { $0.seekers.count > 1 || $0.offers.count > 1 }
    try old.sketch(unclear.flatMap(\.seekers), jobs: jobs)
    try new.sketch(unclear.flatMap(\.offers), jobs: jobs)
    for group in groups {
      let links = mostAlike(
        group.seekers.filter { partners[$0] == nil }, with: group.offers.filter { !taken.contains($0) })
      for link in links { pair(link.old, link.new) }
    }
  }

  private mutating func borrow(for seekers: [Int]) throws {
    let lenders = Dictionary(grouping: taken.sorted()) { new.entries[$0].address.name }
    let groups = seekers.map { seeker in
      let address = old.entries[seeker].address
      let offers = (lenders[address.name] ?? []).filter { lender in
        address.recording.device == nil
          || [nil, address.recording.device].contains(new.entries[lender].address.recording.device)
      }
      return (seeker: seeker, offers: Array(offers.prefix(Assignment.mostTried)))
    }.filter { !$0.offers.isEmpty }
    try old.sketch(groups.map(\.seeker), jobs: jobs)
    try new.sketch(groups.flatMap(\.offers), jobs: jobs)
    for (seeker, offers) in groups {
      partners[seeker] = mostAlike([seeker], with: offers).first?.new
      borrowers.insert(seeker)
    }
  }

  private func mostAlike(_ oldEntries: [Int], with newEntries: [Int]) -> [(old: Int, new: Int)] {
    Assignment.mostAlike(
      oldEntries, with: newEntries,
      sketches: ({ old.sketches(of: old.entries[$0].series[0]) }, { new.sketches(of: new.entries[$0].series[0]) }))
  }

  private func hasProbes(_ entry: Int) throws -> Bool {
    try old.entries[entry].series.joined().contains { try old.scenes[$0].hasTouch { $0.probe != nil } }
  }

  // MARK: Pairing snapshots

  private mutating func pairSnapshots() throws {
    let unclear = partners.filter { oldEntry, newEntry in
      new.entries[newEntry].series.joined().count > 1 || old.entries[oldEntry].series.joined().count > 1
    }
    try old.sketch(unclear.keys, jobs: jobs)
    try new.sketch(unclear.values, jobs: jobs)

    pairs = old.scenes.map { ScenePair(old: $0, new: nil) }
    var extras: [ScenePair] = []
    for (oldEntry, newEntry) in partners.sorted(by: <) {
      let snapshots = SnapshotPairing(
        old: old.entries[oldEntry].series, in: old, new: new.entries[newEntry].series, in: new,
        mayLack: !ofOneRecording.contains(oldEntry))
      for scene in old.entries[oldEntry].series.joined() { pairs[scene].hasOtherStates = true }
      for link in snapshots.links where !link.isExtra || !borrowers.contains(oldEntry) {
        var pair = ScenePair(old: old.scenes[link.old], new: new.scenes[link.new])
        pair.kind = link.kind
        pair.isRepeat = link.isExtra && link.kind != .furtherSnapshot
        pair.isBorrowed = borrowers.contains(oldEntry)
        pair.isOfOneRecording = ofOneRecording.contains(oldEntry)
        if link.kind != .same { pair.launch = Self.neighbours(of: link.new, in: new.entries[newEntry], of: new.scenes) }
        if link.isExtra { extras.append(pair) } else { pairs[link.old] = pair }
      }
    }
    pairs += extras
  }

  private static func neighbours(of scene: Int, in entry: SceneCatalog.Entry, of scenes: [RecordedScene])
    -> @Sendable () -> [RecordedScene]
  {
    // Searching only so far keeps a long series linear.
    let reach = 64
    return { [launches = entry.series] in
      guard let series = launches.first(where: { $0.contains(scene) }), let place = series.firstIndex(of: scene) else {
        return []
      }
      return series[(place - reach..<place + reach).clamped(to: series.indices)].map { scenes[$0] }
    }
  }
}

extension RecordedScene {
  fileprivate static let anyNumber: String = ".\0"

  /// swift-snapshot-testing numbers a test's snapshots by their order, as `spec.1.txt`, and one more shifts the rest.
  fileprivate var nameWithoutNumber: String {
    guard header.file != nil, header.source.tells(.screensVisited), let dot = name.lastIndex(of: "."),
      Int(name[dot...].dropFirst()) != nil
    else { return name }
    return name[..<dot] + Self.anyNumber
  }

  /// A storyboard holds many scenes, each named after the file and then itself. Any other file holds one.
  fileprivate var nameWithinFile: String {
    header.source.tells(.screensVisited) ? "" : String(name.split(separator: "/").last ?? "")
  }
}
