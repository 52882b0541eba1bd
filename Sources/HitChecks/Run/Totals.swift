import HitCore

/// Sums the verdicts of a run into its counts and its coverage, and tells whether it decided enough to pass.
///
/// A target that several snapshots, launches or devices show is one control, and has the worst of its verdicts.
struct Totals {
  /// A target, and the scene in which it got its verdict.
  private struct Entry {
    var target: JudgedTarget
    let scene: SceneReference
    /// Whether a least share of such targets must be decided.
    let needsShare: Bool
    /// Whether it was in a scene that was deleted on purpose, and so counts neither way.
    let isDeleted: Bool
  }

  /// Taps in `verify`, and otherwise targets.
  private struct Share {
    var decided: Int = 0
    var undecided: Int = 0
  }

  private let check: Check
  private let options: CheckOptions
  private var entries: [Entry] = []
  private var positions: [String: Int] = [:]
  private var taps = Tally()
  private var tapDoubts: [Doubt: Int] = [:]
  private var shareOfTaps = Share()
  private var blindSpots: [TargetCoverage.Gap] = []
  private var unobserved: Set<Technique> = []
  /// In the order of their first snapshots.
  private var scenes: [SceneAddress] = []
  private var isDecided: [SceneAddress: Bool] = [:]
  private var missingScenes: Set<SceneAddress> = []
  /// Those that nobody has accepted, and that a run should have come to.
  private var lackedScenes: [SceneAddress] = []
  /// Launch screens and their like. A warning that named them would stand in every run.
  private var bareScenes: Set<SceneAddress> = []
  private var hasScenesThatNeedShare: Bool = false

  init(_ check: Check, options: CheckOptions) {
    self.check = check
    self.options = options
  }

  mutating func add(_ result: SceneResult) {
    let address = result.scene.address
    let source = result.scene.header.source
    // Most of what a storyboard shows is only a warning, and without a baseline so is all that an accessibility tree does.
    let needsShare = check == .audit ? !source.hasRoughFrames : source.tells(.frames) || result.taps.taps > 0
    let isDeleted =
      result.isMissing && (result.findings.allSatisfy { $0.verdict == .accepted } || !source.tells(.screensVisited))
    hasScenesThatNeedShare = hasScenesThatNeedShare || needsShare
    for target in result.targets {
      add(Entry(target: target, scene: result.scene, needsShare: needsShare, isDeleted: isDeleted))
    }
    taps.add(result.taps)
    tapDoubts.merge(result.tapDoubts, uniquingKeysWith: +)
    blindSpots += result.blindSpots.map { TargetCoverage.Gap(scene: result.scene.name, view: $0, reason: .opaque) }
    unobserved.formUnion(result.unobserved)

    let undecidedTaps = result.taps.undetermined - result.tapDoubts[.bySettings, default: 0]
    let decidedTaps = result.taps.total - result.taps.idle - undecidedTaps
    if !isDeleted {
      shareOfTaps.decided += decidedTaps
      shareOfTaps.undecided += undecidedTaps
    }
    if isDecided[address] == nil { scenes.append(address) }
    let hasDecision = check.countsTaps ? decidedTaps > 0 : result.targets.contains(where: \.isDecided)
    isDecided[address] = hasDecision || isDecided[address] == true
    if result.isBare { bareScenes.insert(address) }
    if result.isMissing, missingScenes.insert(address).inserted, !isDeleted { lackedScenes.append(address) }
  }

  private mutating func add(_ entry: Entry) {
    guard let key = entry.target.key, let position = positions[key] else {
      if let key = entry.target.key { positions[key] = entries.count }
      return entries.append(entry)
    }
    let known = entries[position]
    let isWorse = entry.target.verdict.map { verdict in known.target.verdict.map { verdict > $0 } ?? true } ?? false
    if !entry.isDeleted, isWorse || known.isDeleted { entries[position] = entry }
    entries[position].target.isUnprotected = known.target.isUnprotected || entry.target.isUnprotected
  }

  // MARK: Sums

  var tally: Tally {
    guard !check.countsTaps else { return taps }
    var tally = taps
    tally.passed = 0
    tally.regressed = 0
    tally.accepted = 0
    tally.undetermined = 0
    for entry in entries {
      if let verdict = entry.target.verdict { tally.add(1, as: verdict) } else if check == .diff { tally.idle += 1 }
      if entry.target.isProvenByDevice { tally.provenByDevice += 1 }
    }
    return tally
  }

