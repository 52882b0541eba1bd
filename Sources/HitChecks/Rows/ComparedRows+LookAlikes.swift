import HitCore
import HitMatch

/// Decides what can be decided of a target when it is not known which view of the new build it has become.
extension ComparedRows {
  /// A group of look-alikes that has fewer that can be tapped than it had.
  struct Shortfall {
    /// The member that the finding is about, though it could be any.
    let blamed: OldView
    let size: Int
    /// The one that is still there, and cannot be tapped; nil if it is gone.
    let suspect: NewView?
  }

  /// `rows` has one for each view that the target could be, the likeliest first.
  mutating func chooseAmongLookAlikes(_ rows: [TargetRow], for target: OldView) throws -> TargetRow {
    guard let likeliest = rows.first else {
      return try rowWithoutMatch(for: target, isAmbiguous: builds.matching.fate(of: target) == .ambiguous)
    }
    let failing = rows.filter { row in
      if case .works = judge.judge(row) { false } else { true }
    }
    if failing.count == rows.count { return likeliest }

    let candidates = builds.matching.new(of: target) == nil ? builds.matching.candidates(for: target) : nil
    let shortfall = candidates?.lookAlikes.flatMap { findShortfall(in: $0, blaming: target) }
    if let shortfall, shortfall.blamed == target {
      let suspect = failing.first { $0.new == shortfall.suspect }
      var row = try suspect ?? rowWithoutMatch(for: target, isAmbiguous: false)
      row.lookAlikeCount = shortfall.size
      return row
    }
    if shortfall == nil, failing.isEmpty, candidates?.mayBeNone != true {
      return rows.first { isFree($0.new, for: target) } ?? likeliest
    }
    // If every way to pair the group leaves one broken, one is broken.
    for row in failing where isFree(row.new, for: target) {
      if try wouldFailAsNewTarget(row.new) || failsAsEveryMember(row.new, of: candidates?.lookAlikes) { return row }
    }
    var row = try rowWithoutMatch(for: target, isAmbiguous: true)
    // Another of them may be its true successor, and so those that fail are left to be judged as new.
    row.new = rows.first { row in isFree(row.new, for: target) && !wouldFailAsNewTarget(row.new) }?.new
    return row
  }

  /// Whether no other target of the baseline has taken a view.
  private func isFree(_ view: NewView?, for target: OldView) -> Bool {
    guard let view else { return false }
    return !claimed.contains(view) && builds.matching.old(of: view) ?? target == target
  }

  private mutating func wouldFailAsNewTarget(_ view: NewView?) -> Bool {
    guard check.judgesNewTargets, let view, formerlyDead[view] == nil, builds.new.scene.isActive(view.index),
      case .broken = judge.judge(newTargets.row(for: view, past: .absent))
    else { return false }
    return true
  }

  /// Whether a view must be one of a group's old members, as none has come, and is broken whichever it is.
  private mutating func failsAsEveryMember(_ view: NewView?, of group: LookAlikes?) throws -> Bool {
    guard let view, let group, !group.areInList, group.new.count <= group.old.count else { return false }
    return try group.old.allSatisfy { member in
      let facts = try evidence(on: member, as: view, before: reachBefore(of: member), taps: nil)
      guard case .broken = judge.judge(TargetRow(old: member, new: view, facts: .kept(facts))) else { return false }
      return true
    }
  }

  /// The first member that is asked about takes the blame.
  private mutating func findShortfall(in group: LookAlikes, blaming target: OldView) -> Shortfall? {
    guard !group.areInList, builds.old[target].role == .control, let first = group.old.first else { return nil }
    if let known = shortfalls[first] { return known }
    let aliveBefore = group.old.count { builds.old.canBeTapped($0) }
    let dead = group.new.filter { !builds.new.canBeTapped($0) }
    var shortfall: Shortfall?
    if group.new.count - dead.count < aliveBefore {
      let hasMoreDead = dead.count > group.old.count - aliveBefore
      shortfall = Shortfall(blamed: target, size: aliveBefore, suspect: hasMoreDead ? dead.first : nil)
    }
    shortfalls[first] = .some(shortfall)
    return shortfall
  }
}
