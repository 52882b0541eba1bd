import HitCore
import HitMatch

/// Merges the results of scenes, in order, into a report.
struct ReportBuilder {
  private let check: Check
  private let options: CheckOptions
  private var totals: Totals
  private var sceneCount: Int = 0
  private var origins: Set<Origin> = []
  /// Under the names that they have in either build.
  private var judgedRecordings: Set<Origin> = []
  private var successors: [String: Report.Successor] = [:]
  private var renames: [Report.Rename] = []
  private var findings: [Finding] = []
  private var positions: [MergeKey: Int] = [:]
  private var controls: [Report.Control] = []
  private var matchedRules: Set<Int> = []
  private var warnings: [Warning] = []
  private var scenesWithoutBaseline: [SceneAddress] = []
  private var oneSidedScenes: [DeviceEvidence: [SceneAddress]] = [:]
  private var ignoredScenes: [String] = []
  private var isNoRecordingChosen: Bool = false
  /// The names of the scenes that are named after a file, such as a dump.
  private var scenesOfFiles: Set<String> = []
  /// By the name of a setting of `causes`: the ids of the findings that it changed.
  private var changedBySettings: [String: Set<String>] = [:]

  /// What makes the findings of two snapshots one.
  private struct MergeKey: Hashable {
    let id: String
    /// It tells apart findings whose short ids collide.
    let targetKey: String
    /// An entry may cover one recording and not another.
    let isAccepted: Bool
  }

  init(_ check: Check, options: CheckOptions) {
    self.check = check
    self.options = options
    totals = Totals(check, options: options)
  }

  /// `judge` runs on several threads, and gives nil for an item that adds nothing to the run.
  mutating func add<Item: Sendable>(_ items: [Item], judgedBy judge: @escaping @Sendable (Item) throws -> SceneResult?)
    throws
  {
    try Pipeline.run(jobs: options.jobs, over: items, transform: judge) { result in
      if let result { add(result) }
    }
  }

  private mutating func add(_ result: SceneResult) {
    totals.add(result)
    sceneCount += 1
    origins.insert(result.origins.first ?? result.scene.origin)
    judgedRecordings.formUnion(result.origins.map(\.recording))
    controls += result.controls
    successors.merge(result.successors) { $0.works ? $1 : $0 }
    for evidence in result.oneSidedEvidence { oneSidedScenes[evidence, default: []].append(result.scene.address) }
    matchedRules.formUnion(result.matchedRules)
    if result.scene.header.file != nil { scenesOfFiles.insert(result.scene.name) }
    for (setting, id) in result.changedBySettings { changedBySettings[setting, default: []].insert(id) }
    for finding in result.findings { merge(finding) }
  }

  /// Notes which of all the scenes the settings left out, and which choice of scenes chose none.
  mutating func noteIgnored(among scenes: [RecordedScene]) {
    let names = Set(scenes.map(\.name))
    ignoredScenes = names.filter(options.policy.ignores).sorted()
    isNoRecordingChosen = !scenes.isEmpty && options.only.chosen(among: scenes).isEmpty
    let idle = options.scenes.filter { !names.contains(where: $0.isOrMatches) }
    // If all did, that is an obstacle.
    if idle.count < options.scenes.count { warnings += idle.map { .noSceneCalled($0.pattern) } }
  }

  private var influenceOfSettings: Report.Influence? {
    guard let file = options.policy.file else { return nil }
    let size = options.policy.minimumSize
    let percent = options.minimumDecidedPercent
    let isPercentOfSettings =
      percent == options.policy.minimumDecidedPercent && percent != CheckOptions().minimumDecidedPercent
    return Report.Influence(
      file: file, ignoredScenes: ignoredScenes, ignoredViews: options.policy.ignoredViews.names,
      minimumSize: size == Policy.usualMinimumSize ? nil : size,
      minimumDecidedPercent: isPercentOfSettings ? percent : nil,
      causes: options.policy.causes.sorted { $0.key < $1.key }.compactMap { name, level in
        changedBySettings[name].map { (name, level, $0.count) }
      })
  }

  private mutating func merge(_ finding: Finding) {
    let key = MergeKey(id: finding.id, targetKey: finding.targetKey, isAccepted: finding.acceptance != nil)
    if let position = positions[key] {
      findings[position].add(finding)
    } else {
      positions[key] = findings.count
      findings.append(finding)
    }
  }

  /// Notes how the scenes were paired, and sides that are not comparable.
  mutating func review(_ pairing: ScenePairing) {
    renames = pairing.renames.map { Report.Rename(old: $0.old, new: $0.new) }
    if !renames.isEmpty { warnings.append(.renamed(renames)) }
    for pair in pairing.pairs {
      guard let new = pair.new else { continue }
      if let before = pair.old.session.device, let after = new.session.device, before != after {
        warnings.append(.deviceDiffers(old: before, new: after))
      }
      if let before = pair.old.session.os, let after = new.session.os, before != after {
        warnings.append(.osDiffers(old: before, new: after))
      }
      let unobserved = pair.old.session.observes.subtracting(new.session.observes)
      if !unobserved.isEmpty { warnings.append(.notObserved(unobserved.inOrder)) }
      let observed = new.session.observes.subtracting(pair.old.session.observes)
      if !observed.isEmpty, pair.isOfOneRecording { warnings.append(.newlyObserved(observed.inOrder)) }
      review([pair.old, new])
    }
    for evidence in DeviceEvidence.allCases {
      if let scenes = oneSidedScenes[evidence] {
        warnings.append(.recordedInOneBuild(evidence, scenes.withoutRepeats()))
      }
    }
    let borrowed = pairing.pairs.filter(\.isOfAnotherSession).map { SceneReference($0.old).address }.withoutRepeats()
    if !borrowed.isEmpty { warnings.append(.borrowedScenes(borrowed)) }
    scenesWithoutBaseline = options.chosen(among: pairing.snapshotsWithoutBaseline).map { SceneReference($0).address }
      .withoutRepeats()
    guard !scenesWithoutBaseline.isEmpty else { return }
    warnings.append(
      check == .whole ? .onlyAudited(scenesWithoutBaseline) : .scenesWithoutBaseline(scenesWithoutBaseline))
  }

