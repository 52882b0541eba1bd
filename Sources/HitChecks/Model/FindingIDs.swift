import HitCore

/// Gives the findings of one scene their ids. Users keep these in accepted files, so how they are made never changes.
struct FindingIDs {
  /// What an id is made from, beside the scene's name.
  struct Key {
    /// Nil for a tap on no view, and for a whole scene.
    let target: Int?
    var blame = Blame.unknown
    /// Nil for a regression.
    var doubt: Doubt?
    var loss = Loss.taps
  }

  private let sceneName: String
  private var names: StableNames
  private var used: Set<String> = []

  /// `scene` holds the targets.
  init(sceneName: String, scene: Scene) {
    self.sceneName = sceneName
    names = StableNames(scene)
  }

  /// A name for a target that lasts from build to build.
  mutating func key(ofTarget target: Int?) -> String {
    var digest = Digest(sceneName)
    if let target { digest.add(names.name(of: target)) }
    return String(digest.value, radix: 36)
  }

  /// An id that no other finding of the scene has. `scene` holds the culprit; nil where the target is its own.
  mutating func id(of finding: Key, culpritIn scene: Scene?) -> String {
    var digest = digest(of: finding, culpritIn: scene)
    // Two culprits of one class may each cover a part of the target.
    while !used.insert(digest.short).inserted { digest.add(1) }
    return digest.short
  }

  /// The id that a finding has if no other claims it.
  mutating func digest(of finding: Key, culpritIn scene: Scene?) -> Digest {
    var digest = Digest(key(ofTarget: finding.target))
    digest.add(finding.blame.cause.rawValue)
    // Accepting a warning must not accept the regression that it may grow into.
    digest.add(finding.doubt?.rawValue ?? "")
    digest.add(finding.loss.rawValue)
    if let culprit = finding.blame.culprit, let scene {
      // The size of an app's own class says nothing more about which view it is.
      let needsSize = finding.blame.cause == .covered && scene.views[culprit].kind.vendor != .app
      digest.add(StableNames(scene).description(of: culprit, withSize: needsSize))
    }
    return digest
  }

  /// The id that findings share if one fix would mend them all: they have one cause, and a culprit of one class,
  /// identifier and outlet. `scene` holds the culprit.
  func group(of finding: Key, culpritIn scene: Scene) -> String {
    var digest = Digest("group " + finding.blame.cause.rawValue)
    guard let culprit = finding.blame.culprit else {
      digest.add(finding.doubt?.rawValue ?? "")
      return digest.short
    }
    let view = scene.views[culprit]
    digest.add(view.kind.fingerprint)
    digest.add(view.identifier ?? "")
    digest.add(view.outlet ?? "")
    // Any two screens may each have a bare UIView, and those have nothing to do with each other.
    if view.identifier == nil, view.outlet == nil, scene.vendor(of: culprit) != .app {
      digest.add(scene.controller(of: culprit) ?? view.id ?? sceneName)
    }
    return digest.short
  }
}
