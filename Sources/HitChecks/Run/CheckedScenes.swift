import HitCore

/// The scenes that a report is about, for the formats that draw them. The report itself only names them.
package struct CheckedScenes {
  private let baseline: [SceneReference: RecordedScene]
  private let judged: [SceneReference: RecordedScene]
  private var implementation: Implementation

  /// `judged` holds the scenes on which the verdicts were reached. Without another build, there is no `baseline`.
  package init(
    of report: Report, baseline: [RecordedScene] = [], judged: [RecordedScene], implementation: Implementation
  ) {
    self.baseline = Dictionary(baseline.map { (SceneReference($0), $0) }) { first, _ in first }
    self.judged = Dictionary(judged.map { (SceneReference($0), $0) }) { first, _ in first }
    self.implementation = implementation
    self.implementation.rules.builtIn.learnedPassThroughs = Set(report.basis.learnedPassThroughs)
  }

  /// The scene of a finding's `before`, or of its `after`, as the check saw it.
  package func model(of scene: SceneReference, inBaseline: Bool) throws -> SceneModel {
    guard let recorded = inBaseline ? baseline[scene] : judged[scene] else {
      throw Problem("the scene \"\(scene.name)\" is not among those that were checked")
    }
    return implementation.model(of: try recorded.load())
  }

  package func screenshot(of scene: SceneReference, inBaseline: Bool) -> Screenshot? {
    guard !implementation.redacts else { return nil }
    return (inBaseline ? baseline : judged)[scene]?.screenshot()
  }
}