  mutating func review(_ scenes: [RecordedScene]) {
    if scenes.contains(where: { !$0.header.source.tells(.zOrder) }) { warnings.append(.noZOrder) }
    let sources = scenes.map(\.header.source)
    if sources.contains(where: { $0.tells(.zOrder) && !$0.tells(.interaction) }) { warnings.append(.noInteraction) }
    if sources.contains(where: { !$0.tells(.roles) }) { warnings.append(.noRoles) }
  }

  func finish() -> Report {
    let rules = options.implementation.rules
    let basis = Report.Basis(
      rulesFile: rules.file, ruleCount: rules.rules.count, customCode: options.implementation.engine?.summary,
      learnedPassThroughs: rules.builtIn.learnedPassThroughs.sorted())
    let obstacles = isNoRecordingChosen ? [.noRecordingChosen] : totals.obstacles
    var warnings = warnings.withoutRepeats() + totals.warnings
    for case .notObserved in obstacles {
      warnings.removeAll { if case .notObserved = $0 { true } else { false } }
    }
    if !basis.learnedPassThroughs.isEmpty { warnings.append(.learnedPassThroughs(classes: basis.learnedPassThroughs)) }
    warnings += rules.warnings(matched: matchedRules).map(Warning.unmatchedRule)
    return Report(
      check: check, basis: basis, isStrict: options.isStrict, minimumDecidedPercent: options.minimumDecidedPercent,
      sceneCount: sceneCount, origins: origins, renames: renames, tally: totals.tally,
      findings: Self.ordered(findingsOfDistinctFaults, for: check), doubts: totals.doubts,
      targets: totals.listedTargets,
      controls: controls, staleEntries: staleEntries, undecidedScenes: totals.undecidedScenes,
      scenesWithoutBaseline: scenesWithoutBaseline, coverage: check == .whole ? totals.coverage : nil,
      settings: influenceOfSettings, warnings: warnings, obstacles: obstacles, successors: successors)
  }

  /// One snapshot may show a fault by the taps that it lost, and another, which has no tap there, by its area.
  private var findingsOfDistinctFaults: [Finding] {
    var merged = findings
    var isFolded = [Bool](repeating: false, count: findings.count)
    for (position, finding) in findings.enumerated() {
      guard let id = finding.idWithTaps,
        let other = positions[MergeKey(id: id, targetKey: finding.targetKey, isAccepted: finding.acceptance != nil)]
      else { continue }
      merged[other].add(finding)
      isFolded[position] = true
    }
    return isFolded.contains(true) ? merged.indices.filter { !isFolded[$0] }.map { merged[$0] } : merged
  }

  /// The accepted entries that match no finding. One of another check's, or for a scene or recording that was left out, may
  /// well match there.
  private var staleEntries: [Acceptance] {
    guard !options.accepted.all.isEmpty else { return [] }
    let used = Set(findings.compactMap { ($0.acceptance ?? $0.outgrownAcceptance)?.id })
    let devices = Set(judgedRecordings.compactMap(\.device))
    let missing = totals.namesOfMissingScenes
    return options.accepted.all.sorted { $0.id < $1.id }.filter { entry in
      guard !used.contains(entry.id), couldHaveFound(entry), devices.isSuperset(of: entry.bounds.devices ?? []),
        entry.scopes.map({ judgedRecordings.isSuperset(of: $0.map(\.recording)) }) ?? options.only.isEmpty
      else { return false }
      return entry.scene.map { options.includes(scene: $0) && !missing.contains($0) } ?? true
    }
  }

  /// `check` finds all that `verify --against` does, and all that `diff` does in the files that it was given.
  private func couldHaveFound(_ entry: Acceptance) -> Bool {
    guard let finder = entry.check, finder != check else { return true }
    guard check == .whole else { return false }
    return finder == .against || (finder == .diff && entry.scene.map(scenesOfFiles.contains) == true)
  }

  /// Regressions first. Within a verdict, `audit` has the worst first, since it warns of much that is small.
  private static func ordered(_ findings: [Finding], for check: Check) -> [Finding] {
    var order: [Int] = []
    for verdict in [Verdict.regressed, .undetermined, .accepted] {
      let positions = findings.indices.filter { findings[$0].verdict == verdict }
      order +=
        check == .audit ? positions.sorted { (findings[$0].mildness, $0) < (findings[$1].mildness, $1) } : positions
    }
    return order.elementsEqual(findings.indices) ? findings : order.map { findings[$0] }
  }
}

extension Finding {
  fileprivate var mildness: Int {
    if extent == .everything { return cause.isSwitchedOff ? 1 : 0 }
    return cause == .tooSmall ? 3 : 2
  }
}
