import HitCore

/// Why a run cannot count as a pass, even with no regression. Whoever ran it words the way out.
package enum Obstacle: Equatable, Sendable {
  case noScenes
  /// There are scenes, and the options leave out every one.
  case noSceneChosen
  case noRecordingChosen
  case newBuildIsEmpty
  case missingScenes([SceneAddress])
  case nothingCompared
  /// No target has a verdict.
  case nothingToCheck
  /// The baseline's recorder saw these of some targets, and the new build's did not look.
  case notObserved([Technique])
  case noTaps
  /// Every tap is a probe that missed its control in the baseline.
  case onlyIdleProbes
  /// The source is files in which no tap says what it hit.
  case noStoredHits
  /// `unit` is what was counted: "tap" or "control".
  case tooFewDecided(decided: Int, total: Int, unit: String, leastPercent: Double)

  /// What is wrong, with no advice.
  package var fact: String {
    switch self {
    case .noScenes: "there are no scenes"
    case .noSceneChosen: "no scene is among those chosen"
    case .noRecordingChosen: "no recording is among those chosen"
    case .newBuildIsEmpty: "the new build has no scenes"
    case .missingScenes(let scenes): Warning.missingScenes(scenes).text
    case .nothingCompared: "nothing was compared"
    case .nothingToCheck: "these scenes have no control that could be judged, so nothing was checked"
    case .notObserved(let techniques): Warning.notObserved(techniques).text
    case .noTaps: "there are no taps to replay"
    case .onlyIdleProbes:
      "every probe missed its control in the baseline, so none could fail; was the window hidden or covered when it "
        + "was captured?"
    case .noStoredHits: "no tap in these files says what it hit, so each was only compared with itself"
    case .tooFewDecided(let decided, let total, let unit, _):
      "only \(decided.grouped) of \(total.counted(unit)) could be decided"
    }
  }
}
