import HitChecks
import HitCore
import HitInspect
import HitProject

extension Invocation {
  /// The one scene that `explain` and `map` are asked about, under the rules and at the offsets that they are given.
  func chosenScene() throws -> (recorded: RecordedScene, model: SceneModel) {
    // Without the views that `check` leaves out, so that the indexes in its advice hold here.
    let options = try options(with: try? settings())
    let source = try source(arguments.operands, options: options)
    let recorded = try scene(among: scenes(in: source, withView: arguments[.view].map(ViewName.init)), of: source)
    var model = options.implementation.model(of: try recorded.load())
    let positions = try arguments.all(.scroll).map { try Self.scrollPosition($0, in: model.scene) }
    let point = try arguments[.at].map { try Arguments.point($0, for: .at) }
    let touches = try recorded.allTouches()
    if point.map({ point in model.scrolled(to: positions) { model.mayLearn(at: point, beside: touches) } }) ?? true {
      model = try options.implementation.learning(from: source.scenes, jobs: options.jobs).model(of: recorded.load())
    }
    // Among several scenes, a rule may well be meant for another.
    if source.scenes.count == 1 {
      for warning in options.implementation.rules.warnings(matched: model.matchedRules) { Console.warn(warning) }
    }
    model.scroll(to: positions)
    return (recorded, model)
  }

  /// The scenes that have a view of this name; with no name, all.
  private func scenes(in source: Source, withView name: ViewName?) throws -> [RecordedScene] {
    guard let name, !arguments.has(.snapshot) else { return source.scenes }
    let pattern = arguments[.scene].map(Wildcard.init)
    let named = source.scenes.filter { pattern?.isOrMatches($0.name) ?? true }
    let holders = try named.filter { try !name.views(in: $0.load()).isEmpty }
    // With no such view anywhere, the scene that is chosen can tell what was meant.
    return holders.isEmpty ? (pattern == nil ? Array(named.suffix(1)) : source.scenes) : holders
  }

  /// The one scene that `--scene` or `--snapshot` picks.
  private func scene(among scenes: [RecordedScene], of source: Source) throws -> RecordedScene {
    guard !source.scenes.isEmpty else { throw Problem("there are no scenes") }
    if let number = try arguments.integer(.snapshot, in: 1...source.storedScenes.count) {
      return source.storedScenes[number - 1]
    }
    let names = Set(scenes.map(\.name)).sorted()
    let wanted = try arguments[.scene].map { try Self.names(matching: $0, among: names) } ?? names
    guard wanted.count == 1, let scene = scenes.last(where: { $0.name == wanted.first }) else {
      throw Problem("pick a scene with --scene: \(Self.list(wanted))")
    }
    return scene
  }

  /// Never empty.
  private static func names(matching pattern: String, among names: [String]) throws -> [String] {
    let matches = names.contains(pattern) ? [pattern] : names.filter(Wildcard(pattern).matches)
    guard matches.isEmpty else { return matches }
    let hint = Spelling.hint(for: pattern, in: names)
    throw Problem("there is no scene \"\(pattern)\"" + (hint.isEmpty ? "; there are: \(list(names))" : hint))
  }

  /// Reads "4=0,120".
  private static func scrollPosition(_ request: String, in scene: Scene) throws(Problem) -> ScrollPosition {
    let parts = request.split(separator: "=", maxSplits: 1)
    guard parts.count == 2, let view = Int(parts[0]), scene.views.indices.contains(view),
      scene.views[view].role == .scroll
    else {
      throw Problem("--scroll takes the index of a scroll view and an offset, such as 4=0,120, not \"\(request)\"")
    }
    return ScrollPosition(view: view, offset: try Arguments.point(parts[1], for: .scroll))
  }
}

extension SceneModel {
  /// Whether other scenes could change the answer. They can only teach that a view of Apple's lets taps through, which matters
  /// where it takes the point from a target, and which this scene's own touches may refute.
  fileprivate func mayLearn(at point: Vector, beside touches: [Touch]) -> Bool {
    guard let hit = hit(at: point), scene.mayBeLearnedToPassThrough(hit),
      !touches.contains(where: { $0.observed?.view == hit })
    else { return false }
    return scene.views.indices.contains { view in
      scene.views[view].role.isTarget && !scene.subtree(of: view).contains(hit)
        && scene.screenFrame(of: view).contains(point)
    }
  }
}
