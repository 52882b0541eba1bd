import HitCore

/// A snapshot of the baseline, and the snapshot of the new build that goes with it.
package struct ScenePair: Sendable {
  /// How surely the two show the screen in one state.
  package enum Kind: Sendable {
    case same
    /// The new build lacks this snapshot, and `new` is only the most alike of those that it has.
    case missingSnapshot
    /// The baseline lacks the new snapshot, and `old` is only the most alike of those that it has.
    case furtherSnapshot
  }

  package let old: RecordedScene
  /// Nil where the new build has no such scene.
  package let new: RecordedScene?
  package var kind: Kind = .same
  /// Whether `new` is the partner of another session's scene, and so may show the screen in another state.
  package var isBorrowed: Bool = false
  /// Whether `old` has been compared already, and `new` is from a test that ran once more.
  package var isRepeat: Bool = false
  /// Gives the snapshots of this screen around `new` in its launch, with `new` itself.
  package var launch: @Sendable () -> [RecordedScene] = { [] }

  package init(old: RecordedScene, new: RecordedScene?) {
    self.old = old
    self.new = new
  }

  /// Whether both were recorded by the same test, which should then see as much as it did.
  package var isOfOneSession: Bool { !isBorrowed && old.session.name == new?.session.name }
}
