import HitCore

/// What a team has decided that its gate lets pass, or does not.
package struct Policy: Sendable {
  /// What the findings of one cause come to.
  package enum Level: String, CaseIterable, Sendable {
    case fail, warn, off
  }

  /// Where it was set down, for reports.
  package let file: String?
  /// As the settings have it; a flag may overrule it.
  package let minimumDecidedPercent: Double?
  package var ignoredViews = IgnoredViews()
  let ignoredScenes: [Wildcard]
  /// The least side of a hit area, in points.
  let minimumSize: Double
  /// By the name of a cause, or of a reason for which a finding is undetermined.
  let causes: [String: Level]

  /// Apple's Human Interface Guidelines ask for hit areas of at least 44 × 44 pt.
  static let usualMinimumSize: Double = 44

  /// What cannot be checked cannot be switched off: a missing scene is accepted by name, or not at all.
  package static let settableCauses: [String] =
    Cause.allCases.filter { $0 != .unknown }.map(\.rawValue)
    + Doubt.allCases.filter { $0 != .sceneMissing && $0 != .bySettings }.map(\.rawValue)

  package init(
    file: String? = nil, ignoredScenes: [String] = [], minimumSize: Double? = nil, minimumDecidedPercent: Double? = nil,
    causes: [String: Level] = [:]
  ) {
    self.file = file
    self.minimumDecidedPercent = minimumDecidedPercent
    self.ignoredScenes = ignoredScenes.map(Wildcard.init)
    self.minimumSize = minimumSize ?? Self.usualMinimumSize
    self.causes = causes
  }

  package func ignores(scene name: String) -> Bool { ignoredScenes.contains { $0.isOrMatches(name) } }

  /// Dumps round, so a hair less counts.
  func isLargeEnough(_ side: Double) -> Bool { side >= minimumSize - 0.01 }

  /// The setting that changes what a finding comes to, if one does. That of its reason comes before that of its cause.
  func setting(for finding: Finding) -> (name: String, level: Level)? {
    // These are never told of a target that works.
    if finding.doubt == .notNew, finding.cause == .noAction { return nil }
    if let doubt = finding.doubt, let level = causes[doubt.rawValue] {
      return level == .warn ? nil : (doubt.rawValue, level)
    }
    guard let level = causes[finding.cause.rawValue] else { return nil }
    switch level {
    case .off: break
    case .warn: guard finding.doubt == nil else { return nil }
    // A cause that is set to fail makes a small fault fail. It makes no doubtful one certain.
    case .fail: guard finding.doubt == .minor else { return nil }
    }
    return (finding.cause.rawValue, level)
  }
}
