/// Which scene of a new build goes with each scene of the old one.
package struct ScenePair: Sendable {
  package let old: RecordedScene
  /// Nil where the new build has no scene of that name.
  package let new: RecordedScene?
  /// False where the new build has fewer snapshots of the screen, and `new` is only the most alike of them.
  package let isFirm: Bool

  /// `pairsSingleFiles`: each side was given as one file, so scenes that are named after it pair whatever it is called.
  package static func all(old: [RecordedScene], new: [RecordedScene], pairsSingleFiles: Bool, jobs: Int) throws
    -> [ScenePair]
  {
    let isRenamed = pairsSingleFiles && isOneNamedFile(old) && isOneNamedFile(new)
    func name(_ scene: RecordedScene) -> String {
      guard isRenamed else { return scene.name }
      return scene.header.source == .interfaceBuilder ? String(scene.name.split(separator: "/").last ?? "") : ""
    }
    let candidates = Dictionary(grouping: runs(of: new, name: name)) { name(new[$0[0]]) }
    let namesakes = Dictionary(grouping: candidates.values.joined().sorted { $0[0] < $1[0] }) {
      [name(new[$0[0]]), new[$0[0]].session.name, new[$0[0]].session.device]
    }
    let choices = runs(of: old, name: name).map { run -> (run: [Int], options: [[Int]]) in
      let first = old[run[0]]
      if let exact = namesakes[[name(first), first.session.name, first.session.device]] { return (run, exact) }
      let all = candidates[name(first)] ?? []
      let onDevice = all.filter { new[$0[0]].session.device == first.session.device }
      let inSession = all.filter { new[$0[0]].session.name == first.session.name }
      return (run, [onDevice, inSession].first { !$0.isEmpty } ?? all)
    }

    let unclear = choices.filter { !$0.options.isEmpty && ($0.run.count > 1 || $0.options.joined().count > 1) }
    let oldSketches = try SceneSketch.all(of: Set(unclear.flatMap(\.run)), in: old, jobs: jobs)
    let newSketches = try SceneSketch.all(of: Set(unclear.lazy.flatMap { $0.options.joined() }), in: new, jobs: jobs)

    var pairs = old.map { ScenePair(old: $0, new: nil, isFirm: true) }
    for (run, options) in choices {
      let alignments = options.map { option in
        (
          option,
          SnapshotAlignment(old: run.map { oldSketches[$0] ?? .blank }, new: option.map { newSketches[$0] ?? .blank })
        )
      }
      guard let (option, best) = alignments.min(by: { $0.1.distance < $1.1.distance }) else { continue }
      for (index, partner) in zip(run, best.partners) {
        pairs[index] = ScenePair(old: old[index], new: new[option[partner.position]], isFirm: partner.isFirm)
      }
    }
    return pairs
  }

  /// The snapshots of one name in one session, in order.
  private static func runs(of scenes: [RecordedScene], name: (RecordedScene) -> String) -> [[Int]] {
    Dictionary(grouping: scenes.indices) { "\(scenes[$0].sessionNumber) \(name(scenes[$0]))" }.values.sorted {
      $0[0] < $1[0]
    }
  }

  private static func isOneNamedFile(_ scenes: [RecordedScene]) -> Bool {
    scenes.allSatisfy { $0.header.file != nil && $0.header.file == scenes.first?.header.file }
  }
}
