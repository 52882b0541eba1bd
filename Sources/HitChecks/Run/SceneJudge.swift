import HitCore

/// Judges the rows of one scene, and applies what the team has decided to their findings.
struct SceneJudge {
  private(set) var result: SceneResult
  /// Nil where no fault can be a flake.
  var retries: Retries?
  private var writer: FindingWriter
  private let check: Check
  private let options: CheckOptions
  private let needsKeys: Bool

  /// `needsKeys`: the run has other snapshots of this name, in which a target must be known again.
  init(writer: FindingWriter, check: Check, options: CheckOptions, needsKeys: Bool) {
    self.writer = writer
    self.check = check
    self.options = options
    self.needsKeys = (needsKeys && !check.countsTaps) || options.listsTargets
    let sides = [writer.baseline, writer.judged].compactMap { $0 }
    result = SceneResult(scene: sides[0].scene)
    result.origins = sides.map(\.scene.origin).reversed()
    result.matchedRules = sides.reduce([]) { $0.union($1.model.matchedRules) }
    result.isBare =
      !sides[0].scene.header.source.tells(.frames)
      && !sides.contains { $0.model.scene.views.contains(where: \.role.isTarget) }
  }

  /// - Parameters:
  ///   - countsPasses: False where another pair of snapshots has counted these taps already.
  ///   - write: Makes a finding in place of the usual one.
  mutating func add(
    _ row: TargetRow, countsPasses: Bool = true, write: ((Fault, inout FindingWriter) throws -> Finding)? = nil
  ) throws {
    let judgement = try Judge(policy: options.policy).judge(row).excusing { fault in
      try row.new.flatMap { try retries?.showFlake(fault, of: $0) } ?? false
    }
    var findings: [(finding: Finding, fault: Fault)] = []
    for fault in judgement.faults {
      let finding = try write?(fault, &writer) ?? writer.finding(for: fault, of: row)
      if let decided = applyingDecisions(to: finding, of: row), isWorthTelling(decided, of: row) {
        findings.append((decided, fault))
      }
    }
    let verdict = judgement.verdict(given: findings.map(\.finding))
    result.findings += findings.map(\.finding)
    count(tapsOf: row, findings: findings, hasVerdict: verdict != nil, countsPasses: countsPasses)
    if findings.contains(where: { $0.finding.doubt == .notObserved && $0.finding.acceptance == nil }) {
      result.unobserved.formUnion(row.unobserved)
    }

    if options.tracksDeadTargets, row.predecessor != nil || row.wasDead {
      let keys = writer.keysInBothBuilds(of: row)
      if keys.count == 2 { result.successors[keys[0]] = Report.Successor(key: keys[1], works: verdict == .passed) }
    }

    let (home, view) = writer.home(of: row)
    guard view != nil || options.listsTargets && check.countsTaps else { return }
    var target = JudgedTarget(verdict: verdict)
    if needsKeys { target.key = writer.key(of: row) }
    if options.listsTargets { target.title = view.map(home.model.scene.title) ?? "No view" }
    if case .works(.device, _) = judgement { target.isProvenByDevice = verdict == .passed }
    if verdict == .undetermined {
      let open = findings.map(\.finding).filter { $0.verdict == .undetermined }
      target.doubt = (open.first { !$0.isMinor } ?? open.first)?.doubt
    }
    if check == .whole {
      let judged = writer.judged.model.scene
      target.isInCoverage = verdict != nil || row.new.map { judged.isActive($0.index) } == true
      if target.isInCoverage, verdict == nil || verdict == .undetermined {
        target.uncheckedView =
          row.new.map { ViewSummary($0.index, in: judged) } ?? view.map { ViewSummary($0, in: home.model.scene) }
      }
      target.isUnprotected =
        verdict == .passed && writer.judged.scene.header.file == nil && row.worksOnlyInNewBuild(judgement)
    }
    result.targets.append(target)
  }

  mutating func add(_ taps: Tally) { result.taps.add(taps) }

