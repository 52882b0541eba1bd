import HitChecks
import HitCore
import HitReport

/// What the author of a test can do about a report, in the words of `verifyHits`.
struct TestAdvisor: Advisor {
  let nameOfStrictSetting: String = "the option .strict"
  let howToPrune: String? = "remove them from the accepted file"

  func sentence(for obstacle: Obstacle) -> String {
    switch obstacle {
    case .noScenes, .noRecordingChosen, .noSceneChosen, .newBuildIsEmpty, .nothingCompared, .nothingToCheck,
      .onlyIdleProbes:
      obstacle.fact
    case .missingScenes:
      obstacle.fact + "; capture what is missing, or pass the option .allowMissing"
    case .notObserved:
      obstacle.fact + "; record as for the baseline, or pass the option .allowMissing"
    case .noTaps:
      obstacle.fact + "; record touches or probes with the scenes"
    case .noStoredHits:
      obstacle.fact + "; record hits, or import the files into a database and name that"
    case .tooFewDecided(_, _, _, let leastPercent):
      obstacle.fact + ", and a pass needs \(leastPercent.brief)%"
    }
  }
}
