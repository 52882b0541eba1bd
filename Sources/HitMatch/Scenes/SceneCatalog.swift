import HitCore

/// The scenes of one build, sorted by recording and name.
struct SceneCatalog {
  /// What a scene is known by from build to build.
  struct Address: Hashable {
    let name: String
    let recording: RecordingName
  }

  /// The snapshots of one name in one session, in order, by their positions among the build's scenes.
  typealias Series = [Int]

  /// All that one build has at an address: a series for each time that the session was recorded.
  struct Entry {
    let address: Address
    var series: [Series]
    /// Whether it is of a file that names no session, or is no capture. Such scenes pair by their names alone.
    let isLoose: Bool
  }

  let scenes: [RecordedScene]
  /// In the order of their first scenes.
  private(set) var entries: [Entry] = []
  /// Of the entries.
  private(set) var positions: [Address: Int] = [:]
  private var sketches: [Int: SceneSketch] = [:]

  init(_ scenes: [RecordedScene], name: (RecordedScene) -> String) {
    self.scenes = scenes
    for (index, scene) in scenes.enumerated() {
      let address = Address(name: name(scene), recording: scene.session.recording)
      guard let position = positions[address] else {
        positions[address] = entries.count
        entries.append(
          Entry(address: address, series: [[index]], isLoose: !scene.session.isNamed || scene.header.file != nil))
        continue
      }
      if let own = entries[position].series.lastIndex(where: { scenes[$0[0]].sessionNumber == scene.sessionNumber }) {
        entries[position].series[own].append(index)
      } else {
        entries[position].series.append([index])
      }
    }
  }

  func session(ofEntry entry: Int) -> Session { scenes[entries[entry].series[0][0]].session }

  /// Loads the scenes of these entries, unless it has done so before.
  mutating func sketch(_ entries: some Sequence<Int>, jobs: Int) throws {
    let wanted = Set(entries.flatMap { self.entries[$0].series.joined() }).filter { sketches[$0] == nil }
    sketches.merge(try SceneSketch.all(of: wanted, in: scenes, jobs: jobs)) { first, _ in first }
  }

  /// A scene that was not sketched is like any other.
  func sketch(of scene: Int) -> SceneSketch { sketches[scene] ?? .blank }
  func sketches(of series: Series) -> [SceneSketch] { series.map(sketch) }
}
