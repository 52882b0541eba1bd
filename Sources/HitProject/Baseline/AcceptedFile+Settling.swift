import HitChecks
import HitCore

extension AcceptedFile {
  /// Brings the entries up to date with an update. In a recording that was made again, an entry stays only while its target
  /// is there and dead, since it would otherwise accept the same fault if that came back.
  package mutating func settle(
    after review: BaselineReview, dropping dropped: Set<RecordingName>, options: CheckOptions
  ) throws {
    guard !entries.isEmpty else { return }
    let renames = review.renames.filter { dropped.contains($0.old) }
    let findings = (review.report.findings + review.findings(ofRenamed: dropped)).filter { $0.acceptance != nil }
    let renamed = Dictionary(renames.map { (Origin($0.old), Origin($0.new)) }) { first, _ in first }
    let gone = Set(dropped.map { Origin($0) })
    let byID = Dictionary(grouping: findings) { $0.acceptance?.id }
    rewrite { entry in
      entry.following(byID[entry.id, default: []].filter { $0.acceptance == entry }, in: review.baseline)
        .keepingScopes { scope in
          var scope = scope
          scope.recording = renamed[scope.recording] ?? scope.recording
          return gone.contains(scope.recording) ? nil : scope
        }
    }

    // The baseline is now the captures, so what they still show against themselves is all that needs an entry.
    var options = options
    options.accepted = Acceptances(entries)
    options.scenes = entries.compactMap(\.scene).map(Wildcard.init)
    let after = try Report.check(review.captures, review.captures, options: options)
    let needed = Dictionary(
      grouping: after.findings + review.findings(ofRenamed: Set(review.renames.map(\.old)).subtracting(dropped))
    ) { $0.acceptance?.id }
    let updated = Set(review.captures.map { SceneReference($0).origin.recording })
    let isOwn = { (entry: Acceptance) in entry.check == .whole || byID[entry.id] != nil }
    rewrite { entry in
      guard isOwn(entry), entry.scene.map(options.policy.ignores) != true else { return entry }
      let recordings = Set(needed[entry.id, default: []].flatMap(\.recordings).map(\.recording))
      return entry.keepingScopes { !updated.contains($0.recording) || recordings.contains($0.recording) ? $0 : nil }
    }
  }
}

extension Acceptance {
  /// The entry, naming its recordings and targets as the captures do. `findings` are those that it accepts in them.
  fileprivate func following(_ findings: [Finding], in baseline: [RecordedScene]) -> Acceptance {
    guard let first = findings.first else { return self }
    let sightings = findings.flatMap(\.occurrences.sightings)
    var entry = self
    entry.scene = first.scene
    entry.bounds = Bounds()
    let others = (scopes ?? scopes(in: baseline.filter { $0.name == first.scene })).filter { scope in
      !sightings.contains { $0.isOf(scope) }
    }
    entry.scopes = (findings.flatMap(\.scopes) + others).sorted { $0.recording.title < $1.recording.title }
    return entry
  }

  /// For an entry that names no recordings: those of the scenes that its bounds allow.
  private func scopes(in scenes: [RecordedScene]) -> [Scope] {
    scenes.map { SceneReference($0).origin.recording }.withoutRepeats().compactMap { recording in
      bounds.mostLost(in: recording).map { Scope(recording: recording, damage: Damage(lost: $0)) }
    }
  }

  /// Nil if that leaves it with no recording.
  fileprivate func keepingScopes(_ change: (Scope) -> Scope?) -> Acceptance? {
    var entry = self
    entry.scopes = scopes?.compactMap(change)
    return entry.scopes?.isEmpty == true ? nil : entry
  }
}
