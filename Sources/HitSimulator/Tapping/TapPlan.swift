import HitCore
import HitRecorder

/// Which targets of a screen are to be tapped.
@MainActor
struct TapPlan<Toolkit: ViewToolkit> {
  /// What the rows of one list have in common.
  private struct RowKind: Hashable {
    let list: Int
    let className: String
    let width: Double
  }

  /// Each target, and why it is not to be tapped, if it is not.
  private(set) var targets: [(index: Int, skipped: TapReport.Reason?)] = []

  private static var rowsOfOneKind: Int { 3 }
  /// Fewer controls of one kind in a scroll view may well be a form, in which each has its own job.
  private static var leastRowsOfElements: Int { 12 }

  init(for screen: LiveScreen<Toolkit>, skipping identifiers: [String], isDestructive: (Toolkit.Node) -> Bool) {
    let scene = screen.scene
    let patterns = identifiers.map(Wildcard.init)
    let all = scene.views.indices.filter { scene.views[$0].role.isTarget }
    let surplusRows = Self.surplusRows(among: all, in: scene)
    targets = all.map { target in
      let lineage = scene.lineage(of: target)
      let reasons: KeyValuePairs<TapReport.Reason, Bool> = [
        .private: screen.isPrivate(target),
        .listed: lineage.contains { view in patterns.contains { $0.matches(scene.views[view].identifier) } },
        .destructive: lineage.contains {
          scene.views[$0].role == .control && !scene.views[$0].isElement && isDestructive(screen.node(at: $0))
        },
        .inactive: scene.isHidden(target) || !scene.views[target].isEnabled,
        .oneOfMany: lineage.contains(where: surplusRows.contains),
      ]
      return (target, reasons.first(where: \.value)?.key)
    }
  }

  /// The cells and elements of a list that come after the first few of their kind, from the top.
  private static func surplusRows(among targets: [Int], in scene: Scene) -> Set<Int> {
    var kinds: [RowKind: [Int]] = [:]
    for row in targets where (scene.views[row].role == .cell || scene.views[row].isElement) && !scene.isHidden(row) {
      guard let list = scene.nearest(from: row, where: { scene.views[$0].role == .scroll }) else { continue }
      kinds[
        RowKind(list: list, className: scene.views[row].kind.name, width: scene.views[row].placement.size.x),
        default: []
      ].append(row)
    }
    let lists = kinds.values.filter { !scene.views[$0[0]].isElement || $0.count >= leastRowsOfElements }
    return Set(
      lists.flatMap { rows in
        rows.sorted { scene.screenFrame(of: $0).min.y < scene.screenFrame(of: $1).min.y }.dropFirst(rowsOfOneKind)
      })
  }
}
