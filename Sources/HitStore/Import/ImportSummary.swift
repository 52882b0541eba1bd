import HitCore

/// What an import added to a database.
package struct ImportSummary: Sendable {
  /// Something that met what was there before. The caller words it.
  package enum Note: Equatable, Sendable {
    /// Nothing was added for it.
    case sessionWasThere(Session)
    /// Nothing was added for it.
    case tapLogWasThere(name: String)
    /// An earlier session is of its recording and build, and has other content.
    case addedBesideNamesake(Session)
    case replacedNamesake(Session)
  }

  package var sessions: Int = 0
  package var scenes: Int = 0
  /// The sessions that were added to a build, and that another build has already.
  package var unchanged: Int = 0
  package var notes: [Note] = []

  package init() {}
}
