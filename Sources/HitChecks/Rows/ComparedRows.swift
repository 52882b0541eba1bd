import HitCore
import HitMatch

/// Makes one row for each target of a pair of snapshots, with as much evidence as the check asks for.
struct ComparedRows {
  let builds: BuildComparison
  let judge: Judge
  let check: Check
  let replay: TapReplay?
  /// The views of the new build that stand for a target of the baseline.
  var claimed: Set<NewView> = []
  /// The targets that were dead in the baseline, by the views of the new build that they are, or may be.
  private(set) var formerlyDead: [NewView: OldView] = [:]
  /// By the first member of each group of look-alikes that was counted.
  var shortfalls: [OldView: Shortfall?] = [:]
  var newTargets: NewTargetRows

  private let handling: HandlingComparison
  private let measuresAreas: Bool
  private let options: CheckOptions
  private lazy var launch = OtherSnapshots(builds.pair.launch(), beside: builds, implementation: options.implementation)

  init(_ builds: BuildComparison, check: Check, options: CheckOptions) throws {
    self.builds = builds
    self.check = check
    judge = Judge(policy: options.policy)
    replay = check.replaysTaps ? try TapReplay(builds, options: options) : nil
    newTargets = NewTargetRows(in: builds.new, policy: options.policy)
    handling = HandlingComparison(builds)
    measuresAreas = !check.countsTaps && builds.pair.kind != .furtherSnapshot
    self.options = options
  }

  // MARK: The baseline's targets

  mutating func rowsOfBaseline() throws -> [TargetRow] {
    var isWanted = replay?.targets.map { $0 != nil } ?? Array(repeating: false, count: builds.old.scene.views.count)
    for view in builds.old.realTaps.keys { isWanted[view] = true }
    var targets: [(view: OldView, before: Reach)] = []
    if measuresAreas {
      for view in builds.old.scene.activeTargets + handling.listsWithNewRivals.map(\.index) { isWanted[view] = true }
    }
    for view in isWanted.indices.map(OldView.init) where isWanted[view.index] {
      let before = reachBefore(of: view)
      for successor in before.isDead ? builds.matching.possibleViews(for: view) : [] { formerlyDead[successor] = view }
      targets.append((view, before))
    }

    var rows = try targets.compactMap { try row(for: $0.view, before: $0.before) }
    if let replay, replay.tapsOnNoView.count > 0 {
      rows.append(TargetRow(old: nil, facts: .tapsOnly(replay.resultsOnNoView), taps: replay.tapsOnNoView))
    }
    return rows
  }

  /// Nil for a target that was dead, and whose successor gets a row as a new target.
  private mutating func row(for target: OldView, before: Reach) throws -> TargetRow? {
    let tapped = replay?.targets[target.index]
    let candidates = tapped?.candidates ?? builds.matching.possibleViews(for: target)
    if before.isDead, tapped == nil {
      return check.judgesNewTargets && !candidates.isEmpty ? nil : TargetRow(old: target, facts: .deadInBaseline)
    }
    var rows: [TargetRow] = []
    for (position, match) in candidates.enumerated() {
      let evidence = try evidence(on: target, as: match, before: before, taps: tapped?.results[position])
      rows.append(
        TargetRow(
          old: target, new: match, facts: .kept(evidence), taps: tapped?.taps ?? TapSet(),
          unobserved: builds.techniquesLost(on: target, match: match)))
    }
    let isCertain = rows.count == 1 && builds.matching.new(of: target) != nil
    let row = try isCertain ? lookingPastExcuse(rows[0]) : chooseAmongLookAlikes(rows, for: target)
    if let view = row.new { claimed.insert(view) }
    return row
  }

  /// In a storyboard, a view that is switched off may be so only until code switches it on. That must hide no other fault
  /// of the target's own, so this is its row once it is on, if that is broken.
  private func lookingPastExcuse(_ row: TargetRow) throws -> TargetRow {
    guard case .kept(let target) = row.facts, case .blocked(let miss) = target.after, miss.doubt == .firstState,
      let old = row.old, let new = row.new,
      let scene = FirstState(scene: builds.new.scene).switchingOn(miss.blame), scene != builds.new.scene
    else { return row }
    let build = try Build<NewView>(
      builds.new.recorded.replacing(load: { scene }), implementation: options.implementation)
    var rows = try ComparedRows(
      BuildComparison(builds.old, build, of: builds.pair, matching: builds.matching), check: check, options: options)
    var switchedOn = row
    switchedOn.facts = .kept(try rows.evidence(on: old, as: new, before: target.before, taps: nil))
    switchedOn = try rows.lookingPastExcuse(switchedOn)
    // What takes turns with it may well lie over it, and a stack parks it anywhere.
    let faults = judge.judge(switchedOn).faults.filter { $0.doubt == nil }
    return faults.isEmpty || faults.contains { $0.blame.cause.isCover || $0.blame.cause == .outsideAncestor }
      ? row : switchedOn
  }

