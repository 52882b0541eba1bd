import HitCore
import HitMatch

/// How the hit area of a target that can still be reached differs from the baseline's.
struct AreaChange {
  /// The share of its area that it lost by the model, relative to its own size, and to what. Nil if that is too little
  /// to notice, or if the device shows the model to be wrong about this target.
  var loss: (share: Double, miss: Miss)?
  /// A probe that reached it in the baseline and misses now, if the model sees no loss.
  var lostProbe: (miss: Miss, count: ProbeCount)?
  /// The sides of its hit area in each build, and why the files cannot prove that it shrank. Nil unless one is shorter.
  var sides: (old: Vector, new: Vector, doubt: Doubt?)?

  private static let noticeableLoss: Double = 0.005

  init(of target: OldView, to match: NewView, in builds: BuildComparison) {
    let probes = builds.new.probes
    var isModelWrong = false
    if builds.isSceneUnchanged {
      if probes.areTheSame(as: builds.old.probes, of: match.index) { return }
    } else {
      let old = builds.old.meter.sides(of: target.index)
      let new = builds.new.meter.sides(of: match.index)
      if new.x < old.x || new.y < old.y {
        let blame = Blame(cause: .shrunk, culprit: match.index)
        sides = (old, new, builds.doubt(about: blame, target: target, match: match))
      }
      loss = Self.lossByModel(of: target, match: match, in: builds)
      isModelWrong = loss.map { $0.share == 1 || probes.contradictsModel(about: match.index) } ?? false
      guard loss == nil || isModelWrong else { return }
      loss = nil
    }

    let missed = probes.misses(inside: match.index).filter { probe in
      !builds.new.model.isOnTarget(inside: match.index, hit: probe.hit)
        && (isModelWrong || probes.modelExpects(probe, match.index))
    }
    guard !missed.isEmpty else { return }
    let reachedBefore = Set(builds.old.probes.hits(inside: target.index).map(\.slot))
    guard let probe = missed.first(where: { reachedBefore.contains($0.slot) }) else { return }
    lostProbe = (builds.miss(of: target, match: match, probe.answer), probes.count(inside: match.index))
  }

  private static func lossByModel(of target: OldView, match: NewView, in builds: BuildComparison)
    -> (share: Double, miss: Miss)?
  {
    var after = builds.hitArea(of: match)
    let hasOtherShape = builds.old[target].shape != builds.new[match].shape
    guard after.lostArea > 0 || !after.isReachable || hasOtherShape else { return nil }
    let before = builds.old.meter.measure(target.index)
    guard before.isReachable else { return nil }

    // A cell that grew past its list's viewport has a smaller share within reach, and no less area.
    let oldCovers = Set(before.covers.map { $0.hit.flatMap(builds.newView) })
    let keepsEnough =
      builds.old[target].role != .control && !before.exceeds(after)
      && after.covers.allSatisfy { oldCovers.contains($0.hit) }
    let keptByCovers = keepsEnough ? 1 : after.share / before.share
    let frames = (old: builds.old.screenFrame(of: target).area, new: builds.new.screenFrame(of: match).area)
    let keptByShape = hasOtherShape ? shareKeptByShape(from: before, to: after, frameAreas: frames) : 1
    let share = after.isReachable ? 1 - min(keptByCovers, 1) * keptByShape : 1
    guard share > noticeableLoss else { return nil }

    // The culprit is the view that gained most, not one that always had a large part.
    let gains = after.covers.map { cover in
      let earlier = before.covers.first { $0.hit.map(builds.newView) == cover.hit.map(Optional.some) }
      return cover.area / after.shapeArea - (earlier?.area ?? 0) / before.shapeArea
    }
    if let greatest = gains.indices.max(by: { gains[$0] < gains[$1] }) { after.covers.swapAt(0, greatest) }
    var answer = builds.new.meter.greatestLoss(of: match.index, in: after)
    guard after.isReachable, keptByShape < keptByCovers else {
      return (share, builds.miss(of: target, match: match, answer))
    }
    answer.hit = nil
    let blame = Blame(cause: .shapeChanged, culprit: match.index)
    return (share, Miss(blame: blame, answer: answer, doubt: builds.doubt(about: blame, target: target, match: match)))
  }

  /// What a change of shape leaves of the area, from 0 to 1.
  private static func shareKeptByShape(from before: HitArea, to after: HitArea, frameAreas: (old: Double, new: Double))
    -> Double
  {
    guard frameAreas.old > 0, frameAreas.new > 0 else { return 1 }
    let oldShare = before.shapeArea / frameAreas.old
    let newShare = after.shapeArea / frameAreas.new
    // Padding that became frame is no loss.
    let asPadding = oldShare > 1 ? min(after.shapeArea / before.shapeArea, newShare) : 0
    return min(max(newShare / oldShare, asPadding), 1)
  }
}
