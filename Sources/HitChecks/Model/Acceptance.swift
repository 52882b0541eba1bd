/// An intended change: one entry of the accepted file.
package struct Acceptance: Equatable, Sendable {
  /// What is accepted in one recording.
  package struct Scope: Equatable, Sendable {
    package var recording: Origin
    package var damage: Damage
    /// The target's name in the build where this was accepted, by which it is known once the baseline has it as dead.
    package var target: String?

    package init(recording: Origin, damage: Damage, target: String? = nil) {
      self.recording = recording.recording
      self.damage = damage
      self.target = target
    }
  }

  /// The limits of an entry that names no recordings. One that is nil allows anything.
  package struct Bounds: Equatable, Sendable {
    package var devices: [String]?
    package var sessions: [String]?
    package var lost: Extent?
    /// By device, where that is less than `lost`.
    package var lostOn: [String: Extent]?

    package init(
      devices: [String]? = nil, sessions: [String]? = nil, lost: Extent? = nil, lostOn: [String: Extent]? = nil
    ) {
      self.devices = devices
      self.sessions = sessions
      self.lost = lost
      self.lostOn = lostOn
    }

    /// The most that a target may lose in a recording; nil if they leave that recording out.
    package func mostLost(in origin: Origin) -> Extent? {
      func list(_ names: [String]?, has name: String?) -> Bool { name.flatMap { names?.contains($0) } ?? true }
      guard list(devices, has: origin.device), list(sessions, has: origin.session) else { return nil }
      return origin.device.flatMap { lostOn?[$0] } ?? lost ?? .everything
    }
  }

  package let id: String
  package var reason: String?
  /// The check that found it, and where. Only a run of that check, on that scene, can call the entry stale.
  package var check: Check?
  package var scene: String?
  /// Nil for any recording.
  package var scopes: [Scope]?
  package var bounds = Bounds()
  /// The finding's message, for the people who review the file.
  package var finding: String?

  package init(id: String, reason: String? = nil, scopes: [Scope]? = nil, bounds: Bounds = Bounds()) {
    self.id = id
    self.reason = reason
    self.scopes = scopes
    self.bounds = bounds
  }

  /// Whether a finding with its id is within its limits.
  fileprivate func covers(_ sighting: Finding.Sighting) -> Bool {
    guard let most = bounds.mostLost(in: sighting.baseline), sighting.damage.lost <= most else { return false }
    return scopes?.contains { sighting.isOf($0) && sighting.damage.isNoWorse(than: $0.damage) } != false
  }
}

/// The entries of an accepted file, ready to be looked up. Several may have one id, each for its own recordings.
package struct Acceptances: Sendable {
  package let all: [Acceptance]
  private let byID: [String: [Acceptance]]
  private var byTarget: [String: [Acceptance]] = [:]

  package init(_ entries: [Acceptance] = []) {
    all = entries
    byID = Dictionary(grouping: entries, by: \.id)
    for entry in entries {
      for target in Set(entry.scopes?.compactMap(\.target) ?? []) { byTarget[target, default: []].append(entry) }
    }
  }

  /// Notes the entry that covers a finding of one snapshot; or failing that, one that has its id.
  ///
  /// - Parameter deadSince: The names that its target goes by, if the baseline has it as dead already.
  func apply(to finding: inout Finding, deadSince names: @autoclosure () -> [String] = []) {
    guard !all.isEmpty, let sighting = finding.occurrences.sightings.first else { return }
    let own = [finding.id, finding.idWithTaps].compactMap { $0.flatMap { byID[$0] } }.joined()
    finding.acceptance = own.first { $0.covers(sighting) } ?? entry(forDeadTarget: names(), in: sighting)
    if finding.acceptance == nil { finding.outgrownAcceptance = own.first }
  }

  private func entry(forDeadTarget names: [String], in sighting: Finding.Sighting) -> Acceptance? {
    names.flatMap { byTarget[$0] ?? [] }.first { entry in
      entry.scopes?.contains { sighting.isOf($0) && $0.target.map(names.contains) == true } == true
    }
  }
}

extension Finding.Sighting {
  /// A recording that was renamed, or given a variant, keeps what was accepted under the name that the baseline has.
  package func isOf(_ scope: Acceptance.Scope) -> Bool {
    scope.recording == origin.recording || scope.recording == baseline.recording
  }
}

extension Finding {
  /// What accepting it accepts: the worst that it came to in each recording.
  package var scopes: [Acceptance.Scope] {
    var scopes: [Acceptance.Scope] = []
    var positions: [[Origin: String?]: Int] = [:]
    for sighting in occurrences.sightings {
      let target = sighting.damage.lost == .everything || cause.isOfHandling ? sighting.target : nil
      let key = [sighting.origin.recording: target]
      if let position = positions[key] {
        scopes[position].damage = scopes[position].damage.worst(with: sighting.damage)
      } else {
        positions[key] = scopes.count
        scopes.append(Acceptance.Scope(recording: sighting.origin, damage: sighting.damage, target: target))
      }
    }
    return scopes.sorted { $0.recording.title < $1.recording.title }
  }
}
