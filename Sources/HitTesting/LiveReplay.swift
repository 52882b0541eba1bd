import HitChecks
import HitCore
import HitProject
import HitRecorder

/// Replays one scene of a baseline with a live window as the new build.
@MainActor
struct LiveReplay<Toolkit: ViewToolkit> {
  let window: Toolkit.Node
  let sceneName: String
  /// Where the window runs.
  let session: Session

  func verify(_ baseline: [RecordedScene], options: CheckOptions) throws -> CheckResult {
    let old = try snapshots(in: baseline)
    // Views are matched by their text too, so both sides have it or neither.
    let hasText = try old.contains { try $0.load().views.contains { $0.label != nil } }
    let screen = try LiveScreen<Toolkit>(windows: [window], recordsText: hasText, observes: session.observes)
    let answers = try LiveQuestions(about: record(screen), implementation: options.implementation)
      .answers(for: old, hitTest: screen.hit)

    var options = options
    // Accepted entries and rules that belong to other scenes are not stale.
    options.scenes = [Wildcard(sceneName)]
    let live = options.cleaned(record(screen, touches: answers))
    var report = try Report.verify(old, onLive: live, options: options)
    report.warnings.removeAll(where: \.isUnmatchedRule)
    return CheckResult(report, baseline: old, judged: [live])
  }

  private func record(_ screen: LiveScreen<Toolkit>, touches: [Touch] = []) -> RecordedScene {
    RecordedScene(screen.scene, header: SceneHeader(name: sceneName), touches: touches, session: session)
  }

  /// One window cannot stand for every device in a baseline, so those of its own are taken if there are any.
  private func snapshots(in baseline: [RecordedScene]) throws(Problem) -> [RecordedScene] {
    let named = baseline.filter { $0.name == sceneName }
    guard !named.isEmpty else {
      let hint = Spelling.hint(for: sceneName, in: Set(baseline.map(\.name)).sorted())
      throw Problem("the baseline has no scene \"\(sceneName)\"\(hint)")
    }
    let onThisDevice = named.filter { $0.session.device == session.device }
    return onThisDevice.isEmpty ? named : onThisDevice
  }
}
