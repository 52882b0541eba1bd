import HitCore

/// Pairs the snapshots that two builds have of one scene in one recording.
///
/// Snapshots that a test captured pair by likeness, in any order. Real touches make an order matter, so where there are
/// any, launches pair with launches and their snapshots are aligned. Every launch of the new build is compared, since the
/// better of two runs must not hide the worse.
struct SnapshotPairing {
  /// Two snapshots, by their positions in their builds.
  struct Link {
    let old: Int
    let new: Int
    var kind: ScenePair.Kind = .same
    /// Whether the old snapshot has a link already.
    var isExtra: Bool = false
  }

  /// An old snapshot that has none is missing from the new build.
  private(set) var links: [Link] = []
  private let old: SceneCatalog
  private let new: SceneCatalog

  /// `mayLack`: the two are different sessions, so a snapshot that has no partner is compared with the most alike.
  init(
    old oldLaunches: [SceneCatalog.Series], in old: SceneCatalog, new newLaunches: [SceneCatalog.Series],
    in new: SceneCatalog,
    mayLack: Bool
  ) {
    self.old = old
    self.new = new
    let oldScenes = Array(oldLaunches.joined())
    let newScenes = Array(newLaunches.joined())
    guard oldScenes.count > 1 || newScenes.count > 1 else {
      links = [Link(old: oldScenes[0], new: newScenes[0])]
      return
    }
    let hasOrder =
      oldScenes.contains { old.sketch(of: $0).hasRealTouch } || newScenes.contains { new.sketch(of: $0).hasRealTouch }
    if hasOrder {
      alignLaunches(oldLaunches, with: newLaunches)
    } else {
      let pairs = Assignment.mostAlike(
        oldScenes, with: newScenes, sketches: ({ [old.sketch(of: $0)] }, { [new.sketch(of: $0)] }))
      links = pairs.map { Link(old: $0.old, new: $0.new) }
    }
    linkLeftovers(of: oldScenes, mayLack: mayLack, among: newScenes)
    for launch in newLaunches { linkLeftovers(of: launch, among: oldScenes) }
  }

  private mutating func alignLaunches(_ oldLaunches: [SceneCatalog.Series], with newLaunches: [SceneCatalog.Series]) {
    let oldSketches = oldLaunches.map(old.sketches)
    let newSketches = newLaunches.map(new.sketches)
    func align(_ oldLaunch: Int, _ newLaunch: Int, isExtra: Bool) {
      let partners = SnapshotAlignment(old: oldSketches[oldLaunch], new: newSketches[newLaunch]).partners
      links += zip(oldLaunches[oldLaunch], partners).map { scene, partner in
        Link(
          old: scene, new: newLaunches[newLaunch][partner.position], kind: partner.isFirm ? .same : .missingSnapshot,
          isExtra: isExtra)
      }
    }
    let pairs = Assignment.mostAlike(
      Array(oldLaunches.indices), with: Array(newLaunches.indices), sketches: ({ oldSketches[$0] }, { newSketches[$0] })
    )
    for pair in pairs { align(pair.old, pair.new, isExtra: false) }

    let paired = Set(pairs.map(\.new))
    for launch in newLaunches.indices where !paired.contains(launch) {
      let distances = oldSketches.prefix(Assignment.mostTried).map { Assignment.distance($0, newSketches[launch]) }
      align(distances.indices.min { distances[$0] < distances[$1] } ?? 0, launch, isExtra: true)
    }
  }

  /// An old snapshot with no partner shares that of its twin. Any other shows a state that the new build lacks.
  private mutating func linkLeftovers(of oldScenes: [Int], mayLack: Bool, among newScenes: [Int]) {
    let linked = links.filter { !$0.isExtra }
    guard linked.count < oldScenes.count else { return }
    let twins = Dictionary(linked.map { (old.sketch(of: $0.old), $0) }) { first, _ in first }
    for scene in Set(oldScenes).subtracting(linked.map(\.old)).sorted() {
      if let twin = twins[old.sketch(of: scene)] {
        links.append(Link(old: scene, new: twin.new, kind: twin.kind))
      } else if mayLack, let nearest = Self.mostAlike(to: old.sketch(of: scene), among: newScenes, in: new) {
        links.append(Link(old: scene, new: nearest, kind: .missingSnapshot))
      }
    }
  }

  /// A new snapshot with no partner shows a further state if its launch has the most alike one too. Otherwise it is that one again.
  private mutating func linkLeftovers(of launch: SceneCatalog.Series, among oldScenes: [Int]) {
    let members = Set(launch)
    let own = links.filter { members.contains($0.new) }
    var compared = Set(own.map(\.old))
    for scene in members.subtracting(own.map(\.new)).sorted() {
      guard let nearest = Self.mostAlike(to: new.sketch(of: scene), among: oldScenes, in: old) else { continue }
      links.append(
        Link(
          old: nearest, new: scene, kind: compared.insert(nearest).inserted ? .same : .furtherSnapshot, isExtra: true))
    }
  }

  private static func mostAlike(to sketch: SceneSketch, among scenes: [Int], in catalog: SceneCatalog) -> Int? {
    scenes.prefix(Assignment.mostTried).min {
      catalog.sketch(of: $0).distance(to: sketch) < catalog.sketch(of: $1).distance(to: sketch)
    }
  }
}
