/// Runs a team's `HitView` subclasses in place of the classes that they stand for.
package struct OverrideEngine: HitTestEngine {
  private let classes: ClassTable

  package init(classes: [String: HitView.Type]) { self.classes = ClassTable(classes) }

  package var summary: String { "Swift overrides of \(classes.names.joined(separator: ", "))" }

  package func prepare(_ scene: Scene) -> (any PreparedHitTest)? {
    classes.types(in: scene).contains { $0 != nil } ? HitViewTree(scene, classes: classes) : nil
  }
}
