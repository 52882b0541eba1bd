import HitCore
import HitMatch

/// Turns the faults of one scene's targets into findings, with their ids and their words.
struct FindingWriter {
  /// One snapshot, and the model on which it was judged.
  struct Side {
    let scene: SceneReference
    let model: SceneModel
    fileprivate let summaries: ViewSummaries

    init(_ recorded: RecordedScene, model: SceneModel) {
      scene = SceneReference(recorded)
      self.model = model
      summaries = ViewSummaries(of: model.scene)
    }
  }

  /// Nil where there is no other build.
  let baseline: Side?
  let judged: Side
  private let matching: Matching?
  private let check: Check
  private let policy: Policy
  /// Whether a finger can still reach a view of the judged scene.
  private let canBeTapped: (Int) -> Bool
  private var idsInBaseline: FindingIDs
  private var idsInJudged: FindingIDs

  init(
    baseline: Side? = nil, judged: Side, matching: Matching? = nil, check: Check, policy: Policy,
    canBeTapped: @escaping (Int) -> Bool
  ) {
    self.baseline = baseline
    self.judged = judged
    self.matching = matching
    self.check = check
    self.policy = policy
    self.canBeTapped = canBeTapped
    idsInBaseline = FindingIDs(sceneName: (baseline ?? judged).scene.name, scene: (baseline ?? judged).model.scene)
    idsInJudged = FindingIDs(sceneName: judged.scene.name, scene: judged.model.scene)
  }

  /// The snapshot after which a row's target is named, and the target in it.
  func home(of row: TargetRow) -> (side: Side, view: Int?) {
    guard case .new = row.facts else { return (baseline ?? judged, row.old?.index) }
    return (judged, row.new?.index)
  }

  /// A name for a row's target that lasts from build to build.
  mutating func key(of row: TargetRow) -> String {
    withIDs(for: row) { [target = home(of: row).view] in $0.key(ofTarget: target) }
  }

  /// The names of a row's target in each build that has it.
  mutating func keysInBothBuilds(of row: TargetRow) -> [String] {
    let old = (row.old ?? row.predecessor).map { idsInBaseline.key(ofTarget: $0.index) }
    return [old, row.new.map { idsInJudged.key(ofTarget: $0.index) }].compactMap { $0 }
  }

  /// `words` take the place of the usual ones.
  mutating func finding(for fault: Fault, of row: TargetRow, words: Finding.Words? = nil, isModelGap: Bool = false)
    -> Finding
  {
    let (home, target) = home(of: row)
    let taps = fault.taps(among: row.taps)
    let loss: Loss = taps != nil ? .taps : fault.symptom.isTotal ? .allArea : .someArea
    let key = FindingIDs.Key(target: target, blame: fault.blame, doubt: fault.doubt, loss: loss)
    let isRemoved = fault.blame.cause == .removed
    let culprits = isRemoved ? home : judged
    let match = fault.isOfNoView ? nil : row.new?.index
    let otherCulprits = isRemoved || fault.blame.culprit == match ? nil : culprits.model.scene
    var keyWithTaps = key
    keyWithTaps.loss = .taps
    let hasOtherID = check == .whole && loss != .taps && row.old != nil
    let ids = withIDs(for: row) { ids in
      (
        own: ids.id(of: key, culpritIn: otherCulprits),
        withTaps: hasOtherID ? ids.digest(of: keyWithTaps, culpritIn: otherCulprits).short : nil,
        group: ids.group(of: key, culpritIn: culprits.model.scene), target: ids.key(ofTarget: target)
      )
    }

    let isCompared = baseline != nil && home.scene == baseline?.scene && !row.isNew
    let before = Finding.Side(
      scene: home.scene, target: target, culprit: isRemoved ? target : nil, point: taps?.sample.first)
    let after = Finding.Side(
      scene: judged.scene, target: match, culprit: isRemoved ? nil : fault.blame.culprit, point: fault.answer.point,
      scrolled: fault.answer.scrolled)
    let damage = Damage(of: fault, in: row, extent: extent(of: fault, row))
    var sighting = Finding.Sighting(scene: judged.scene, baseline: (baseline ?? judged).scene.origin, damage: damage)
    if let match {
      sighting.target = idsInJudged.key(ofTarget: match)
    }
    return Finding(
      id: ids.own, idWithTaps: ids.withTaps, group: ids.group, targetKey: ids.target, scene: home.scene.name,
      cause: fault.blame.cause, doubt: fault.doubt, isModelGap: isModelGap,
      matchedBy: row.old.flatMap { matching?.pass(thatPaired: $0) }?.name,
      expected: home.summaries.summary(of: target), actual: judged.summaries.summary(of: fault.answer.hit),
      culprit: culprits.summaries.summary(of: fault.blame.culprit),
      words: words ?? self.words(for: fault, of: row, hasTaps: taps != nil), before: isCompared ? before : nil,
      after: after, location: location(of: after),
      occurrences: Finding.Occurrences(
        count: taps?.count ?? 1, taps: taps?.sample ?? [], evidence: evidence(for: fault, of: row),
        sighting: sighting))
  }

