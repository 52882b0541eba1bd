import HitCore
import HitMatch

/// One scene in two builds, with its views matched. A reference, as every source of evidence holds it.
final class BuildComparison {
  let old: Build<OldView>
  let new: Build<NewView>
  let matching: Matching
  let pair: ScenePair
  /// Most screens are unchanged, and then no area need be compared.
  private(set) lazy var isSceneUnchanged: Bool = isKnownToBeUnchanged || old.scene == new.scene
  /// Whether the two builds are known to have the same views and touches, as the same techniques saw them.
  private(set) var isKnownToBeUnchanged: Bool = false
  /// Finds causes in the new build, in the light of the old.
  private(set) lazy var diagnosis = Diagnosis(
    on: new.model, earlier: Diagnosis.Earlier(scene: old.scene, matching: matching))

  init(_ old: Build<OldView>, _ new: Build<NewView>, of pair: ScenePair, matching: Matching? = nil) {
    self.old = old
    self.new = new
    self.pair = pair
    self.matching = matching ?? Matching(old: old.scene, new: new.scene)
  }

  /// Nil where the new build lacks the scene.
  convenience init?(_ pair: ScenePair, implementation: Implementation, usesProbes: Bool = true) throws {
    guard let recorded = pair.new else { return nil }
    var scenes = (old: pair.old, new: recorded)
    if recorded.isKnownToEqual(pair.old) {
      let scene = try recorded.load()
      let touches = try recorded.allTouches()
      scenes.old = pair.old.replacing(load: { scene }, readTouches: { try $0(touches) })
      scenes.new = recorded.replacing(load: { scene }, readTouches: { try $0(touches) })
    }
    try self.init(
      Build(scenes.old, implementation: implementation, usesProbes: usesProbes),
      Build(scenes.new, implementation: implementation, usesProbes: usesProbes), of: pair)
    isKnownToBeUnchanged = recorded.isKnownToEqual(pair.old) && recorded.session.observes == pair.old.session.observes
  }

  func bothTell(_ fact: SceneSource.Fact) -> Bool { old.source.tells(fact) && new.source.tells(fact) }

  func bothObserve(_ technique: Technique) -> Bool { old.observes(technique) && new.observes(technique) }

  /// The index in the new build of the view that has this index in the baseline.
  func newView(for old: Int) -> Int? { matching.new(of: OldView(old))?.index }

  /// Finds the cause of a miss in the new build, and whether the two builds can prove it.
  func miss(of target: OldView, match: NewView, _ answer: HitAnswer, forwarder: NewView? = nil) -> Miss {
    let blame = diagnosis.examine(match.index, answer, forwarder: forwarder?.index)
    let doubt = doubt(about: blame, target: target, match: match, isObserved: answer.isByDevice)
    return Miss(blame: blame, answer: answer, doubt: doubt)
  }

  /// The hit area of a view of the new build. Scrolling is no change, so it is the better of those at the old offsets
  /// and at the new.
  func hitArea(of match: NewView) -> HitArea {
    let offsets = oldOffsets(of: new.scrollViews(above: match))
    let asBefore = new.meter.measure(match.index, from: offsets)
    guard !offsets.isEmpty, !asBefore.isWhole else { return asBefore }
    let asCaptured = new.meter.measure(match.index)
    return asCaptured.exceeds(asBefore) ? asCaptured : asBefore
  }

  /// The old offsets of the new build's scroll views, where they differ. Where the insets are known, or scrolling is
  /// switched off, only as near as a finger could scroll.
  func oldOffsets(of scrollViews: [NewView]) -> [ScrollPosition] {
    scrollViews.compactMap { view in
      guard var offset = matching.old(of: view).map(old.offset) else { return nil }
      if new[view].contentInset != nil || !new[view].isScrollEnabled {
        for axis in Axis.allCases {
          offset[axis] = new.model.reachableOffset(offset[axis], of: view.index, along: axis)
        }
      }
      return offset == new.offset(of: view) ? nil : ScrollPosition(view: view.index, offset: offset)
    }
  }

  /// Whether SwiftUI gave an element some of its probes in the baseline, so that it surely owned a gesture.
  func ownedGesture(_ target: OldView) -> Bool {
    old[target].isElement && bothObserve(.gestures) && old.probes.wasReachedByProbe(target.index)
  }

  /// What only one snapshot has. A baseline that another session recorded, as by hand, is expected to have less.
  var oneSidedEvidence: [DeviceEvidence] {
    guard pair.kind == .same, !pair.isRepeat, new.source == .capture else { return [] }
    return DeviceEvidence.allCases.filter { evidence in
      let (before, after) =
        switch evidence {
        case .probes: (!old.probes.isEmpty, !new.probes.isEmpty)
        case .outcomes: (!old.realTaps.isEmpty, !new.realTaps.isEmpty)
        }
      return before != after && (before || pair.isOfOneRecording)
    }
  }

  /// What the baseline's recorder saw of a target, and the new build's recorder did not look at.
  func techniquesLost(on target: OldView, match: NewView?) -> [Technique] {
    old.recorded.session.observes.subtracting(new.recorded.session.observes).inOrder.filter { technique in
      switch technique {
      case .actions: pair.isOfOneRecording && old[target].actions?.isEmpty == false
      case .recognizers: pair.isOfOneRecording && (!old[target].recognizers.isEmpty || old[target].isSelectable)
      case .elements: old[target].isElement && match == nil
      case .gestures:
        match.map { new.scene.isSwiftUIElement($0.index) } == true && old.probes.wasReachedByProbe(target.index)
      case .outcomes: false
      }
    }
  }
}
