/// Names for the views of a scene that stay the same when unrelated views come and go. Finding ids are made from
/// them and kept in accepted files, so how they are made must never change.
struct StableNames {
  private let scene: Scene
  /// How many views before each have the same description. Worked out on first need.
  private var ranks: [Int32] = []

  init(_ scene: Scene) { self.scene = scene }

  /// Unique in the scene.
  mutating func name(of view: Int) -> UInt64 {
    if scene.views[view].id != nil { return outline(of: view) }
    if ranks.isEmpty {
      var seen: [UInt64: Int32] = [:]
      ranks = scene.views.indices.map { index in
        let description = description(of: index)
        defer { seen[description, default: 0] += 1 }
        return seen[description] ?? 0
      }
    }
    return Digest.mix(description(of: view), UInt64(ranks[view]))
  }

  /// Without its text, size or rank, which a culprit in a build under development is likely to change.
  func outline(of view: Int) -> UInt64 {
    if let id = scene.views[view].id { return Digest("id " + id).value }
    return Digest.mix(scene.views[view].kind.fingerprint, Digest(scene.views[view].identifier ?? "").value)
  }

  private func description(of view: Int) -> UInt64 {
    var digest = Digest()
    digest.add(outline(of: view))
    if let item = scene.nearest(from: view, where: { scene.views[$0].key != nil || scene.views[$0].role == .cell }) {
      digest.add(
        scene.views[item].key ?? scene.subtree(of: item).prefix(32).lazy.compactMap { scene.views[$0].label }.first
          ?? "")
    }
    guard scene.views[view].identifier == nil, scene.views[view].key == nil else { return digest.value }
    if let label = scene.views[view].label {
      digest.add(label)
    } else {
      digest.add(scene.views[view].placement.size.x.rounded())
      digest.add(scene.views[view].placement.size.y.rounded())
    }
    return digest.value
  }
}
