import HitCore
import HitMatch

/// The checks. Each takes recorded scenes, and gives a report. They differ only in which targets get a row, and in how
/// much evidence is gathered for it.
extension Report {
  /// Replays every tap on its own scene.
  package static func verify(_ scenes: [RecordedScene], options: CheckOptions) throws -> Report {
    try inspect(.verify, scenes, options: options)
  }

  /// Judges every target with no baseline.
  package static func audit(_ scenes: [RecordedScene], options: CheckOptions) throws -> Report {
    try inspect(.audit, scenes, options: options)
  }

  /// Judges the targets of the baseline's taps by those taps alone.
  package static func verify(_ old: [RecordedScene], against new: [RecordedScene], options: CheckOptions) throws
    -> Report
  {
    try compare(.against, old, new, options: options)
  }

  /// The same on one scene, which stands for the new build whatever the session and device.
  package static func verify(_ old: [RecordedScene], onLive scene: RecordedScene, options: CheckOptions) throws
    -> Report
  {
    let pairing = try ScenePairing(all: old, with: scene, jobs: options.jobs)
    return try compare(.against, old, [scene], pairing: pairing, options: options)
  }

  /// Judges the baseline's targets by their hit areas, without taps.
  package static func diff(_ old: [RecordedScene], _ new: [RecordedScene], options: CheckOptions) throws -> Report {
    try compare(.diff, old, new, options: options)
  }

  /// The whole gate: judges every target of either build by all that is known of it.
  package static func check(_ old: [RecordedScene], _ new: [RecordedScene], options: CheckOptions) throws -> Report {
    try compare(.whole, old, new, options: options)
  }

  private static func inspect(_ check: Check, _ all: [RecordedScene], options: CheckOptions) throws -> Report {
    guard options.hasLearned else { return try options.learning(from: all) { try inspect(check, all, options: $0) } }
    let scenes = options.chosen(among: all)
    let checks = SceneChecks(check: check, options: options, repeatedNames: scenes.map(\.name).repeated)
    var builder = ReportBuilder(check, options: options)
    if check == .verify {
      try builder.add(scenes) { try OwnSceneReplay.run($0, options: options) }
    } else {
      try builder.add(scenes, inspectedBy: checks)
    }
    builder.review(scenes)
    builder.noteIgnored(among: all)
    return builder.finish()
  }

  private static func compare(
    _ check: Check, _ old: [RecordedScene], _ new: [RecordedScene], pairing: ScenePairing? = nil, options: CheckOptions
  ) throws -> Report {
    guard options.hasLearned else {
      return try options.learning(from: old + new) { try compare(check, old, new, pairing: pairing, options: $0) }
    }
    let pairing = try pairing ?? options.pairing(of: old, with: new, borrows: check == .against)
    let pairs = pairing.pairs
    let newScenes = check.judgesNewTargets ? options.chosen(among: pairing.snapshotsWithoutBaseline) : []
    let names = pairs.map(\.old.name) + newScenes.map(\.name)
    let checks = SceneChecks(check: check, options: options, repeatedNames: names.repeated)

    // Several of the baseline's snapshots may share one of the new build. The surest of them tells what is new in it.
    var surest: [SceneReference: Int] = [:]
    for position in pairs.indices.filter({ pairs[$0].kind == .same }) + pairs.indices {
      if let scene = pairs[position].new.map(SceneReference.init), surest[scene] == nil { surest[scene] = position }
    }
    let partners = Dictionary(grouping: pairs, by: \.old.number).mapValues { $0.compactMap(\.new) }
    var builder = ReportBuilder(check, options: options)
    try builder.add(Array(pairs.indices)) { [judgesNew = Set(surest.values)] position in
      try checks.compare(
        pairs[position], among: partners[pairs[position].old.number] ?? [],
        judgesNewTargets: judgesNew.contains(position))
    }
    try builder.add(newScenes, inspectedBy: checks)
    builder.review(pairing)
    builder.noteIgnored(among: old + new)
    var report = builder.finish()
    if new.isEmpty, report.obstacles.isEmpty { report.obstacles.append(.newBuildIsEmpty) }
    return report
  }
}

extension ReportBuilder {
  fileprivate mutating func add(_ scenes: [RecordedScene], inspectedBy checks: SceneChecks) throws {
    let namesakes = Dictionary(grouping: scenes) { SceneReference($0).address }
    try add(scenes) { try checks.inspect($0, among: namesakes[SceneReference($0).address] ?? []) }
  }
}

extension CheckOptions {
  fileprivate func pairing(of old: [RecordedScene], with new: [RecordedScene], borrows: Bool) throws -> ScenePairing {
    var freedoms = ScenePairing.Options()
    freedoms.pairsSingleFiles = pairsSingleFiles
    freedoms.findsRenames = findsRenames
    freedoms.borrows = borrows
    freedoms.includes = { [self] in includes(scene: $0) }
    freedoms.jobs = jobs
    return try ScenePairing(old: only.chosen(inBaseline: old, of: new), new: only.chosen(among: new), options: freedoms)
  }

  /// Runs a check with the rules that the scenes teach. Every scene teaches, chosen or not, so that choosing one does not
  /// change its verdicts. The others are read only if a view of Apple's has a say in those that are chosen.
  fileprivate func learning(from scenes: [RecordedScene], _ check: (CheckOptions) throws -> Report) throws -> Report {
    let chosen = chosen(among: scenes)
    let report = try check(learning(from: chosen))
    let hasSay = report.findings.contains { $0.culprit?.mayPassThrough == true || $0.actual?.mayPassThrough == true }
    guard chosen.count < scenes.count, hasSay || !report.basis.learnedPassThroughs.isEmpty else { return report }
    return try check(learning(from: scenes))
  }

  /// These options, with the rules that the scenes teach.
  package func learning(from scenes: @autoclosure () -> [RecordedScene]) throws -> CheckOptions {
    guard !hasLearned else { return self }
    var options = self
    options.hasLearned = true
    options.implementation = try implementation.learning(from: scenes(), jobs: jobs)
    return options
  }
}

extension [String] {
  /// Those that occur more than once.
  fileprivate var repeated: Set<String> {
    var seen: Set<String> = []
    return Set(filter { !seen.insert($0).inserted })
  }
}

extension [RecordedScene] {
  /// Throws if they hold one recording from two builds.
  package func requireOneBuild() throws(Problem) { try ScenePairing.requireOneBuild(in: self) }
}
