import HitCore

/// One fault of one target in one scene: what it lost, to which cause and culprit.
///
/// It is whole when it is made. A run only adds the occurrences in other snapshots, and what a team has decided of it.
package struct Finding: Sendable {
  /// What a finding is about in one build, for drawing it or explaining it.
  package struct Side: Sendable {
    package let scene: SceneReference
    package var target: Int?
    package var culprit: Int?
    package var point: Vector?
    /// The offsets at which it was judged, where those are not the captured ones.
    package var scrolled: [ScrollPosition] = []
  }

  /// A finding in words.
  package struct Words: Sendable {
    /// The target's title.
    package let subject: String
    /// What happened to it: "no longer gets its taps".
    package let predicate: String
    /// Why, naming the culprit: "covered by PromoScrim #31, new in PromoViewController".
    package let explanation: String
    /// Where the model guesses, and what else a reader should know.
    package var notes: [String] = []
    /// A rule, as JSON, under which the model agrees with the device.
    package var suggestedRule: String?
  }

  /// What one snapshot showed of it.
  package struct Sighting: Sendable {
    /// The snapshot that was judged; or the baseline's, where that is missing.
    package let scene: SceneReference
    /// The recording of the baseline's snapshot; with no baseline, that of `scene`.
    package let baseline: Origin
    package let damage: Damage
    /// The target's lasting name in `scene`; nil if it is gone.
    package var target: String?

    package var origin: Origin { scene.origin }
  }

  /// How often it was found, where, and on whose word.
  package struct Occurrences: Sendable {
    /// How many taps show it; or, if none does, how many targets.
    package private(set) var count: Int
    /// The first few taps, as recorded.
    package private(set) var taps: [Vector]
    package private(set) var evidence: Evidence
    package private(set) var sightings: [Sighting]

    static let mostTaps: Int = 5

    init(count: Int, taps: [Vector], evidence: Evidence, sighting: Sighting) {
      self.count = count
      self.taps = taps
      self.evidence = evidence
      sightings = [sighting]
    }

    mutating func add(_ other: Occurrences) {
      if taps.isEmpty || !other.taps.isEmpty { count += other.count }
      taps += other.taps.prefix(Self.mostTaps - taps.count)
      if other.evidence == .device { evidence = .device }
      sightings += other.sightings
    }
  }

  /// The builds of a history between which a target was broken.
  package struct Span: Hashable, Sendable {
    package let lastWorked: String
    package let broke: String
    package var fixed: String?
    /// Whether its recording was ended before it was fixed.
    package var hasEnded: Bool = false

    package init(lastWorked: String, broke: String, fixed: String? = nil) {
      self.lastWorked = lastWorked
      self.broke = broke
      self.fixed = fixed
    }
  }

  /// The place in a file where an annotation belongs.
  package struct Location: Sendable {
    package let file: String
    package let line: Int?
  }

  package let id: String
  /// In `check`, for a fault that no tap shows: the id that it has in a snapshot where taps do show it.
  let idWithTaps: String?
  /// The id that it shares with all findings of the same cause and culprit, in any scene.
  package let group: String
  /// The target's name that lasts from build to build.
  package let targetKey: String
  package let scene: String
  package let cause: Cause
  /// Nil for a regression. A team's policy may change it, and the id stays.
  package internal(set) var doubt: Doubt?
  /// Whether the model has disagreed with the device about this tap ever since the import.
  package let isModelGap: Bool
  /// The matcher's pass that found the target again; nil if none did.
  package let matchedBy: String?
  package let expected: ViewSummary?
  package let actual: ViewSummary?
  package let culprit: ViewSummary?
  package let words: Words
  /// The baseline; nil where there is none.
  package let before: Side?
  /// The scene that was judged; nil where it is missing.
  package let after: Side?
  package let location: Location?
  package internal(set) var occurrences: Occurrences
  package var acceptance: Acceptance?
  /// An entry with its id that is for another recording, or for a smaller loss.
  package internal(set) var outgrownAcceptance: Acceptance?
  /// Whether the baseline lacks its target, or has it as dead.
  package internal(set) var hasNeverWorked: Bool = false
  package var span: Span?

  package var verdict: Verdict {
    if case .some = acceptance { return .accepted }
    return doubt == nil ? .regressed : .undetermined
  }

  /// Whether it is a small fault of a target that works.
  package var isMinor: Bool { doubt == .minor && extent != .everything }

  /// The most that the target lost in any snapshot.
  package var extent: Extent { occurrences.sightings.reduce(.part) { max($0, $1.damage.lost) } }

  /// The devices on which it lost less than `extent`; nil if there are none.
  package var lesserExtents: [String: Extent]? {
    let losses = occurrences.sightings.compactMap { sighting in
      sighting.baseline.device.map { ($0, sighting.damage.lost) }
    }
    let lesser = Dictionary(losses, uniquingKeysWith: max).filter { [extent] in $0.value < extent }
    return lesser.isEmpty ? nil : lesser
  }

  /// Takes in the same finding of another snapshot.
  package mutating func add(_ other: Finding) { occurrences.add(other.occurrences) }

  package var count: Int { occurrences.count }
  package var evidence: Evidence { occurrences.evidence }
  /// Of the build that was judged.
  package var recordings: [Origin] { occurrences.sightings.map(\.origin).withoutRepeats() }
  /// Of the baseline, if there is one.
  package var devices: [String] { Set(occurrences.sightings.compactMap(\.baseline.device)).sorted() }
  package var sessions: [String] { Set(occurrences.sightings.compactMap(\.baseline.session)).sorted() }
  package var headline: String { "\(words.subject) \(words.predicate)" }
  package var message: String { "\(headline): \(words.explanation)" }
}
