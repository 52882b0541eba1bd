import HitChecks
import HitCore

/// A run of builds in which one target of one recording is broken, or may be; or in which a scene is lost.
package struct Outage: Sendable {
  /// A finding, and the build that first showed it.
  package struct Onset: Sendable {
    package let finding: Finding
    package let build: Int
  }

  /// Builds are positions among those of the archive.
  package let lastWorked: Int
  /// The first finding of each cause that is certain. Empty while the evidence does not decide.
  package private(set) var onsets: [Onset] = []
  package var fixed: Int?
  /// From the latest build that told anything of the target.
  package private(set) var findings: [Finding] = []
  /// The build that first showed anything amiss.
  package let since: Int
  /// The scene's snapshots in the last build in which the target worked, with which every later build is compared.
  let reference: [RecordedScene]
  /// The target's lasting name there.
  let key: String
  /// Its lasting name in the latest build; nil while it is gone.
  var currentKey: String?

  init(_ findings: [Finding], in build: Int, lastWorked: Int, reference: [RecordedScene]) {
    self.lastWorked = lastWorked
    self.reference = reference
    since = build
    key = findings[0].targetKey
    note(findings, in: build)
  }

  package var scene: String { findings[0].scene }
  package var isOfLostScene: Bool { findings[0].doubt == .sceneMissing }
  /// Once it is, it stays so, as it would in a baseline that was updated.
  package var isAccepted: Bool { findings.allSatisfy { $0.verdict == .accepted } }

  /// Takes in what a further build shows of the target.
  mutating func note(_ found: [Finding], in build: Int) {
    currentKey = found.lazy.flatMap(\.occurrences.sightings).compactMap(\.target).first
    guard findings.isEmpty || !isAccepted else { return }
    let certain = found.filter { $0.doubt == nil }
    // What is known to be broken is not mended by a build that leaves it in doubt.
    if onsets.isEmpty || !certain.isEmpty { findings = found }
    for finding in certain where !onsets.contains(where: { $0.finding.cause == finding.cause }) {
      onsets.append(Onset(finding: finding, build: build))
    }
  }
}
