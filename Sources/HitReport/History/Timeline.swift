import HitChecks
import HitCore
import HitHistory

/// A table with a row for each control that ever broke, and a column for each build.
struct Timeline {
  /// What a control came to in one build. Where its recordings differ, the greatest counts.
  private enum State: Int, Comparable {
    case unrecorded, working, accepted, broken

    static func < (first: State, second: State) -> Bool { first.rawValue < second.rawValue }

    var word: String { self == .unrecorded ? "no record" : self == .working ? "no fault" : "\(self)" }
  }

  /// One build of one row.
  private struct Cell: Equatable {
    var state: State = .unrecorded
    /// The position of its fault among those of the row.
    var fault: Int?
  }

  private let rows: [[History.Fault]]
  private let builds: [String]

  private static let mostRows: Int = 200
  private static let mostLabels: Int = 12
  /// HTML allows no greater `colspan`.
  private static let widestCell: Int = 1000

  init(_ faults: [History.Fault], builds: [String]) {
    let byControl = Dictionary(grouping: faults, by: \.finding.targetKey)
    let latestFirst = faults.reversed().map(\.finding)
    let keys = (latestFirst.filter(\.isStillFailing) + latestFirst).map(\.targetKey).withoutRepeats()
    rows = keys.compactMap { byControl[$0] }
    self.builds = builds
  }

  var markup: Markup {
    guard !rows.isEmpty else { return "" }
    let rest: Markup? =
      rows.count > Self.mostRows
      ? "<p class='note'>\((rows.count - Self.mostRows).counted("more control")) did not fit.</p>" : nil
    let key: [Markup] = [State.working, .broken, .accepted, .unrecorded].map {
      "<li><i class='\("\($0)")'></i>\($0.word)</li>"
    }
    return """
      <table class='timeline\(builds.count > 60 ? " dense" : "")'><thead><tr><th scope='col'>Control</th>\(each: builds.indices.map(header))</tr></thead>
      <tbody>\(each: rows.prefix(Self.mostRows).map(row))</tbody></table>
      <ul class='key timeline-key'>\(each: key)</ul>\(markup: rest)
      """
  }

  /// Every build has its column, and as many as there is room for show their names.
  private func header(of build: Int) -> Markup {
    let step = (builds.count + Self.mostLabels - 1) / Self.mostLabels
    let isNamed = (builds.count - 1 - build).isMultiple(of: step) && build >= step - 1
    let label: Markup? = isNamed ? "<span>\(builds[build].clipped(to: 10))</span>" : nil
    return "<th scope='col' title='\(builds[build])'\(trusted: step > 1 ? " class='narrow'" : "")>\(markup: label)</th>"
  }

  private func row(of faults: [History.Fault]) -> Markup {
    var cells = [Cell](repeating: Cell(), count: builds.count)
    for (position, fault) in faults.enumerated() {
      let outage = fault.broke..<(fault.outage.fixed ?? builds.count)
      for build in fault.line.entries.map(\.build) {
        let state: State = !outage.contains(build) ? .working : fault.outage.isAccepted ? .accepted : .broken
        if state > cells[build].state { cells[build] = Cell(state: state, fault: state == .working ? nil : position) }
      }
    }

    var parts: [Markup] = []
    var start = 0
    for end in 1...cells.count where end == cells.count || cells[end] != cells[start] || end - start == Self.widestCell
    {
      let finding = cells[start].fault.map { faults[$0].finding }
      let range = end - start > 1 ? "\(builds[start]) to \(builds[end - 1])" : builds[start]
      let title = "\(range): \(finding?.words.explanation.clipped(to: 200) ?? cells[start].state.word)"
      let link: Markup? = finding?.anchor.map {
        "<a href='#\($0)' aria-label='\(title)'>\(finding?.cause.rawValue ?? "")</a>"
      }
      parts.append(
        "<td colspan='\(end - start)' class='\("\(cells[start].state)")' title='\(title)'>\(markup: link)</td>")
      start = end
    }
    let first = faults[0].finding
    return
      "<tr><th scope='row'><b>\(first.words.subject.clipped(to: 80))</b> <small>\(first.scene.clipped(to: 80))</small></th>\(each: parts)</tr>\n"
  }
}
