import HitCore
import HitMatch

/// The other captures that one build has of a snapshot, as when a test was run again. They can show a fault to be a flake.
struct Retries {
  private let build: Build<NewView>
  private let implementation: Implementation
  /// For each other launch of the recording, its snapshots of the screen in this state.
  private let launches: [[RecordedScene]]

  /// `namesakes` are all the snapshots of the screen in this state, from any recording.
  init(of build: Build<NewView>, among namesakes: [RecordedScene], implementation: Implementation) {
    let own = build.recorded
    let others = namesakes.filter {
      $0.sessionNumber != own.sessionNumber && $0.session.recording == own.session.recording
    }
    self.build = build
    self.implementation = implementation
    launches = Array(Dictionary(grouping: others, by: \.sessionNumber).values)
  }

  /// Whether the culprit was animating, and a finger gets to more of the target throughout another launch.
  func showFlake(_ fault: Fault, of target: NewView) throws -> Bool {
    guard !launches.isEmpty, let culprit = fault.blame.culprit,
      build.scene.nearest(from: culprit, where: { build.scene.views[$0].isAnimating }) != nil
    else { return false }
    return try launches.contains { try $0.allSatisfy { try works(target, in: $0) } }
  }

  private func works(_ target: NewView, in recorded: RecordedScene) throws -> Bool {
    let retry = try Build<NewView>(recorded, implementation: implementation)
    guard let view = Matching(old: build.scene, new: retry.scene).new(of: OldView(target.index)),
      retry.reach(of: view).proof != nil
    else { return false }
    return build.reach(of: target).isDead || retry.meter.measure(view.index).exceeds(build.meter.measure(target.index))
  }
}
