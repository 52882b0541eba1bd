/// One run of an app, or one imported file.
package struct Session: Hashable, Sendable {
  package var name: String
  package var app: String?
  package var build: String?
  /// The time of the commit after which its build is named, in seconds since 1970.
  package var buildTime: Int?
  /// Whether its recording was ended after this build, as for a deleted test.
  package var isLast: Bool = false
  package var device: String?
  package var os: String?
  /// A language or a configuration, for a test that is recorded in several.
  package var variant: String?
  /// False where `name` is only that of the file which it came from.
  package var isNamed: Bool = true
  /// Whether its text was left out on purpose. A baseline that has such a session stays without text.
  package var isRedacted: Bool = false
  /// In a baseline: the title of an older recording that this one looks like a renaming of, and has regressed from.
  package var renamedFrom: String?
  /// What its recorder could see. Of anything else, silence says nothing.
  package var observes: Set<Technique>
  /// Why each technique or hook that its recorder went without failed its trial, by name. Only its capture keeps this.
  package var failedTrials: [String: String] = [:]

  /// What the recorder calls a session that no test has named. It is another flow each time, and so has no history.
  package static let nameByHand: String = "touches"

  package init(
    name: String, app: String? = nil, build: String? = nil, device: String? = nil, os: String? = nil,
    variant: String? = nil, observes: Set<Technique> = []
  ) {
    self.name = name
    self.app = app
    self.build = build
    self.device = device
    self.os = os
    self.variant = variant
    self.observes = observes
  }

  /// The session of a file that names none.
  package init(namedAfterFile name: String) {
    self.init(name: name)
    isNamed = false
  }
}

/// Something that a recorder may be able to see, beyond views and hits.
package enum Technique: String, CaseIterable, Codable, Sendable {
  /// The app's gesture recognisers, and which cells can be selected.
  case recognizers
  /// The handlers of controls.
  case actions
  /// What each real tap did.
  case outcomes
  /// What is tappable inside an opaque view.
  case elements
  /// SwiftUI's own answers to probes.
  case gestures
}

extension Set<Technique> {
  /// In the same order in every run.
  package var inOrder: [Technique] { Technique.allCases.filter(contains) }
}
