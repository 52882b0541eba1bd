import HitCore

/// Some of the baseline's taps: how many they are, and where the first few were.
struct TapSet {
  var count: Int = 0
  var sample: [Vector] = []

  @inline(__always)
  mutating func add(_ point: Vector) {
    if count < Finding.Occurrences.mostTaps { sample.append(point) }
    count += 1
  }
}

/// What the baseline's taps on one target came to on one view of the new build. Each is folded in as it is replayed, so
/// that a million taps take no more memory than ten.
struct ReplayedTaps {
  /// The taps that missed for one cause and culprit.
  struct Missed {
    /// Of the first of them.
    let miss: Miss
    var taps = TapSet()
    var isByDevice: Bool = false
    var hasRealTap: Bool = false
    /// Whether all of them are probes beyond the target's edges.
    var isOnlyBeyondEdges: Bool = true
  }

  private(set) var missed: [Missed] = []
  var arrivedCount: Int = 0
  /// Where the first one arrived.
  private(set) var firstArrival: HitAnswer?
  private(set) var hasArrivalByDevice: Bool = false
  /// The edges of the target beyond which a probe was lost, and those beyond which one still arrives.
  private(set) var lostEdges: Set<Int> = []
  private(set) var keptEdges: Set<Int> = []
  /// How many the device decided, how many needed scrolling, and how many turned out to be idle.
  var tally = Tally()

  var proof: Proof? {
    guard arrivedCount > 0 else { return nil }
    return hasArrivalByDevice ? .device : .model
  }

  @inline(__always)
  mutating func addArrival(of tap: Touch, _ answer: @autoclosure () -> HitAnswer, isByDevice: Bool) {
    if arrivedCount == 0 { firstArrival = answer() }
    arrivedCount += 1
    if isByDevice { hasArrivalByDevice = true }
    if let slot = tap.probe?.slot, let edge = ProbeSlot.edge(of: slot) { keptEdges.insert(edge) }
  }

  mutating func add(_ miss: Miss, of tap: Touch) {
    let position = missed.firstIndex { $0.miss.blame == miss.blame && $0.miss.doubt == miss.doubt } ?? missed.count
    if position == missed.count { missed.append(Missed(miss: miss)) }
    missed[position].taps.add(tap.point)
    if miss.answer.isByDevice { missed[position].isByDevice = true }
    if tap.probe == nil { missed[position].hasRealTap = true }
    if let slot = tap.probe?.slot, let edge = ProbeSlot.edge(of: slot) {
      lostEdges.insert(edge)
    } else {
      missed[position].isOnlyBeyondEdges = false
    }
  }
}
