import HitCore

/// A scene boiled down to counts, so that two can be compared without being loaded again.
struct SceneSketch: Hashable, Sendable {
  /// By the top seven bits of a feature's fingerprint.
  private var counts = [Int32](repeating: 0, count: 128)

  /// Whether a finger touched it, so that its place among the other snapshots matters.
  private(set) var hasRealTouch: Bool = false

  static let blank = SceneSketch()

  private init() {}

  init(_ scene: Scene) {
    for view in scene.views {
      let identity = Digest.mix(view.kind.fingerprint, Digest(view.id ?? view.key ?? view.identifier ?? "").value)
      let place = view.placement.origin - view.placement.offset
      // Which views there are counts for more than what they say or where they stand.
      count(identity, weight: 2)
      count(Digest.mix(identity, Digest(view.label ?? "").value), weight: 1)
      count(identity ^ Digest.mix(place.fingerprint, view.skip == nil ? 0 : 1), weight: 1)
      count(Digest.mix(~identity, view.placement.size.fingerprint), weight: 1)
      if let actions = view.actions {
        count(Digest.mix(identity, ~Digest(actions.joined(separator: " ")).value), weight: 1)
      }
    }
  }

  /// The sketches of the scenes at the `wanted` positions, by position.
  static func all(of wanted: Set<Int>, in scenes: [RecordedScene], jobs: Int) throws -> [Int: SceneSketch] {
    var sketches: [Int: SceneSketch] = [:]
    try Pipeline.run(jobs: jobs, over: wanted.sorted()) { position in
      var sketch = SceneSketch(try scenes[position].load())
      sketch.hasRealTouch = try scenes[position].hasTouch { $0.probe == nil }
      return (position, sketch)
    } consume: { position, sketch in
      sketches[position] = sketch
    }
    return sketches
  }

  static func == (first: SceneSketch, second: SceneSketch) -> Bool { first.counts == second.counts }
  func hash(into hasher: inout Hasher) { hasher.combine(counts) }

  /// An order that does not depend on where the scenes stand in their files, by which ties are broken.
  func precedes(_ other: SceneSketch) -> Bool { counts.lexicographicallyPrecedes(other.counts) }

  func distance(to other: SceneSketch) -> Int {
    var sum: Int32 = 0
    for (own, others) in zip(counts, other.counts) { sum &+= abs(own &- others) }
    return Int(sum)
  }

  private mutating func count(_ feature: Fingerprint, weight: Int32) {
    counts[Int(feature >> 57)] += weight
  }
}
