import HitChecks
import HitCore

/// Finds the outages of one recording, by running `check` on each build in which it changed.
struct LineWalk {
  private(set) var outages: [Outage] = []
  /// Those that the findings are about.
  private(set) var scenes: [RecordedScene] = []
  private let options: CheckOptions
  /// By name: the latest snapshots of each scene that the recording has ever had, and the latest build that had them.
  private var baseline: [String: (snapshots: [RecordedScene], build: Int)] = [:]

  init(_ line: Lineage.Line, in lineage: Lineage, options: CheckOptions) throws {
    var options = options
    options.jobs = 1
    options.only = RecordingFilter()
    options.allowsMissingScenes = true
    options.tracksDeadTargets = true
    options.listsTargets = false
    self.options = options

    var current = try options.withoutFlakes(lineage.scenes(of: line.entries[0]))
    for (previous, entry) in zip(line.entries, line.entries.dropFirst()) where !entry.hasSameSessions(as: previous) {
      for (name, snapshots) in Dictionary(grouping: current, by: \.name) {
        baseline[name] = (snapshots, previous.build)
      }
      current = try step(to: lineage.scenes(of: entry), in: entry.build)
    }
  }

  /// Returns the scenes with which the next build is to be compared.
  private mutating func step(to new: [RecordedScene], in build: Int) throws -> [RecordedScene] {
    let report = try compare(baseline.values.flatMap(\.snapshots), with: new)
    var known: Set<String> = []
    let open = Dictionary(grouping: outages.indices.filter { outages[$0].fixed == nil }) {
      outages[$0].reference[0].number
    }
    for members in open.values {
      known.formUnion(
        members.filter { !outages[$0].isAccepted || outages[$0].isOfLostScene }.compactMap { outages[$0].currentKey })
      let again = try compare(outages[members[0]].reference, with: new.filter { $0.name == outages[members[0]].scene })
      for member in members {
        let key = outages[member].currentKey
        follow(&outages[member], by: again, successor: key.flatMap { report.successors[$0] }, in: build)
        // A target that is as good as it once was may still be worse than in the build before.
        if outages[member].fixed != nil, let key { known.remove(key) }
        if outages[member].fixed == nil, outages[member].isOfLostScene { known.insert(outages[member].key) }
      }
    }

    let fresh = report.findings.filter { $0.isOfOutage && !known.contains($0.targetKey) }
    let byTarget = Dictionary(grouping: fresh, by: \.targetKey)
    for findings in fresh.map(\.targetKey).withoutRepeats().compactMap({ byTarget[$0] }) {
      guard let (snapshots, lastWorked) = baseline[findings[0].scene] else { continue }
      outages.append(Outage(findings, in: build, lastWorked: lastWorked, reference: snapshots))
    }
    return report.withoutFlakyLaunches(new)
  }

  /// `report` compares the build with the one in which the target last worked. `successor` is what the build before makes of it.
  private func follow(_ outage: inout Outage, by report: Report, successor: Report.Successor?, in build: Int) {
    let found = report.findings.filter { $0.targetKey == outage.key && $0.isOfOutage }
    let isSceneMissing = report.findings.contains { $0.doubt == .sceneMissing }
    // After many edits it may no longer look like itself, though each build knew it from the one before.
    if let successor, !found.isEmpty, found.allSatisfy({ $0.after?.target == nil }) {
      outage.currentKey = successor.key
      if successor.works { outage.fixed = build }
    } else if !found.isEmpty {
      outage.note(found, in: build)
    } else if !isSceneMissing {
      outage.fixed = build
    }
  }

  private mutating func compare(_ old: [RecordedScene], with new: [RecordedScene]) throws -> Report {
    let old = old.sorted { $0.number < $1.number }.renamed(as: new)
    let report = try Report.check(old, new, options: options)
    if report.findings.contains(where: \.isOfOutage) { scenes += old + new }
    return report
  }
}

extension Finding {
  /// Whether it is about a target that worked in the baseline, and may not now.
  fileprivate var isOfOutage: Bool { !hasNeverWorked && !isMinor && doubt != .notNew && doubt != .flaky }
}

extension CheckOptions {
  /// The scenes of one build, without each launch that another shows to be a flake.
  package func withoutFlakes(_ scenes: [RecordedScene]) throws -> [RecordedScene] {
    let launches = Dictionary(grouping: scenes, by: \.session.recording).values.filter { recording in
      recording.contains { $0.sessionNumber != recording[0].sessionNumber }
        && recording[0].session.name != Session.nameByHand
    }
    let suspects = try launches.filter { try $0.contains { try $0.load().views.contains(where: \.isAnimating) } }
    guard !suspects.isEmpty else { return scenes }
    return try Report.audit(Array(suspects.joined()), options: self).withoutFlakyLaunches(scenes)
  }
}