  var doubts: [Doubt: Int] {
    guard !check.countsTaps else { return tapDoubts.filter { $0.value > 0 } }
    return Dictionary(entries.compactMap(\.target.doubt).map { ($0, 1) }, uniquingKeysWith: +)
  }

  var coverage: TargetCoverage {
    var coverage = TargetCoverage()
    coverage.unprotected = entries.count(where: \.target.isUnprotected)
    for entry in entries where entry.target.isInCoverage {
      guard let view = entry.target.uncheckedView else {
        coverage.checked += 1
        continue
      }
      let reason = entry.target.doubt.map(TargetCoverage.Reason.undetermined) ?? .unreachable
      coverage.gaps.append(TargetCoverage.Gap(scene: entry.scene.name, view: view, reason: reason))
    }
    coverage.gaps += blindSpots
    return coverage
  }

  var listedTargets: [Report.Target] {
    entries.compactMap { entry in
      guard let key = entry.target.key, let title = entry.target.title, let verdict = entry.target.verdict else {
        return nil
      }
      return Report.Target(scene: entry.scene.name, key: key, title: title, verdict: verdict)
    }
  }

  // MARK: Was enough checked?

  var namesOfMissingScenes: Set<String> { Set(missingScenes.map(\.name)) }

  /// The scenes that are there, and in which nothing was decided.
  var undecidedScenes: [SceneAddress] { scenes.filter { isDecided[$0] == false && !missingScenes.contains($0) } }

  var warnings: [Warning] {
    var warnings: [Warning] = []
    if !lackedScenes.isEmpty, options.allowsMissingScenes { warnings.append(.missingScenes(lackedScenes)) }
    if !scenes.isEmpty, scenes.allSatisfy(bareScenes.contains), obstacles.isEmpty { return warnings + [.noTargets] }
    let undecided = undecidedScenes.filter { !bareScenes.contains($0) }
    // Where that is all of them, an obstacle says so.
    if !undecided.isEmpty, undecided.count < scenes.count || obstacles.isEmpty {
      warnings.append(.nothingDecided(undecided))
    }
    return warnings
  }

  var obstacles: [Obstacle] {
    guard !scenes.isEmpty else { return [options.scenes.isEmpty ? .noScenes : .noSceneChosen] }
    var obstacles: [Obstacle] = []
    if !options.allowsMissingScenes {
      if !lackedScenes.isEmpty { obstacles.append(.missingScenes(lackedScenes)) }
      if !unobserved.isEmpty { obstacles.append(.notObserved(unobserved.inOrder)) }
    }
    guard let shortfall else { return obstacles }
    // A missing scene or technique is the cause, and saying how much it left undecided would add nothing.
    return obstacles.isEmpty ? [shortfall] : obstacles
  }

  /// Why too little was decided; nil if enough was.
  private var shortfall: Obstacle? {
    var share = shareOfTaps
    if !check.countsTaps {
      let counted = entries.filter { $0.needsShare && !$0.isDeleted && $0.target.verdict != nil }
      let decided = counted.count(where: \.target.isDecided)
      share = Share(decided: decided, undecided: counted.count - decided)
    }
    let total = share.decided + share.undecided
    guard total == 0 else {
      let least = options.minimumDecidedPercent
      guard share.decided == 0 || Double(share.decided) * 100 < Double(total) * least else { return nil }
      return .tooFewDecided(decided: share.decided, total: total, unit: check.unit, leastPercent: least)
    }
    if !check.countsTaps {
      if entries.contains(where: { !$0.needsShare && $0.target.verdict != nil }) { return nil }
      // A commit that changes only storyboards with no target is no reason to stop.
      if check != .audit, !hasScenesThatNeedShare { return nil }
    }
    if missingScenes.count == scenes.count { return .nothingCompared }
    if taps.idle > 0, taps.idle == taps.taps { return .onlyIdleProbes }
    return check.countsTaps ? .noTaps : .nothingToCheck
  }
}

extension JudgedTarget {
  /// A fault that the settings make a warning has been decided, by the team.
  fileprivate var isDecided: Bool { verdict != nil && (verdict != .undetermined || doubt == .bySettings) }
}
