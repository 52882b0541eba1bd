import HitCore
import HitInspect

/// The steps of a hit test in three columns: the tree of views, the point in each one's bounds, and what it did.
struct WalkTable {
  /// One view, or a run of views that were folded.
  private struct Row {
    let depth: Int
    let name: String
    let point: String
    let reason: String
    let style: TerminalText.Style
  }

  private var rows: [Row] = []

  private static let shortestFoldedRun: Int = 4
  private static let widestName: Int = 64

  /// Unless `showsAll`, runs of views that are nowhere near the point are folded into one row.
  init(_ explanation: Explanation, showsAll: Bool) {
    var rest = explanation.steps[...]
    while let step = rest.first {
      let run = rest.prefix { !showsAll && !$0.isUnderPoint && $0.customCode == nil && $0.depth >= step.depth }
      if run.count >= Self.shortestFoldedRun {
        let siblingCount = run.count { $0.depth == step.depth }
        let name = "… \(siblingCount.counted("view"))"
        rows.append(Row(depth: step.depth, name: name, point: "", reason: "not under the point", style: .dim))
        rest = rest.dropFirst(run.count)
      } else {
        rows.append(Self.row(for: step, of: explanation))
        rest = rest.dropFirst()
      }
    }
  }

  func write(to output: inout TerminalText) {
    let names = zip(branches, rows).map { branch, row in branch + row.name }
    let nameWidth = min(names.map(\.count).max() ?? 0, Self.widestName)
    let pointWidth = rows.map(\.point.count).max() ?? 0
    for (name, row) in zip(names, rows) {
      output.line([
        (name.leftAligned(in: nameWidth), row.style),
        ("  \(row.point.leftAligned(in: pointWidth))  ", .dim),
        (row.reason, row.style),
      ])
    }
  }

  private static func row(for step: Explanation.Step, of explanation: Explanation) -> Row {
    var reason = step.reason
    var style: TerminalText.Style = step.isUnderPoint ? .plain : .dim
    if step.view == explanation.hit {
      reason = "◀ " + reason
      style = .good
    }
    if let customCode = step.customCode { reason += " [\(customCode)]" }
    let name = explanation.scene.title(of: step.view)
    return Row(depth: step.depth, name: name, point: step.point?.brief ?? "", reason: reason, style: style)
  }

  /// The lines of the tree before each row's name.
  private var branches: [String] {
    var branches: [String] = []
    // From the bottom up, it is known at which depths a branch goes on below a row.
    var continuing: Set<Int> = []
    for row in rows.reversed() {
      var branch = ""
      for depth in stride(from: 1, to: row.depth, by: 1) {
        branch += continuing.contains(depth) ? "│ " : "  "
      }
      if row.depth > 0 { branch += continuing.contains(row.depth) ? "├ " : "└ " }
      branches.append(branch)
      continuing = continuing.filter { $0 < row.depth }
      continuing.insert(row.depth)
    }
    return branches.reversed()
  }
}
