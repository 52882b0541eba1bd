/// The kind of file that a scene came from, which decides how far it can be believed.
///
/// Code asks what a source `tells`, never which one it is, so that a new format needs only its row here.
package enum SceneSource: String, CaseIterable, Codable, Sendable {
  case capture
  case viewDump
  case interfaceBuilder
  case accessibility
  case earlGrey
  /// Views with their frames and little else, as Detox and Sentry give them.
  case viewOutline
  /// An accessibility tree whose elements have no types, as Maestro gives it.
  case untypedAccessibility

  /// Something that a source may or may not know.
  package enum Fact: Sendable {
    /// What is in front of what, and which view contains which.
    case zOrder
    /// Whether a view is hidden, transparent or switched off.
    case flags
    /// Where views stand in the running app.
    case frames
    /// Which screens a run of the app came to, so that one that is absent is a sign of a fault.
    case screensVisited
    /// Whether a view takes the taps that land on it, or leaves them to what lies behind.
    case interaction
    /// How far each scroll view is scrolled.
    case scrollOffsets
    /// Which views are meant to be tapped.
    case roles
  }

  package func tells(_ fact: Fact) -> Bool {
    switch self {
    case .capture, .viewDump: true
    // It holds the editor's last layout, which code changes.
    case .interfaceBuilder: fact != .frames && fact != .screensVisited
    // It is in reading order, and calls whatever is off screen invisible.
    case .accessibility: fact != .zOrder && fact != .flags && fact != .interaction
    case .untypedAccessibility: fact != .roles && Self.accessibility.tells(fact)
    case .earlGrey: fact != .scrollOffsets
    case .viewOutline: fact != .interaction && fact != .scrollOffsets
    }
  }

  /// Whether it shows which of two views at one point gets the tap.
  package var showsWhatCovers: Bool { tells(.zOrder) && tells(.interaction) }

  /// Whether it tells all that the hit test needs to know about a view.
  package func isExact(about view: Int?, in scene: Scene) -> Bool {
    guard showsWhatCovers else { return false }
    guard !tells(.scrollOffsets), let view else { return true }
    return scene.nearest(from: view) { scene.views[$0].role == .scroll } == nil
  }

  /// Why an answer that is not exact is approximate.
  package var shortcoming: String {
    if !tells(.zOrder) { return "an accessibility tree does not show what covers what" }
    if !tells(.interaction) {
      return "the file does not show for certain which views take taps, or how far lists are scrolled"
    }
    return "the file does not state how far lists are scrolled, which was worked out from frames"
  }
}