  /// The row of a target for which no view of the new build stands. It is gone, unless `isAmbiguous`.
  mutating func rowWithoutMatch(for target: OldView, isAmbiguous: Bool) throws -> TargetRow {
    let tapped = replay?.targets[target.index]
    var doubt = isAmbiguous ? .ambiguous : builds.doubt(aboutAbsenceOf: target)
    // The test never got to that state, since the target that leads there never appeared.
    if doubt == .snapshotMissing, builds.pair.isOfOneRecording, builds.old.realTaps[target.index] != nil,
      try !launch.showReachable(target)
    {
      doubt = nil
    }
    if tapped?.didNothing == true { doubt = .didNothing }
    var answer = try tapped.flatMap { try replay?.answer(inPlaceOf: $0) } ?? HitAnswer()
    if doubt != nil { answer.isByDevice = false }
    return TargetRow(
      old: target, facts: .gone(doubt, inItsPlace: answer), taps: tapped?.taps ?? TapSet(),
      unobserved: builds.techniquesLost(on: target, match: nil))
  }

  /// What is known of a target if it has become `match`.
  mutating func evidence(on target: OldView, as match: NewView, before: Reach, taps: ReplayedTaps?) throws
    -> KeptTarget
  {
    let taps = taps ?? ReplayedTaps()
    let measures = measuresAreas && builds.old.scene.isTarget(target.index)
    let isAsBefore = before.proof != nil && match.index == target.index && builds.isKnownToBeUnchanged
    let after = isAsBefore ? before : reach(of: match, formerly: target, measures: measures)
    let changes = handling.changes(of: target, match: match)
    var evidence = KeptTarget(
      view: match.index, kind: TargetKind(of: target.index, in: builds.old.scene), before: before, after: after,
      ownedGesture: builds.ownedGesture(target), taps: taps,
      area: measures && !after.isDead && !before.isDead && !isAsBefore
        ? AreaChange(of: target, to: match, in: builds) : nil,
      handling: changes,
      doubtAboutHandling: changes.isEmpty
        ? nil : builds.doubt(about: Blame(cause: .noAction, culprit: match.index), target: target, match: match),
      realTaps: RealTapChange(of: target.index, to: match.index, in: builds),
      arrival: HitAnswer(
        point: taps.firstArrival?.point ?? builds.new.screenFrame(of: match).middle,
        hit: taps.firstArrival?.hit ?? match.index, scrolled: taps.firstArrival?.scrolled ?? []))
    evidence.wasIdle = handling.hadNoHandler(target) || evidence.realTaps?.before.didNothing == true

    switch builds.pair.kind {
    case .same:
      break
    case .missingSnapshot:
      let hasLostRealTap = builds.new.source.showsWhatCovers && taps.missed.contains(where: \.hasRealTap)
      evidence.snapshots = .newOneIsMissing(targetIsDeadInAll: try hasLostRealTap && !launch.showReachable(target))
    case .furtherSnapshot:
      let isInDoubt = !taps.missed.isEmpty || evidence.realTaps != nil
      // A tap that lands on another target, where this one is merely not to be had, was meant for that target.
      let wentToOtherTarget = taps.missed.contains { missed in
        !missed.miss.blame.cause.isCover && missed.miss.answer.hit.map(builds.new.scene.isTarget) == true
      }
      let hasWorked = try isInDoubt && (wentToOtherTarget || launch.showTapThatWorked(on: target))
      evidence.snapshots = .newOneIsFurther(targetWorkedForATap: hasWorked)
    }
    return evidence
  }

  func reachBefore(of target: OldView) -> Reach {
    builds.old.reach(of: target, measures: measuresAreas && builds.old.scene.isTarget(target.index))
  }

  private func reach(of match: NewView, formerly target: OldView, measures: Bool) -> Reach {
    builds.new.reach(of: match, measure: measures ? { builds.hitArea(of: match) } : nil) { answer in
      var miss = builds.miss(of: target, match: match, answer)
      // Only the device could reach it in the baseline, so the model's word that it cannot now is no news.
      if !answer.isByDevice, !builds.old.meter.measure(target.index).isReachable { miss.doubt = .neverReproduced }
      return miss
    }
  }

  // MARK: The new build's other targets

  /// Call it after `rowsOfBaseline`.
  mutating func rowsOfNewTargets() -> [TargetRow] {
    builds.new.scene.activeTargets.map(NewView.init).filter { !claimed.contains($0) }.map { view in
      let known = formerlyDead[view].flatMap {
        $0.index == view.index && builds.isSceneUnchanged ? builds.old.measuredAreas[$0.index] : nil
      }
      var row = newTargets.row(for: view, past: formerlyDead[view] == nil ? .absent : .dead, area: known)
      row.predecessor = formerlyDead[view]
      return row
    }
  }
}

extension NewTargetRows {
  /// The rows of a snapshot that the baseline lacks, of a screen that it has.
  mutating func rows(ofFurtherSnapshot builds: BuildComparison) throws -> [TargetRow] {
    // One that a touch set off may have been caught in the middle of a change, so there only what it adds can fail.
    let mayBeInTransition = try builds.pair.launch().contains { try $0.hasTouch { $0.isRealTap } }
    let activeBefore = Set(builds.old.scene.activeTargets)
    return builds.new.scene.activeTargets.map(NewView.init).map { view in
      guard let old = builds.matching.old(of: view) else { return row(for: view, past: .absent) }
      let wasDead = activeBefore.contains(old.index) && builds.old.reach(of: old).isDead
      return row(for: view, past: wasDead ? .dead : .reachable(mayBeInTransition: mayBeInTransition))
    }
  }
}
