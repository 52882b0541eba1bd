/// An intended change: one entry of the accepted file.
package struct Acceptance: Codable, Equatable, Sendable {
  package let id: String
  package var reason: String?
  /// The check that found it, and where. Only a run of that check, on that scene, can call the entry stale.
  package var check: Check?
  package var scene: String?
  /// The devices that it covers; nil for all.
  package var devices: [String]?
  /// For a missing scene, the sessions that it covers; nil for all.
  package var sessions: [String]?
  /// The most that the target may lose; nil for anything.
  package var lost: Extent?
  /// By device, where that is less than `lost`.
  package var lostOn: [String: Extent]?
  /// The finding's message, for the people who review the file.
  package var finding: String?

  package init(
    id: String, reason: String? = nil, check: Check? = nil, scene: String? = nil, devices: [String]? = nil,
    sessions: [String]? = nil, lost: Extent? = nil, lostOn: [String: Extent]? = nil, finding: String? = nil
  ) {
    self.id = id
    self.reason = reason
    self.check = check
    self.scene = scene
    self.devices = devices
    self.sessions = sessions
    self.lost = lost
    self.lostOn = lostOn
    self.finding = finding
  }

  /// Whether a finding with its id is within its limits.
  func covers(_ finding: Finding) -> Bool {
    finding.occurrences.origins.allSatisfy { origin in
      guard let most = mostLost(on: origin.device), finding.extent <= most else { return false }
      return Self.list(sessions, allows: origin.session)
    }
  }

  /// Nil for a device that it does not cover.
  private func mostLost(on device: String?) -> Extent? {
    guard Self.list(devices, allows: device) else { return nil }
    return device.flatMap { lostOn?[$0] } ?? lost ?? .everything
  }

  /// This entry, with its limits widened to cover all that `earlier` did.
  package func widened(toCover earlier: Acceptance) -> Acceptance {
    var entry = self
    entry.reason = reason ?? earlier.reason
    entry.devices = Self.union(devices, earlier.devices)
    entry.sessions = Self.union(sessions, earlier.sessions)
    entry.lost = lost.flatMap { own in earlier.lost.map { max(own, $0) } }
    var lesser: [String: Extent] = [:]
    for device in entry.devices ?? [] {
      let most = [self, earlier].compactMap { $0.mostLost(on: device) }.max()
      if let most, most < entry.lost ?? .everything { lesser[device] = most }
    }
    entry.lostOn = lesser.isEmpty ? nil : lesser
    return entry
  }

  private static func list(_ names: [String]?, allows name: String?) -> Bool {
    guard let names, let name else { return true }
    return names.contains(name)
  }

  private static func union(_ first: [String]?, _ second: [String]?) -> [String]? {
    guard let first, let second else { return nil }
    return Set(first + second).sorted()
  }
}
