import HitChecks
import HitCore

/// Every outage over the builds of an archive. Only a build in which a recording changed costs anything.
package struct History: Sendable {
  /// The outages of one recording.
  package struct Chapter: Sendable {
    package let line: Lineage.Line
    package let outages: [Outage]
  }

  /// One cause for which a target broke, as the build that broke it showed it.
  package struct Fault: Sendable {
    package let finding: Finding
    package let broke: Int
    package let outage: Outage
    package let line: Lineage.Line
  }

  package let lineage: Lineage
  package private(set) var chapters: [Chapter] = []
  /// Those that the findings are about.
  package private(set) var scenes: [RecordedScene] = []
  package let options: CheckOptions

  package init(_ lineage: Lineage, options: CheckOptions) throws {
    self.lineage = lineage
    let lines = lineage.lines.filter { options.only.includes($0.name) }
    let hasChanges = lines.contains { line in line.entries.contains { !$0.hasSameSessions(as: line.newest) } }
    let options = hasChanges ? try options.learning(from: lineage.archive.scenes) : options
    self.options = options
    try Pipeline.run(jobs: options.jobs, over: lines) { line in
      let walk = try LineWalk(line, in: lineage, options: options)
      return (Chapter(line: line, outages: walk.outages), walk.scenes)
    } consume: { chapter, judged in
      chapters.append(chapter)
      scenes += judged
    }
  }

  /// The oldest first.
  package var builds: [String] { lineage.archive.builds.map(\.name) }

  /// The oldest first.
  package var faults: [Fault] {
    let faults = chapters.flatMap { chapter in
      chapter.outages.flatMap { outage in
        outage.onsets.map { onset in
          var finding = dated(onset.finding, of: outage, broke: onset.build)
          finding.span?.hasEnded = chapter.line.hasEnded && outage.fixed == nil
          if outage.isAccepted { finding.acceptance = outage.findings[0].acceptance }
          return Fault(finding: finding, broke: onset.build, outage: outage, line: chapter.line)
        }
      }
    }
    return faults.sorted { $0.broke < $1.broke }
  }

  /// The outages that the newest build of a recording still has.
  package var openOutages: [(outage: Outage, line: Lineage.Line)] {
    chapters.filter { !$0.line.hasEnded }.flatMap { chapter in
      chapter.outages.filter { $0.fixed == nil }.map { ($0, chapter.line) }
    }
  }

  /// What is still broken or lost; and what the newest build of a recording has put in doubt.
  package var openFindings: [Finding] {
    openOutages.flatMap { outage, line -> [Finding] in
      guard !outage.onsets.isEmpty || outage.isOfLostScene || outage.isAccepted || outage.since == line.newest.build
      else { return [] }
      return outage.findings.map { dated($0, of: outage, broke: outage.onsets.first?.build ?? outage.since) }
    }
  }

  private func dated(_ finding: Finding, of outage: Outage, broke: Int) -> Finding {
    let builds = lineage.archive.builds
    var finding = finding
    finding.span = Finding.Span(
      lastWorked: builds[outage.lastWorked].name, broke: builds[broke].name, fixed: outage.fixed.map { builds[$0].name }
    )
    return finding
  }

  /// The runs that can go if only the newest builds are kept, with nothing hidden. Each recording keeps its newest build, and
  /// each open outage the builds between which it began.
  package func needlessRuns(keeping count: Int) -> [(session: Int, build: String)] {
    let builds = lineage.archive.builds
    return chapters.flatMap { chapter in
      let open = chapter.line.hasEnded ? [] : chapter.outages.filter { $0.fixed == nil }
      var needed = Set(open.flatMap { [$0.lastWorked, $0.since] + $0.onsets.map(\.build) })
      if !chapter.line.hasEnded { needed.insert(chapter.line.newest.build) }
      return chapter.line.entries.filter { $0.build < builds.count - count && !needed.contains($0.build) }.flatMap {
        entry in
        entry.runs.map { ($0.sessionNumber, builds[entry.build].name) }
      }
    }
  }
}
