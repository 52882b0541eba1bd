import HitCore

// An accepted entry as JSON.

extension Acceptance: Decodable {
  /// In the order in which a reviewer wants them.
  package enum Field: String, CaseIterable {
    case id, reason, check, scene, recordings, devices, sessions, lost, lostOn, finding
  }

  fileprivate static let formOfExtent: String = #""part", "all-taps" or "everything""#

  package init(from decoder: any Decoder) throws {
    let object = try StrictObject<Field>(from: decoder)
    guard let id: String = try object.value(.id, "the id of a finding, as text") else {
      throw Problem("\"id\" is missing")
    }
    self.init(id: id)
    reason = try object.value(.reason, "text")
    check = try object.value(.check, #""check", "verify", "against", "diff" or "audit""#)
    scene = try object.value(.scene, "the name of a scene")
    scopes = try object.value(.recordings, #"a list such as [{"session": …, "device": …}]"#)
    bounds.devices = try object.value(.devices, "a list of devices")
    bounds.sessions = try object.value(.sessions, "a list of sessions")
    bounds.lost = try object.value(.lost, Self.formOfExtent)
    bounds.lostOn = try object.value(.lostOn, "an object that gives devices \(Self.formOfExtent)")
    finding = try object.value(.finding, "text")
  }

  package subscript(field: Field) -> (any Encodable)? {
    switch field {
    case .id: id
    case .reason: reason
    case .check: check
    case .scene: scene
    case .recordings: scopes
    case .devices: bounds.devices
    case .sessions: bounds.sessions
    case .lost: bounds.lost
    case .lostOn: bounds.lostOn
    case .finding: finding
    }
  }
}

extension Acceptance.Scope: Codable {
  private enum Field: String, CaseIterable, CodingKey {
    case session, device, os, variant, lost, left, target
  }

  package init(from decoder: any Decoder) throws {
    let object = try StrictObject<Field>(from: decoder)
    let recording = try Origin(
      session: object.value(.session, "text"), device: object.value(.device, "text"),
      os: object.value(.os, #"text, such as "26""#), variant: object.value(.variant, "text"))
    var left: [Damage.Measure: Double] = [:]
    let measures: [String: Double]? = try object.value(.left, #"an object such as {"width": 350, "height": 40}"#)
    for (name, value) in measures ?? [:] { left[try Damage.Measure(named: name, as: "a key of \"left\"")] = value }
    let damage = Damage(lost: try object.value(.lost, Acceptance.formOfExtent) ?? .everything, left: left)
    self.init(recording: recording, damage: damage, target: try object.value(.target, "text"))
  }

  package func encode(to encoder: any Encoder) throws {
    var object = encoder.container(keyedBy: Field.self)
    try object.encodeIfPresent(recording.session, forKey: .session)
    try object.encodeIfPresent(recording.device, forKey: .device)
    try object.encodeIfPresent(recording.os, forKey: .os)
    try object.encodeIfPresent(recording.variant, forKey: .variant)
    try object.encode(damage.lost, forKey: .lost)
    if !damage.left.isEmpty {
      try object.encode(Dictionary(uniqueKeysWithValues: damage.left.map { ($0.rawValue, $1) }), forKey: .left)
    }
    try object.encodeIfPresent(target, forKey: .target)
  }
}