  mutating func add(_ control: Report.Control) { result.controls.append(control) }

  /// Notes the opaque views of the judged scene that take taps, and list no element.
  mutating func addBlindSpots() {
    let scene = writer.judged.model.scene
    result.blindSpots = scene.views.indices.filter { view in
      guard scene.views[view].role == .opaque, scene.views[view].routing != .passThrough else { return false }
      return scene.nearest(from: view, where: { scene.views[$0].skip != nil }) == nil
        && !scene.subtree(of: view).contains { scene.views[$0].isElement }
    }
    .map { ViewSummary($0, in: scene) }
  }

  /// The finding under the team's settings and accepted entries; nil if the settings switch it off.
  private mutating func applyingDecisions(to finding: Finding, of row: TargetRow) -> Finding? {
    var finding = finding
    if case .new(let target) = row.facts {
      finding.hasNeverWorked = [.unknown, .absent, .dead].contains(target.past)
    }
    let isOld = finding.doubt == .notNew || row.predecessor != nil && finding.extent == .everything
    if let (name, level) = options.policy.setting(for: finding) {
      result.changedBySettings.append((name, finding.id))
      guard level != .off else { return nil }
      finding.doubt = level == .warn ? .bySettings : nil
    }
    options.accepted.apply(to: &finding, deadSince: isOld ? writer.keysInBothBuilds(of: row) : [])
    return finding
  }

  /// An old fault is warned of in every run, so only that of a target which surely cannot be reached is.
  private func isWorthTelling(_ finding: Finding, of row: TargetRow) -> Bool {
    guard finding.acceptance == nil else { return true }
    guard case .new(let target) = row.facts else { return finding.doubt != .notNew }
    return target.past != .dead || writer.judged.scene.header.source.tells(.frames)
  }

  /// Each tap gets the worst verdict among the findings that befall it.
  private mutating func count(
    tapsOf row: TargetRow, findings: [(finding: Finding, fault: Fault)], hasVerdict: Bool, countsPasses: Bool
  ) {
    guard row.taps.count > 0 else { return }
    var tally = countsPasses ? row.replayedTaps?.tally ?? Tally() : Tally()
    func add(_ count: Int, under finding: Finding?) {
      guard let finding else { return tally.add(countsPasses ? count : 0, as: .passed) }
      tally.add(count, as: finding.verdict)
      if finding.verdict == .undetermined, let doubt = finding.doubt { result.tapDoubts[doubt, default: 0] += count }
    }
    let worstOfAll = findings.filter(\.fault.symptom.isTotal).map(\.finding).max { $0.verdict < $1.verdict }
    var rest = row.taps.count - tally.idle
    for (finding, fault) in findings {
      guard case .missesTaps(let missed) = fault.symptom else { continue }
      add(missed.count, under: worstOfAll.flatMap { $0.verdict > finding.verdict ? $0 : nil } ?? finding)
      rest -= missed.count
    }
    add(rest, under: worstOfAll)
    if !hasVerdict, worstOfAll == nil, countsPasses { tally.idle += rest }
    tally.passed += countsPasses ? row.replayedTaps?.tally.idle ?? 0 : 0
    if let view = row.new, check.comparesBuilds, writer.judged.model.scene.views[view.index].role == .opaque {
      tally.opaque = tally.passed
    }
    if !countsPasses { tally.observed = tally.total }
    result.taps.add(tally)
  }
}

extension TargetRow {
  fileprivate var wasDead: Bool {
    guard case .kept(let target) = facts else { return false }
    return target.before.isDead
  }

  /// For a target that has passed: whether the baseline lacks it, or has it as dead.
  fileprivate func worksOnlyInNewBuild(_ judgement: Judgement) -> Bool {
    switch facts {
    case .new(let target): target.reach.proof != nil && (target.past == .absent || target.past == .dead)
    case .kept(let target):
      target.before.isDead || (target.wasIdle && !judgement.faults.contains { $0.doubt == .notNew })
    case .gone, .tapsOnly, .deadInBaseline: false
    }
  }
}
