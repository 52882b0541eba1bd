/// The views that a team has taken out of every scene, such as a spinner that comes and goes.
package struct IgnoredViews: Sendable {
  /// Of classes and identifiers.
  private let patterns: [Wildcard]

  package init(_ patterns: [String] = []) {
    self.patterns = patterns.map(Wildcard.init)
  }

  package var names: [String] { patterns.map(\.pattern) }

  /// The scene without those views and all inside them. Where the device answered with one, the model decides.
  package func removed(from recorded: RecordedScene, by implementation: Implementation) -> RecordedScene {
    guard !patterns.isEmpty else { return recorded }
    var cleaned = recorded.replacing(
      load: { try remove(from: recorded.load()).scene },
      readTouches: { batch in
        let (scene, indexes) = try remove(from: recorded.load())
        guard scene.views.count < indexes.count else { return try recorded.touches(viewCount: indexes.count, batch) }
        let model = implementation.model(of: scene)
        try recorded.touches(viewCount: indexes.count) { touches in
          try batch(touches.compactMap { $0.renumbered(by: indexes, on: model) })
        }
      })
    // Equal scenes lose the same views. The key changes, since they no longer equal the scenes that they were.
    cleaned.contentKey = recorded.contentKey.map { ~$0 }
    return cleaned
  }

  /// `indexes` has each view's new index, or nil if it is gone.
  private func remove(from scene: Scene) throws(Problem) -> (scene: Scene, indexes: [Int?]) {
    var indexes: [Int?] = []
    var views: [View] = []
    var parents: [Int32] = []
    for index in scene.views.indices {
      let parent = scene.parent(of: index).map { indexes[$0] }
      guard parent != .some(nil), !matches(index, in: scene) else {
        indexes.append(nil)
        continue
      }
      indexes.append(views.count)
      views.append(scene.views[index])
      parents.append(Int32(parent.flatMap { $0 } ?? -1))
    }
    guard views.count < indexes.count else { return (scene, indexes) }
    for index in views.indices where !views[index].forwards.isEmpty {
      views[index].forwards = views[index].forwards.compactMap { forward in
        indexes[forward.target].map { Forward(target: $0, condition: forward.condition) }
      }
    }
    return (try Scene(views: views, parents: parents), indexes)
  }

  private func matches(_ index: Int, in scene: Scene) -> Bool {
    let kind = scene.views[index].kind
    return patterns.contains { pattern in
      pattern.matches(kind.name) || pattern.matches(kind.shortName) || pattern.matches(scene.views[index].identifier)
    }
  }
}

extension Touch {
  /// The touch on a scene that has lost some views; nil for a probe of one of those.
  fileprivate func renumbered(by indexes: [Int?], on model: SceneModel) -> Touch? {
    func renumbered(_ hit: Hit?) -> Hit? {
      guard let view = hit?.view else { return hit }
      return indexes[view].map { Hit($0) }
    }
    var touch = self
    if let probe {
      guard let control = indexes[probe.control] else { return nil }
      touch.probe?.control = control
    }
    touch.observed = renumbered(observed)
    touch.computed = renumbered(computed)
    if computed != nil, touch.computed == nil { touch.computed = Hit(model.hit(at: point)) }
    // What a tap on a view that is gone did says nothing of the view behind it.
    if observed != nil, touch.observed == nil { touch.outcome = nil }
    if var outcome = touch.outcome {
      outcome.actions = outcome.actions.compactMap { action in
        indexes[action.by].map { Outcome.Action(by: $0, kind: action.kind, name: action.name) }
      }
      touch.outcome = outcome
    }
    return touch
  }
}
