import HitCore

/// How a check is run, and what it lets pass.
package struct CheckOptions: Sendable {
  package var implementation = Implementation()
  package var policy = Policy()
  package var jobs: Int = 1
  package var accepted = Acceptances()
  /// What is undetermined fails too.
  package var isStrict: Bool = false
  package var allowsMissingScenes: Bool = false
  package var allowsModelGaps: Bool = false
  package var minimumDecidedPercent: Double = 50
  /// Taps keep their recorded coordinates, and nothing is scrolled.
  package var keepsScreenPoints: Bool = false
  /// Each side was given as one file, so scenes that are named after it pair whatever it is called.
  package var pairsSingleFiles: Bool = false
  /// Whether a recording that is missing may pair with one that looks like its new name.
  package var findsRenames: Bool = true
  /// Whether to say what has become of each target that the baseline has as dead, which only a history needs.
  package var tracksDeadTargets: Bool = false
  /// Whether `implementation` has learned from the scenes already.
  package var hasLearned: Bool = false
  /// Only these recordings.
  package var only = RecordingFilter()
  /// Only scenes whose names match one of these, if there are any.
  package var scenes: [Wildcard] = []
  /// Whether to name every target, passes included, which only JUnit needs.
  package var listsTargets: Bool = false
  /// Whether to describe every control, which only JSON needs.
  package var listsControls: Bool = false

  package init() {}

  package func includes(scene name: String) -> Bool {
    guard !policy.ignores(scene: name) else { return false }
    return scenes.isEmpty || scenes.contains { $0.isOrMatches(name) }
  }

  /// Without the views that the settings ignore.
  package func cleaned(_ scene: RecordedScene) -> RecordedScene {
    policy.ignoredViews.removed(from: scene, by: implementation)
  }

  package func chosen(among scenes: [RecordedScene]) -> [RecordedScene] {
    only.chosen(among: scenes).filter { includes(scene: $0.name) }
  }
}
