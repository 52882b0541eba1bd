import HitCore
import HitMatch

/// All that is known of one target, or of another view that a recorded tap was for. `Judge` gives it its verdict.
struct TargetRow {
  /// The evidence, by what became of the target.
  enum Facts {
    /// It is in both builds.
    case kept(KeptTarget)
    /// The baseline has nothing that it could be compared with.
    case new(NewTarget)
    /// No view of the new build stands for it. Nil if it is surely gone; otherwise why that is not certain.
    case gone(Doubt?, inItsPlace: HitAnswer)
    /// There is nothing to go by but its replayed taps, as when they are replayed on their own scene.
    case tapsOnly(ReplayedTaps)
    /// It could not be tapped in the baseline, and the check does not judge it as a new target.
    case deadInBaseline
  }

  /// In the baseline; nil for a new target, and for taps on no view.
  let old: OldView?
  /// In the build that is judged; nil if it is gone.
  var new: NewView?
  var facts: Facts
  /// For a target that is judged as new since the baseline has it as dead: the view there.
  var predecessor: OldView?
  /// The baseline's taps that were for it.
  var taps = TapSet()
  /// What the baseline's recorder saw of it, and the new build's recorder did not look at.
  var unobserved: [Technique] = []
  /// How many look-alikes a fault may belong to, if it is not known which of them has it.
  var lookAlikeCount: Int?
}

/// What a target is, as far as its verdict depends on that.
enum TargetKind {
  case cell, element
  /// A tappable view that fills most of its window, and says nothing of where its buttons are.
  case backdrop
  case other

  init(of view: Int, in scene: Scene) {
    switch scene.views[view].role {
    case .cell: self = .cell
    case .tappable where scene.fillsMostOfWindow(view): self = .backdrop
    default: self = scene.views[view].isElement ? .element : .other
    }
  }
}

/// The evidence on a target that both builds have.
struct KeptTarget {
  /// Whether the two snapshots show one state of the screen, and if not, what the rest of the launch shows.
  enum Snapshots {
    case same
    /// The new build lacks the baseline's snapshot.
    case newOneIsMissing(targetIsDeadInAll: Bool)
    /// The baseline lacks the new build's snapshot.
    case newOneIsFurther(targetWorkedForATap: Bool)
  }

  /// In the new build.
  let view: Int
  let kind: TargetKind
  let before: Reach
  let after: Reach
  /// Whether it is an element that SwiftUI gave some of its probes in the baseline.
  let ownedGesture: Bool
  let taps: ReplayedTaps
  /// Nil where areas are not measured, or it cannot be reached.
  let area: AreaChange?
  let handling: [HandlingChange]
  /// Why the files cannot prove a change of handling; nil if they can.
  let doubtAboutHandling: Doubt?
  let realTaps: RealTapChange?
  /// Where a tap on it arrives, for a finding about what happens next.
  let arrival: HitAnswer
  var snapshots: Snapshots = .same
  /// Whether the baseline shows that nothing acted on its taps.
  var wasIdle: Bool = false
}

/// The evidence on a target that is judged by itself.
struct NewTarget {
  /// What the baseline says of it.
  enum Past: Equatable {
    /// There is no baseline, as in `audit`.
    case unknown
    /// The baseline does not have it, or has it hidden or disabled.
    case absent
    /// It was not dead in the most alike of the baseline's snapshots, which is not surely this one.
    case reachable(mayBeInTransition: Bool)
    case dead
  }

  let view: Int
  let past: Past
  let reach: Reach
  var excuse: Excuse?
  var flaws: [Flaw] = []
  /// The middle of it, for a finding that no other point shows.
  let middle: HitAnswer
}
