import HitCore
import HitMatch

/// Checks one scene at a time: it gathers the rows, and has them judged.
struct SceneChecks: Sendable {
  let check: Check
  let options: CheckOptions
  /// The names of the scenes of which the run has more than one snapshot.
  let repeatedNames: Set<String>

  /// Judges every target of a scene that has no baseline. `namesakes` are all such scenes of its name.
  func inspect(_ recorded: RecordedScene, among namesakes: [RecordedScene]) throws -> SceneResult {
    let build = try Build<NewView>(recorded, implementation: options.implementation)
    let writer = FindingWriter(
      judged: FindingWriter.Side(recorded, model: build.model), check: check, policy: options.policy
    ) {
      build.canBeTapped(NewView($0))
    }
    var judge = SceneJudge(
      writer: writer, check: check, options: options, needsKeys: repeatedNames.contains(recorded.name))
    judge.retries = Retries(of: build, among: namesakes, implementation: options.implementation)
    var rows = NewTargetRows(in: build, policy: options.policy)
    for target in build.scene.activeTargets {
      let area = build.meter.measure(target)
      try judge.add(rows.row(for: NewView(target), past: check == .audit ? .unknown : .absent, area: area))
      if options.listsControls {
        judge.add(Report.Control(scene: recorded.name, view: ViewSummary(target, in: build.scene), area: area.area))
      }
    }
    if check == .whole { judge.addBlindSpots() }
    return judge.result
  }

  /// Judges every target of a pair of snapshots. Nil where the pair adds nothing to the run.
  ///
  /// - Parameters:
  ///   - partners: All the snapshots of the new build that go with this one of the baseline.
  ///   - judgesNewTargets: True for one of the pairs that share a new snapshot.
  func compare(_ pair: ScenePair, among partners: [RecordedScene], judgesNewTargets: Bool) throws -> SceneResult? {
    guard let builds = try BuildComparison(pair, implementation: options.implementation) else {
      return try missing(pair)
    }
    let writer = FindingWriter(
      baseline: FindingWriter.Side(builds.old.recorded, model: builds.old.model),
      judged: FindingWriter.Side(builds.new.recorded, model: builds.new.model), matching: builds.matching, check: check,
      policy: options.policy
    ) { builds.new.canBeTapped(NewView($0)) }
    var judge = SceneJudge(
      writer: writer, check: check, options: options, needsKeys: repeatedNames.contains(pair.old.name))
    judge.retries = Retries(of: builds.new, among: partners, implementation: options.implementation)
    let judgesNewTargets = judgesNewTargets && check.judgesNewTargets

    if pair.kind == .furtherSnapshot {
      if judgesNewTargets {
        var rows = NewTargetRows(in: builds.new, policy: options.policy)
        for row in try rows.rows(ofFurtherSnapshot: builds) { try judge.add(row) }
      }
      for row in try rowsOfRealTaps(in: pair) { try judge.add(row, countsPasses: false) }
    } else {
      var rows = try ComparedRows(builds, check: check, options: options)
      for row in try rows.rowsOfBaseline() { try judge.add(row, countsPasses: !pair.isRepeat) }
      if judgesNewTargets {
        for row in rows.rowsOfNewTargets() { try judge.add(row) }
      }
      if var tally = rows.replay?.tally, !pair.isRepeat {
        tally.passed = tally.idle
        judge.add(tally)
      }
    }
    if judgesNewTargets { judge.addBlindSpots() }
    var result = judge.result
    result.oneSidedEvidence = builds.oneSidedEvidence
    // Another session's recorder may well see less, and that stops no run.
    if !pair.isOfOneRecording { result.unobserved = [] }
    let isExtra = pair.isRepeat || pair.kind == .furtherSnapshot
    return isExtra && !judgesNewTargets && result.findings.isEmpty ? nil : result
  }

  /// The rows of a further snapshot in which a real touch shows a fault.
  private func rowsOfRealTaps(in pair: ScenePair) throws -> [TargetRow] {
    guard try pair.new?.hasTouch(where: { $0.isRealTap }) == true,
      let builds = try BuildComparison(pair, implementation: options.implementation, usesProbes: false)
    else { return [] }
    var rows = try ComparedRows(builds, check: check, options: options)
    return try rows.rowsOfBaseline().filter { row in
      guard case .kept = row.facts else { return false }
      return !rows.judge.judge(row).faults.isEmpty
    }
  }

  /// A missing scene is one finding, even with nothing in it, so that it can be accepted. Its targets are undetermined.
  private func missing(_ pair: ScenePair) throws -> SceneResult {
    let recorded = pair.old
    let model = options.implementation.model(of: try recorded.load())
    let scene = SceneReference(recorded)
    var result = SceneResult(scene: scene, matchedRules: model.matchedRules, isMissing: true)
    var taps = TapSet()
    if check.replaysTaps {
      try recorded.touches(viewCount: model.scene.views.count) { touches in
        for tap in touches where tap.isTap {
          result.taps.countStoredHit(of: tap)
          let isIdle =
            tap.probe.map { model.isIdle(probeOf: $0.control, hit: tap.stored?.view, at: tap.point) } ?? false
          if isIdle { result.taps.idle += 1 } else { taps.add(tap.point) }
        }
      }
    }
    let targets = model.scene.activeTargets
    var ids = FindingIDs(sceneName: scene.name, scene: model.scene)
    let key = FindingIDs.Key(target: nil, doubt: .sceneMissing)
    var finding = Finding(
      id: ids.id(of: key, culpritIn: nil), idWithTaps: nil, group: ids.group(of: key, culpritIn: model.scene),
      targetKey: ids.key(ofTarget: nil), scene: scene.name, cause: .unknown, doubt: .sceneMissing, isModelGap: false,
      matchedBy: nil, expected: nil, actual: nil, culprit: nil,
      words: Finding.Words(
        subject: pair.hasOtherStates ? "One state of the scene" : "The scene", predicate: "was not judged",
        explanation: pair.hasOtherStates
          ? "the new build lacks the launch or capture that showed it" : Doubt.sceneMissing.explanation),
      before: Finding.Side(scene: scene, point: taps.sample.first), after: nil, location: nil,
      occurrences: Finding.Occurrences(
        count: taps.count > 0 || check.countsTaps ? taps.count : max(targets.count, 1), taps: taps.sample,
        evidence: .model,
        sighting: Finding.Sighting(
          scene: scene, baseline: scene.origin, damage: Damage(lost: pair.hasOtherStates ? .part : .everything))))
    options.accepted.apply(to: &finding)

    result.findings = [finding]
    result.taps.passed = result.taps.idle
    result.taps.add(taps.count, as: finding.verdict)
    let doubt: Doubt? = finding.verdict == .undetermined ? .sceneMissing : nil
    if let doubt { result.tapDoubts[doubt] = taps.count }
    result.targets = targets.map { target in
      let key = repeatedNames.contains(scene.name) ? ids.key(ofTarget: target) : nil
      var judged = JudgedTarget(verdict: finding.verdict, key: key, doubt: doubt, isInCoverage: check == .whole)
      if check == .whole, doubt != nil { judged.uncheckedView = ViewSummary(target, in: model.scene) }
      return judged
    }
    return result
  }
}
