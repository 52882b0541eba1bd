import HitCore

/// Learns from observed hits which private classes of Apple's let taps through, so that a new iOS needs no new rule.
///
/// A class does if the model answers with it where the device answered with what lies behind, and no observed hit
/// lands on it.
extension Implementation {
  /// No iOS has stacked more clear containers than this over one point.
  private static let mostLayers: Int = 8
  /// Each try builds a scene's model again.
  private static let mostTriesInScene: Int = 32

  /// This implementation, with what `scenes` show added to its built-in rules.
  package func learning(from scenes: [RecordedScene], jobs: Int) throws -> Implementation {
    var keys: Set<Int> = []
    let scenes = scenes.filter { $0.contentKey.map { keys.insert($0).inserted } ?? true }
    var suspects: Set<String> = []
    try Pipeline.run(jobs: jobs, over: scenes, transform: suspectedClasses) { suspects.formUnion($0) }
    guard !suspects.isEmpty else { return self }

    var learned = self
    learned.rules.builtIn.learnedPassThroughs = suspects
    try Pipeline.run(jobs: jobs, over: scenes, transform: Self.classesThatWereHit) {
      learned.rules.builtIn.learnedPassThroughs.subtract($0)
    }
    return learned
  }

  @Sendable private func suspectedClasses(in recorded: RecordedScene) throws -> Set<String> {
    // Most scenes have no tap on which the two disagree, and need not be loaded.
    guard try recorded.hasTouch(where: { $0.isDisputed }) else { return [] }
    let scene = try recorded.load()
    var models: [Set<String>: SceneModel] = [:]
    func model(passingThrough classes: Set<String>) -> SceneModel? {
      if models[classes] == nil, models.count < Self.mostTriesInScene {
        var rules = rules
        rules.builtIn.learnedPassThroughs = classes
        models[classes] = Implementation(rules: rules).model(of: scene)
      }
      return models[classes]
    }

    var suspects: Set<String> = []
    try recorded.touches(viewCount: scene.views.count) { touches in
      for tap in touches where tap.isTap && tap.isDisputed {
        suspects.formUnion(Self.layers(inFrontOfHitOf: tap, model: model))
      }
    }
    return suspects
  }

  /// The classes that must let a tap through for the model to give the device's answer; empty if that would not do it.
  private static func layers(inFrontOfHitOf tap: Touch, model: (Set<String>) -> SceneModel?) -> Set<String> {
    let observed = tap.observed?.view
    var layers: Set<String> = []
    while layers.count <= mostLayers, let model = model(layers) {
      let hit = model.hit(at: tap.point)
      if hit == observed || observed.map({ model.deviceReaches($0, hit: hit) }) == true { return layers }
      guard let hit, model.scene.mayBeLearnedToPassThrough(hit),
        layers.insert(model.scene.views[hit].kind.shortName).inserted
      else { break }
    }
    return []
  }

  @Sendable private static func classesThatWereHit(in recorded: RecordedScene) throws -> Set<String> {
    let scene = try recorded.load()
    var wasHit = [Bool](repeating: false, count: scene.views.count)
    try recorded.touches(viewCount: wasHit.count) { touches in
      for touch in touches {
        if let hit = touch.observed?.view { wasHit[hit] = true }
      }
    }
    return Set(wasHit.indices.filter { wasHit[$0] }.map { scene.views[$0].kind.shortName })
  }
}

extension Scene {
  package func mayBeLearnedToPassThrough(_ view: Int) -> Bool { isPrivateToUIKit(view) && !views[view].role.isTarget }
}

extension Touch {
  /// Whether the device gave another answer than the model did at import.
  fileprivate var isDisputed: Bool { observed != nil && observed != computed }
}
