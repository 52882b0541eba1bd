import Foundation

/// Runs a team's `HitView` subclasses in place of the classes that they stand for.
///
/// `lock` guards `usedNames`.
package final class OverrideEngine: HitTestEngine, @unchecked Sendable {
  private let classes: ClassTable
  private let lock: NSLock = NSLock()
  private var usedNames: Set<String> = []

  package init(classes: [String: HitView.Type]) { self.classes = ClassTable(classes) }

  /// It names the entries that no scene has needed so far: under a mistyped name, a team's code never runs.
  package var summary: String {
    let used = lock.withLock { usedNames }
    let (met, unmet) = (classes.names.filter(used.contains), classes.names.filter { !used.contains($0) })
    let overrides = met.isEmpty ? "no Swift override" : "Swift overrides of \(met.joined(separator: ", "))"
    return unmet.isEmpty ? overrides : "\(overrides) (no view has the class \(unmet.joined(separator: " or ")))"
  }

  package func declare(in scene: inout Scene) {
    let entries = classes.entries(in: scene)
    for case (let index, let name?) in entries.enumerated() where classes[name]?.isDraggable == true {
      scene.update(index) { $0.isDraggable = true }
    }
    let names = Set(entries.compactMap { $0 })
    lock.withLock { usedNames.formUnion(names) }
  }

  package func prepare(_ scene: Scene) -> (any PreparedHitTest)? {
    classes.entries(in: scene).contains { $0 != nil } ? HitViewTree(scene, classes: classes) : nil
  }
}
