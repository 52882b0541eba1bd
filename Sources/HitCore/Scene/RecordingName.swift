/// What a recording is known by from build to build. A recording is one session on one device, one major version of the
/// system and one variant, however many times it was captured.
package struct RecordingName: Hashable, Comparable, Sendable {
  package var session: String
  package var device: String?
  /// The major version: "26" for "26.1".
  package var system: String?
  package var variant: String?

  /// `os` is a version in full, or its major part.
  package init(session: String, device: String? = nil, os: String? = nil, variant: String? = nil) {
    self.session = session
    self.device = device
    system = os.map(Self.majorVersion)
    self.variant = variant
  }

  /// "iOS 26.1" gives "iOS 26". A name with no number is kept whole.
  package static func majorVersion(of os: String) -> String {
    guard let digit = os.firstIndex(where: \.isNumber) else { return os }
    return String(os[..<(os[digit...].firstIndex { !$0.isNumber } ?? os.endIndex)])
  }

  /// "26" gives "OS 26", and "iOS 26" stays.
  package static func title(ofSystem os: String) -> String { os.first?.isNumber == true ? "OS " + os : os }

  /// "testCart (iPhone16,1, OS 26, de)"
  package var title: String {
    let details = [device, system.map(Self.title(ofSystem:)), variant].compactMap { $0 }
    return details.isEmpty ? session : "\(session) (\(details.joined(separator: ", ")))"
  }

  package var withoutVariant: RecordingName { RecordingName(session: session, device: device, os: system) }

  package static func < (first: RecordingName, second: RecordingName) -> Bool {
    (first.session, first.device ?? "", first.system ?? "", first.variant ?? "")
      < (second.session, second.device ?? "", second.system ?? "", second.variant ?? "")
  }
}

extension Session {
  package var recording: RecordingName { RecordingName(session: name, device: device, os: os, variant: variant) }
}

extension Set<RecordingName> {
  /// For each of `baseline` that was recorded again, its name among these. A baseline that has no variant is the same
  /// recording as its only new variant.
  package func successors(of baseline: Set<RecordingName>) -> [RecordingName: RecordingName] {
    var successors = Dictionary(uniqueKeysWithValues: intersection(baseline).map { ($0, $0) })
    for (plain, variants) in Dictionary(grouping: self, by: \.withoutVariant) where baseline.contains(plain) {
      if variants.count == 1, let only = variants.first, !baseline.contains(only) { successors[plain] = only }
    }
    return successors
  }
}
