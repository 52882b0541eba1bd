/// Why a finding is only a warning. The raw values are in reports and in finding ids, and never change.
package enum Doubt: String, CaseIterable, Sendable {
  case modelGap = "model-gap"
  case neverReproduced = "never-reproduced"
  case didNothing = "did-nothing"
  case ambiguous
  case scrolledAway = "scrolled-away"
  case sceneMissing = "scene-missing"
  case snapshotMissing = "snapshot-missing"
  case approximate
  case editorLayout = "editor-layout"
  case firstState = "first-state"
  case decoration
  case connectedInCode = "connected-in-code"
  case minor
  case borrowedScene = "borrowed-scene"
  case noLongerTappable = "no-longer-tappable"
  case lostHandler = "lost-handler"
  case contested
  case noEffect = "no-effect"
  case notObserved = "not-observed"
  case notNew = "not-new"
  case flaky
  case bySettings = "settings"

  package var explanation: String {
    switch self {
    case .modelGap: "the model has disagreed with the device ever since the import"
    case .neverReproduced: "the model never reproduced the device's hit, so it cannot judge the new build"
    case .didNothing: "the tap did nothing before, and now lands elsewhere"
    case .ambiguous: "it has no clear match in the new build; an identifier would settle it"
    case .scrolledAway: "it was scrolled out of the new build's snapshot"
    case .sceneMissing: "the new build has no such scene"
    case .snapshotMissing: "the new build has no snapshot of the screen in this state"
    case .approximate: "this kind of file does not show for certain what takes a tap"
    case .editorLayout: "a storyboard holds only the editor's last layout, which code may change"
    case .firstState:
      "a storyboard holds only the first state, which an outlet, a custom class or a size class can change"
    case .decoration: "a button with no action and no outlet may be only for show"
    case .connectedInCode: "code may connect what the storyboard does not"
    case .minor: "not enough to fail on"
    case .borrowedScene: "it is absent from a scene of another session, which may show another state"
    case .noLongerTappable: "it listened for taps, and now nothing shows that it does"
    case .lostHandler: "what is left may not do what the lost handler did"
    case .notNew: "it could not be tapped in the baseline either"
    case .flaky: "the culprit was animating, and another capture of this recording shows the target working"
    case .bySettings: "the settings make this cause a warning"
    case .contested: "only a real touch can tell which of the two wins"
    case .noEffect: "a tap may do something that does not show on the screen"
    case .notObserved: "the new build's recorder did not look at it, or inside the view that stands in its place"
    }
  }
}
