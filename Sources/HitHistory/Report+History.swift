import HitChecks
import HitCore

extension Report {
  /// Adds to a replay of an archive's taps what its builds show against each other.
  package mutating func add(_ history: History) {
    let lineage = history.lineage
    let imports = Dictionary(grouping: lineage.scenesWithoutHistory, by: \.session.recording)
    let repeated = imports.filter { Set($0.value.map(\.sessionNumber)).count > 1 }.keys.filter(
      history.options.only.includes)
    if !repeated.isEmpty { warnings.append(.importsNotCompared(repeated.sorted())) }
    guard history.builds.count > 1, let newest = history.builds.last else { return }

    builds = history.builds
    // A scene with no taps has been compared all the same.
    warnings.removeAll { if case .nothingDecided = $0 { true } else { false } }
    let open = history.openFindings.merged
    let all = open + findings
    findings = [Verdict.regressed, .undetermined, .accepted].flatMap { verdict in all.filter { $0.verdict == verdict } }
    spareEntries(neededBy: open)
    if history.options.listsTargets {
      let keys = Set(open.map(\.targetKey))
      targets.removeAll { keys.contains($0.key) }
      targets += open.filter { $0.doubt != .sceneMissing }.map {
        Target(scene: $0.scene, key: $0.targetKey, title: $0.words.subject, verdict: $0.verdict)
      }
    }

    let lost = open.filter { $0.doubt == .sceneMissing && $0.verdict != .accepted }.flatMap(\.occurrences.sightings)
      .map(\.scene.address)
    if !lost.isEmpty {
      if history.options.allowsMissingScenes {
        warnings.append(.missingScenes(lost))
      } else {
        obstacles.append(.missingScenes(lost))
      }
    }
    let absent = history.chapters.map(\.line).filter { !$0.hasEnded && $0.newest.build < builds.count - 1 }
    if !absent.isEmpty { warnings.append(.absentFromBuild(newest, absent.map(\.name))) }
  }

  /// An entry that these findings need is not stale.
  package mutating func spareEntries(neededBy findings: [Finding]) {
    let needed = Set(findings.compactMap(\.acceptance?.id))
    staleEntries.removeAll { needed.contains($0.id) }
  }
}

/// What makes the findings of two recordings one.
private struct Key: Hashable {
  let id: String
  let span: Finding.Span?
  let verdict: Verdict
}

extension [Finding] {
  /// With one finding for all the recordings in which it began in the same build.
  package var merged: [Finding] {
    var merged: [Finding] = []
    var positions: [Key: Int] = [:]
    for finding in self {
      let key = Key(id: finding.id, span: finding.span, verdict: finding.verdict)
      if let position = positions[key] {
        merged[position].add(finding)
      } else {
        positions[key] = merged.count
        merged.append(finding)
      }
    }
    return merged
  }
}
