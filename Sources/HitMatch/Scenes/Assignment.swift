/// Pairs things of two builds one with one, the most alike first. Each thing is a series of snapshots, known by a number.
enum Assignment {
  /// Where more than this many could be the partner, only twins and those at about the same place in the order are tried.
  static let mostTried: Int = 64

  /// A pair, and how much its two sides differ.
  private struct Link {
    let distance: Int
    let old: Int
    let new: Int
  }

  /// As many pairs as the smaller side has things. Equally alike ones pair in an order that their content decides.
  static func mostAlike(
    _ seekers: [Int], with offers: [Int], sketches: (old: (Int) -> [SceneSketch], new: (Int) -> [SceneSketch])
  )
    -> [(old: Int, new: Int)]
  {
    if seekers.count == 1, offers.count == 1 { return [(seekers[0], offers[0])] }
    var old = seekers.map { (number: $0, sketches: sketches.old($0)) }
    var new = offers.map { (number: $0, sketches: sketches.new($0)) }
    var pairs: [(old: Int, new: Int)] = []

    var twins = Dictionary(grouping: new.reversed(), by: \.sketches)
    old.removeAll { seeker in
      guard let twin = twins[seeker.sketches]?.popLast() else { return false }
      pairs.append((seeker.number, twin.number))
      return true
    }
    new = twins.values.joined().sorted { $0.number < $1.number }

    while !old.isEmpty, !new.isEmpty {
      var links: [Link] = []
      for rank in old.indices {
        let start = max(min(rank * new.count / old.count - mostTried / 2, new.count - mostTried), 0)
        links += (start..<min(start + mostTried, new.count)).map { offer in
          Link(distance: distance(old[rank].sketches, new[offer].sketches), old: rank, new: offer)
        }
      }
      links.sort { first, second in
        guard first.distance == second.distance else { return first.distance < second.distance }
        let sides = [
          (old[first.old].sketches[0], old[second.old].sketches[0]),
          (new[first.new].sketches[0], new[second.new].sketches[0]),
        ]
        return sides.first { $0 != $1 }.map { $0.precedes($1) } ?? ((first.old, first.new) < (second.old, second.new))
      }
      var paired = (old: Set<Int>(), new: Set<Int>())
      for link in links where !paired.old.contains(link.old) && paired.new.insert(link.new).inserted {
        paired.old.insert(link.old)
        pairs.append((old[link.old].number, new[link.new].number))
      }
      old = old.indices.filter { !paired.old.contains($0) }.map { old[$0] }
      new = new.indices.filter { !paired.new.contains($0) }.map { new[$0] }
    }
    return pairs
  }

  /// How much two series differ. What is left over counts too, or a short launch would fit any that starts as it does.
  static func distance(_ old: [SceneSketch], _ new: [SceneSketch]) -> Int {
    if old.count == 1, new.count == 1 { return old[0].distance(to: new[0]) }
    let alignment = SnapshotAlignment(old: old, new: new)
    let leftOver = Set(new.indices).subtracting(alignment.partners.map(\.position))
    return leftOver.reduce(alignment.distance) { $0 + 1 + old[$1 * old.count / new.count].distance(to: new[$1]) }
  }
}
