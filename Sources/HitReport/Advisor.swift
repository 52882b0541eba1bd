import HitChecks

/// Whoever ran a check, and so knows what a reader can do next. A report says only what was found.
package protocol Advisor {
  /// What is wrong, and the way out.
  func sentence(for obstacle: Obstacle) -> String
  func sentence(for warning: Warning) -> String
  /// What the setting is called that fails what is undetermined.
  var nameOfStrictSetting: String { get }
  /// How to drop accepted entries that match nothing.
  var howToPrune: String? { get }
  /// How to make the new build the baseline.
  var howToUpdate: String { get }
  /// How to see the findings that did not fit.
  var howToListAll: String? { get }
  /// A command that shows the walk for one side of a finding.
  func command(toExplain side: Finding.Side) -> String?
  func command(toAccept id: String) -> String?
  func pathForAnnotation(of file: String) -> String
}

/// With nothing to add, a report gives the facts alone.
extension Advisor {
  package func sentence(for obstacle: Obstacle) -> String { obstacle.fact }
  package func sentence(for warning: Warning) -> String { warning.text }
  package var nameOfStrictSetting: String { "the strict setting" }
  package var howToPrune: String? { nil }
  package var howToUpdate: String { "update the baseline" }
  package var howToListAll: String? { nil }
  package func command(toExplain side: Finding.Side) -> String? { nil }
  package func command(toAccept id: String) -> String? { nil }
  package func pathForAnnotation(of file: String) -> String { file }
}

/// The advisor of a report that suggests no command.
package struct NoAdvice: Advisor {
  package init() {}
}
