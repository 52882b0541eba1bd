/// Finds the controls of one scene that cannot be reached, without a baseline.
struct Audit {
  private let recorded: RecordedScene
  private let stage: Stage
  private let meter: ReachMeter
  private let diagnosis: Diagnosis
  private var ledger: Ledger
  private var modals: [Int: Bool] = [:]

  static func run(_ recorded: RecordedScene, options: CheckOptions) throws -> SceneOutcome {
    let stage = options.implementation.stage(try recorded.load())
    var audit = Audit(
      recorded: recorded, stage: stage, meter: ReachMeter(stage), diagnosis: Diagnosis(on: stage),
      ledger: Ledger(sceneName: recorded.name, baseline: stage.scene, options: options))
    for control in stage.activeControls {
      let reach = audit.meter.measure(control)
      audit.judge(control, reach)
      guard options.listsControls else { continue }
      audit.ledger.controls.append(
        Report.Control(scene: recorded.name, view: ViewSummary(control, in: stage.scene), area: reach.area))
    }
    return audit.ledger.outcome(matchedRules: stage.matchedRules)
  }

  private mutating func judge(_ control: Int, _ reach: Reach) {
    let isLost = !reach.isReachable && reach.nestedArea == 0
    // A hairline under a separator is not worth a warning.
    guard isLost || reach.lostArea - reach.nestedArea > reach.shapeArea * 0.02 else { return judgeSize(control) }
    let (fault, point, hit) = stage.fault(of: control, reach, by: diagnosis)
    if fault.cause == .covered, let hit, isModal(hit, over: control) { return ledger.pass(control) }

    let predicate =
      isLost
      ? "cannot be tapped"
      : "can be tapped on only \(((1 - reach.lostArea / reach.shapeArea) * 100).rounded(.down).brief)% of its area"
    let key = Ledger.Key(target: control, fault: fault, doubt: isLost ? doubt(about: fault, of: control) : .minor)
    record(key, predicate: predicate, hit: hit, point: point, scrolled: reach.scrolled)
  }

  private mutating func judgeSize(_ control: Int) {
    let sides = stage.sides(of: control, meter)
    guard min(sides.x, sides.y) < comfortableSide else { return ledger.pass(control) }
    let key = Ledger.Key(target: control, fault: Fault(cause: .tooSmall, culprit: control), doubt: .minor)
    record(key, predicate: "is only \(sides.briefSize) pt", hit: nil, point: nil, scrolled: [])
  }

  /// Nil if an unreachable control is a failure.
  private func doubt(about fault: Fault, of control: Int) -> Doubt? {
    if recorded.header.source == .interfaceBuilder { return .editorLayout }
    if recorded.header.source == .accessibility { return .approximate }
    if [.transparent, .interactionDisabled, .collapsed].contains(fault.cause) { return .minor }
    guard fault.cause == .outsideAncestor, let culprit = fault.culprit else { return nil }
    // Nobody sees a control in a section that is folded away, or in a drawer that is parked beside the screen.
    let isFolded = stage.scene.views[culprit].clips && stage.scene.views[culprit].placement.bounds.isEmpty
    let isParked = stage.scene.lineage(of: control).dropLast().contains {
      stage.isOffScreen($0) && !stage.scene.screenFrame(of: $0).isEmpty && stage.scrollViews(above: $0).isEmpty
    }
    return isFolded || isParked ? .minor : nil
  }

  /// Whether `hit` is part of a cover over the control's whole window that has controls of its own.
  private mutating func isModal(_ hit: Int, over control: Int) -> Bool {
    let scene = stage.scene
    let window = scene.screenFrame(of: scene.window(of: control))
    return scene.lineage(of: hit).contains { cover in
      guard !scene.subtree(of: cover).contains(control), scene.screenFrame(of: cover).grown(by: 0.5).contains(window)
      else {
        return false
      }
      if let known = modals[cover] { return known }
      let hasControls = scene.subtree(of: cover).dropFirst().contains { inner in
        scene.views[inner].role != .plain && scene.views[inner].role != .scroll
          && scene.nearest(from: inner) { scene.views[$0].isHidden } == nil
      }
      modals[cover] = hasControls
      return hasControls
    }
  }

  private mutating func record(
    _ key: Ledger.Key, predicate: String, hit: Int?, point: Vector?, scrolled: [ScrollPosition]
  ) {
    let (scene, recorded) = (stage.scene, recorded)
    ledger.record(
      key, tap: nil, evidence: recorded.header.source == .accessibility ? .approximate : .model, judged: scene
    ) { finding in
      let wording = Wording(scene: scene, target: key.target)
      (finding.predicate, finding.explanation) = (predicate, wording.explanation(of: key.fault))
      finding.actual = hit.map { ViewSummary($0, in: scene) }
      if point != nil { finding.notes = wording.guesses(about: [key.target, hit]) }
      finding.after = Finding.Sight(
        scene: recorded, target: key.target, culprit: key.fault.culprit, point: point, scrolled: scrolled)
    }
  }
}
