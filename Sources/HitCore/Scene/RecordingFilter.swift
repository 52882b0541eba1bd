/// Limits a command to some recordings. The values of one key are alternatives, and different keys must all hold.
package struct RecordingFilter: Sendable {
  /// A part of a recording's name.
  package enum Key: String, CaseIterable, Sendable {
    case session, device, os, variant
  }

  private var patterns: [Key: [Wildcard]] = [:]

  package init() {}

  package var isEmpty: Bool { patterns.isEmpty }

  /// `*` in the value is a wildcard. A system is known by its major version.
  package mutating func allow(_ value: String, for key: Key) {
    patterns[key, default: []].append(Wildcard(key == .os ? RecordingName.majorVersion(of: value) : value))
  }

  package func includes(_ name: RecordingName) -> Bool {
    patterns.allSatisfy { key, patterns in
      let value: String? =
        switch key {
        case .session: name.session
        case .device: name.device
        case .os: name.system
        case .variant: name.variant
        }
      return value.map { value in patterns.contains { $0.isOrMatches(value) } } ?? false
    }
  }

  package func chosen(among scenes: [RecordedScene]) -> [RecordedScene] {
    isEmpty ? scenes : scenes.filter { includes($0.session.recording) }
  }

  /// The scenes of a baseline that are chosen, by their own recording's name or by the one that it has in `new`.
  package func chosen(inBaseline scenes: [RecordedScene], of new: [RecordedScene]) -> [RecordedScene] {
    guard !isEmpty else { return scenes }
    let successors = Set(new.map(\.session.recording)).successors(of: Set(scenes.map(\.session.recording)))
    return scenes.filter { includes(successors[$0.session.recording] ?? $0.session.recording) }
  }
}
