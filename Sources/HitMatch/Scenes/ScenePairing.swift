import HitCore

/// Which scene of a new build goes with each scene of the old one.
///
/// Scenes pair by session, device and name. What is left over on both sides pairs by name, one with one, so that a
/// renamed test is found again but a device that never ran is missed. Last, a scene with no probes may borrow.
package struct ScenePairing {
  /// One for each scene of the baseline, in its order.
  package private(set) var pairs: [ScenePair] = []
  /// The scenes of the new build that no scene of the baseline goes with; one of each name, session and device.
  package private(set) var scenesWithoutBaseline: [RecordedScene] = []
  /// Every snapshot of those.
  package private(set) var snapshotsWithoutBaseline: [RecordedScene] = []

  private(set) var old: SceneCatalog
  private(set) var new: SceneCatalog
  private let jobs: Int
  /// By the positions of the entries in their catalogs.
  private(set) var partners: [Int: Int] = [:]
  private var taken: Set<Int> = []
  private(set) var borrowers: Set<Int> = []
  /// By their positions in the new build.
  private(set) var pairedSnapshots: Set<Int> = []

  /// What two leftover entries must have in common, beside their name; the closest first.
  private enum Likeness: CaseIterable {
    case device, session, nothing
    /// A storyboard that was moved to another folder.
    case editorFile

    func key(ofEntry entry: Int, in catalog: SceneCatalog) -> SceneCatalog.Address {
      let address = catalog.entries[entry].address
      let source = catalog.scenes[catalog.entries[entry].series[0][0]].header.source
      let leavesOutFolders = self == .editorFile && !source.tells(.screensVisited)
      return SceneCatalog.Address(
        name: leavesOutFolders ? address.name.split(separator: "/").suffix(2).joined(separator: "/") : address.name,
        session: self == .session ? address.session : "", device: self == .device ? address.device : nil)
    }
  }

  /// Where more sessions than this could be the partner, only those at about the same place in the order are tried.
  static let mostTried: Int = 32
  /// How far a launch is searched on each side of a snapshot, which keeps a long series linear.
  private static let mostNeighbours: Int = 64

  /// `pairsSingleFiles`: each side was given as one file, so scenes that are named after it pair whatever it is called.
  package init(old: [RecordedScene], new: [RecordedScene], pairsSingleFiles: Bool, jobs: Int) throws {
    try Self.requireOneBuild(in: new)
    let ignoresFileNames = pairsSingleFiles && Self.isOneNamedFile(old) && Self.isOneNamedFile(new)
    self.old = SceneCatalog(old) { ignoresFileNames ? $0.nameWithinFile : $0.name }
    self.new = SceneCatalog(new) { ignoresFileNames ? $0.nameWithinFile : $0.name }
    self.jobs = jobs

    pairByAddress()
    for likeness in Likeness.allCases { try pairLeftovers(by: likeness) }
    try borrow()
    pairs = try alignSnapshots()
    let unpaired = self.new.entries.indices.filter { !taken.contains($0) }
    scenesWithoutBaseline = unpaired.map { new[self.new.entries[$0].series[0][0]] }
    snapshotsWithoutBaseline = unpaired.flatMap { self.new.entries[$0].series.joined() }.map { new[$0] }
  }

  /// Pairs every session's snapshots with one scene, such as a live window.
  package init(all old: [RecordedScene], with scene: RecordedScene, jobs: Int) throws {
    self.old = SceneCatalog(old, name: \.name)
    self.new = SceneCatalog([scene], name: \.name)
    self.jobs = jobs
    for entry in self.old.entries.indices { pair(entry, 0) }
    pairs = try alignSnapshots()
  }

  /// A capture that an earlier run left in the folder would answer for the build that is being judged.
  package static func requireOneBuild(in scenes: [RecordedScene]) throws(Problem) {
    var builds: [[String?]: String] = [:]
    for session in scenes.map(\.session) {
      guard let build = session.build else { continue }
      if let other = builds.updateValue(build, forKey: [session.name, session.device]), other != build {
        let device = session.device.map { " on \($0)" } ?? ""
        throw Problem(
          "the new side holds the session \"\(session.name)\"\(device) from two builds, \"\(other)\" and \"\(build)\"; "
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

  private mutating func pairByAddress() {
    let positions = Dictionary(uniqueKeysWithValues: zip(new.entries.map(\.address), new.entries.indices))
    for (position, entry) in old.entries.enumerated() {
      if let partner = positions[entry.address] { pair(position, partner) }
    }
  }

  private mutating func pairLeftovers(by likeness: Likeness) throws {
    let free = new.entries.indices.filter { !taken.contains($0) }
    let offers = Dictionary(grouping: free) { likeness.key(ofEntry: $0, in: new) }
    let seekers = Dictionary(grouping: oldLeftovers) { likeness.key(ofEntry: $0, in: old) }
    let groups = seekers.compactMap { key, seekers in offers[key].map { (seekers: seekers, offers: $0) } }
    let unclear = groups.filter { $0.seekers.count > 1 || $0.offers.count > 1 }
    try old.sketch(unclear.flatMap(\.seekers), jobs: jobs)
    try new.sketch(unclear.flatMap(\.offers), jobs: jobs)
    for group in groups { pairMostAlike(group.seekers, with: group.offers) }
  }

  /// One with one, the most alike first.
  private mutating func pairMostAlike(_ seekers: [Int], with offers: [Int]) {
    var seekers = seekers
    var offers = offers
    while !seekers.isEmpty, !offers.isEmpty {
      for link in links(from: seekers, to: offers) where partners[link.old] == nil && !taken.contains(link.new) {
        pair(link.old, link.new)
      }
      seekers.removeAll { partners[$0] != nil }
      offers.removeAll(where: taken.contains)
    }
  }

  private mutating func borrow() throws {
    let lenders = Dictionary(grouping: taken.sorted()) { new.entries[$0].address.name }
    var groups: [(seeker: Int, offers: [Int])] = []
    for seeker in oldLeftovers {
      let address = old.entries[seeker].address
      let offers = (lenders[address.name] ?? []).filter { lender in
        address.device == nil || [nil, address.device].contains(new.entries[lender].address.device)
      }
      guard !offers.isEmpty, try !hasProbes(seeker) else { continue }
      groups.append((seeker, Array(offers.prefix(Self.mostTried))))
    }
    try old.sketch(groups.map(\.seeker), jobs: jobs)
    try new.sketch(groups.flatMap(\.offers), jobs: jobs)
    for (seeker, offers) in groups {
      partners[seeker] = links(from: [seeker], to: offers).first?.new
      borrowers.insert(seeker)
    }
  }

  private func hasProbes(_ entry: Int) throws -> Bool {
    try old.entries[entry].series.joined().contains { try old.scenes[$0].hasTouch { $0.probe != nil } }
  }

  /// Pairs of entries that are worth trying, the most alike first.
  private func links(from seekers: [Int], to offers: [Int]) -> [(distance: Int, old: Int, new: Int)] {
    let offered = offers.map { new.sketches(of: new.entries[$0].series[0]) }
    let twins = Dictionary(zip(offered, offered.indices)) { first, _ in first }
    var links: [(distance: Int, old: Int, new: Int)] = []
    for (rank, seeker) in seekers.enumerated() {
      let sketches = old.sketches(of: old.entries[seeker].series[0])
      let window = Self.window(around: rank, of: seekers.count, among: offers.count)
      let tried = Array(window) + [twins[sketches]].compactMap { $0 }
      links += tried.map { (SnapshotAlignment(old: sketches, new: offered[$0]).distance, seeker, offers[$0]) }
    }
    return links.sorted(by: <)
  }

  /// The positions among `offers` that are tried for the seeker of this rank.
  static func window(around rank: Int, of seekers: Int, among offers: Int) -> Range<Int> {
    let start = max(min(rank * offers / seekers - mostTried / 2, offers - mostTried), 0)
    return start..<min(start + mostTried, offers)
  }

  // MARK: Pairing snapshots

  private mutating func alignSnapshots() throws -> [ScenePair] {
    let unclear = partners.filter { oldEntry, newEntry in
      new.entries[newEntry].series.joined().count > 1 || old.entries[oldEntry].series.contains { $0.count > 1 }
    }
    try old.sketch(unclear.keys, jobs: jobs)
    try new.sketch(unclear.values, jobs: jobs)

    var pairs = old.scenes.map { ScenePair(old: $0, new: nil) }
    for (oldEntry, newEntry) in partners {
      for launch in pairLaunches(old.entries[oldEntry].series, with: new.entries[newEntry].series) {
        for (oldScene, newScene, isFirm) in launch.snapshots {
          pairedSnapshots.insert(newScene)
          pairs[oldScene] = pair(oldScene, with: newScene, of: launch.new, isFirm ? .same : .missingSnapshot)
          pairs[oldScene].isBorrowed = borrowers.contains(oldEntry)
        }
      }
    }
    return pairs
  }

  /// The snapshots are known by their positions in their builds. `series` holds the new one.
  func pair(_ oldScene: Int, with newScene: Int, of series: SceneCatalog.Series, _ kind: ScenePair.Kind) -> ScenePair {
    var pair = ScenePair(old: old.scenes[oldScene], new: new.scenes[newScene])
    pair.kind = kind
    pair.launch = { [scenes = new.scenes] in
      let place = series.firstIndex(of: newScene) ?? 0
      let nearby = (place - Self.mostNeighbours..<place + Self.mostNeighbours).clamped(to: series.indices)
      return series[nearby].map { scenes[$0] }
    }
    return pair
  }
}

extension RecordedScene {
  /// A storyboard holds many scenes, each named after the file and then itself. Any other file holds one.
  fileprivate var nameWithinFile: String {
    header.source.tells(.screensVisited) ? "" : String(name.split(separator: "/").last ?? "")
  }
}
