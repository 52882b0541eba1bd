/// The views that are paired so far, and the pass that paired each.
struct Pairs {
  private var newOfOld: [NewView?]
  private var oldOfNew: [OldView?]
  private var passOfOld: [Pass?]

  init(oldCount: Int, newCount: Int) {
    newOfOld = Array(repeating: nil, count: oldCount)
    oldOfNew = Array(repeating: nil, count: newCount)
    passOfOld = Array(repeating: nil, count: oldCount)
  }

  func new(of view: OldView) -> NewView? { newOfOld[view.index] }
  func old(of view: NewView) -> OldView? { oldOfNew[view.index] }
  func pass(thatPaired view: OldView) -> Pass? { passOfOld[view.index] }

  mutating func remove(_ old: OldView) {
    if let new = newOfOld[old.index] { oldOfNew[new.index] = nil }
    newOfOld[old.index] = nil
    passOfOld[old.index] = nil
  }

  mutating func add(_ old: OldView, _ new: NewView, by pass: Pass) {
    newOfOld[old.index] = new
    oldOfNew[new.index] = old
    passOfOld[old.index] = pass
  }
}
