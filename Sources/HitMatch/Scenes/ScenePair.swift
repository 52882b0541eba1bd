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
  /// Whether both are of one recording, whose recorder should see as much as it did.
  package var isOfOneRecording: Bool = false
  /// Where `new` is nil: whether the recording has the scene all the same, in other states.
  package var hasOtherStates: Bool = false
  /// Gives the snapshots of this screen around `new` in its launch, with `new` itself. Empty if the two are of one state.
  package var launch: @Sendable () -> [RecordedScene] = { [] }

  /// Whether `new` is of a session with another name, and that is not taken for a renaming.
  package var isOfAnotherSession: Bool {
    guard let new, !isOfOneRecording else { return false }
    let areNamed = [old, new].allSatisfy { $0.session.isNamed && $0.header.file == nil }
    return isBorrowed || (areNamed && old.session.name != new.session.name && !new.session.name.isEmpty)
  }

  package init(old: RecordedScene, new: RecordedScene?) {
    self.old = old
    self.new = new
  }
}