  private mutating func withIDs<Value>(for row: TargetRow, _ body: (inout FindingIDs) -> Value) -> Value {
    row.isNew ? body(&idsInJudged) : body(&idsInBaseline)
  }

  private func extent(of fault: Fault, _ row: TargetRow) -> Extent {
    guard case .missesTaps = fault.symptom else { return fault.symptom.isTotal ? .everything : .part }
    if fault.doubt == .minor { return .part }
    guard let match = row.new, fault.blame.cause != .unknown else { return .everything }
    if row.replayedTaps?.arrivedCount ?? 0 > 0 { return .part }
    return canBeTapped(match.index) ? .allTaps : .everything
  }

  private func evidence(for fault: Fault, of row: TargetRow) -> Evidence {
    if fault.answer.isByDevice, check != .verify { return .device }
    let (home, target) = home(of: row)
    let isExact =
      judged.scene.header.source.isExact(about: row.new?.index, in: judged.model.scene)
      && home.scene.header.source.isExact(about: target, in: home.model.scene)
    return isExact ? .model : .approximate
  }

  private func location(of side: Finding.Side) -> Finding.Location? {
    guard let file = side.scene.header.file else { return nil }
    let lines = [side.culprit, side.target].compactMap { $0.flatMap { judged.model.scene.views[$0].editor?.line } }
    return Finding.Location(file: file, line: lines.first)
  }

  private func words(for fault: Fault, of row: TargetRow, hasTaps: Bool) -> Finding.Words {
    var wording = Wording(model: judged.model, target: row.new?.index)
    wording.minimumSize = policy.minimumSize
    if let matching, !row.isNew { wording.isNew = { matching.old(of: NewView($0)) == nil } }
    let (home, target) = home(of: row)
    var subject = home.model.scene.title(ofTarget: target)
    var notes =
      fault.blame.cause == .unknown
      ? [] : wording.notes(on: fault.blame, hit: fault.answer.hit, isByDevice: fault.answer.isByDevice)
    if let count = row.lookAlikeCount, count > 1 {
      subject += " or a look-alike: one of these \(count)"
      notes.append("fewer of them can be tapped than before; identifiers would tell which")
    }
    return Finding.Words(
      subject: subject, predicate: fault.predicate(hasTaps: hasTaps, isNew: row.isNew),
      explanation: fault.explanation(by: wording, unobserved: row.unobserved), notes: notes + fault.advice)
  }
}

extension TargetRow {
  var isNew: Bool {
    guard case .new = facts else { return false }
    return true
  }

  /// What its taps came to on the view that stands for it; nil if none does.
  var replayedTaps: ReplayedTaps? {
    switch facts {
    case .kept(let target): target.taps
    case .tapsOnly(let taps): taps
    case .new, .gone, .deadInBaseline: nil
    }
  }
}

extension Fault {
  /// The taps that it befalls, among all that were for its target; nil if it has none.
  func taps(among all: TapSet) -> TapSet? {
    if case .missesTaps(let missed) = symptom { return missed }
    return symptom.isTotal && all.count > 0 ? all : nil
  }

  /// Whether it is about a target for which no view of the judged scene stands.
  fileprivate var isOfNoView: Bool {
    guard case .gone = symptom else { return false }
    return true
  }
}
