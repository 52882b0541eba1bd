/// A bounding-volume hierarchy: which of many rectangles touch this one?
struct BoxTree {
  private var entries: [(item: Int, box: Box)]
  /// A heap: the halves of branch `n` are `2n + 1` and `2n + 2`.
  private var branches: [(box: Box, greatestItem: Int)]

  private var positions: [Int: Int] = [:]

  private static let leafSize: Int = 8

  init(_ entries: [(item: Int, box: Box)]) {
    self.entries = entries.filter { $0.box.touches($0.box) }
    branches = Array(repeating: (.nothing, -1), count: 4 * (entries.count / Self.leafSize + 1))
    build(0, self.entries.indices)
  }

  mutating func grow(_ item: Int, toHold box: Box) {
    if positions.isEmpty { positions = Dictionary(zip(entries.map(\.item), entries.indices)) { first, _ in first } }
    guard let position = positions[item] else { return }
    entries[position].box = entries[position].box.union(box)
    var (branch, range) = (0, entries.indices)
    while true {
      branches[branch].box = branches[branch].box.union(box)
      guard range.count > Self.leafSize else { return }
      let low = range.prefix(range.count / 2)
      (branch, range) =
        low.contains(position) ? (2 * branch + 1, low) : (2 * branch + 2, low.upperBound..<range.upperBound)
    }
  }

  func items(touching box: Box) -> [Int] {
    var found: [Int] = []
    collect(0, entries.indices, box, into: &found)
    return found
  }

  func greatestItem(below limit: Int, touching box: Box) -> Int? {
    var best = -1
    func search(_ branch: Int, _ range: Range<Int>) {
      guard branches[branch].greatestItem > best, branches[branch].box.touches(box) else { return }
      guard range.count > Self.leafSize else {
        for entry in entries[range] where entry.item < limit && entry.box.touches(box) { best = max(best, entry.item) }
        return
      }
      let low = (2 * branch + 1, range.prefix(range.count / 2))
      let high = (2 * branch + 2, range.dropFirst(range.count / 2))
      let (first, second) = branches[low.0].greatestItem > branches[high.0].greatestItem ? (low, high) : (high, low)
      search(first.0, first.1)
      search(second.0, second.1)
    }
    search(0, entries.indices)
    return best < 0 ? nil : best
  }

  private mutating func build(_ branch: Int, _ range: Range<Int>) {
    branches[branch] = entries[range].reduce((.nothing, -1)) { ($0.0.union($1.box), max($0.1, $1.item)) }
    guard range.count > Self.leafSize else { return }
    let spread = Box(around: entries[range].lazy.map(\.box.min).filter(\.isFinite)).size
    let axis: Axis = spread.x > spread.y ? .horizontal : .vertical
    entries[range].sort { $0.box.min[axis] < $1.box.min[axis] }
    build(2 * branch + 1, range.prefix(range.count / 2))
    build(2 * branch + 2, range.dropFirst(range.count / 2))
  }

  private func collect(_ branch: Int, _ range: Range<Int>, _ box: Box, into found: inout [Int]) {
    guard branches[branch].box.touches(box) else { return }
    guard range.count > Self.leafSize else {
      for entry in entries[range] where entry.box.touches(box) { found.append(entry.item) }
      return
    }
    collect(2 * branch + 1, range.prefix(range.count / 2), box, into: &found)
    collect(2 * branch + 2, range.dropFirst(range.count / 2), box, into: &found)
  }
}
