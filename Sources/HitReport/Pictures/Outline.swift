import HitCore

/// The border of a union of rectangles that do not overlap, in pixels.
///
/// It keeps the corners that an odd number of the rectangles have. Those of inner seams cancel, so a shape costs
/// the same however finely it was cut. Along any row or column, the corners that remain pair off into edges.
struct Outline {
  /// In hundredths of a pixel, so that equal corners are equal.
  private struct Corner: Hashable {
    let x: Int
    let y: Int

    init(_ pixel: Vector) {
      (x, y) = (Int(exactly: (pixel.x * 100).rounded()) ?? 0, Int(exactly: (pixel.y * 100).rounded()) ?? 0)
    }
  }

  private var corners: Set<Corner> = []

  var isEmpty: Bool { corners.isEmpty }

  mutating func add(_ box: Box) {
    for corner in box.corners.map(Corner.init) where corners.remove(corner) == nil { corners.insert(corner) }
  }

  /// For an SVG path under the even-odd rule. It has only `M`, `h`, `v` and `z`, which the page's script relies on.
  var pathData: String {
    let byRow = self.byRow
    let (across, down) = (Self.partners(in: byRow), Self.partners(in: corners.sorted { ($0.x, $0.y) < ($1.x, $1.y) }))
    var (data, visited) = ("", Set<Corner>())
    for start in byRow where !visited.contains(start) {
      data += "M\(Self.text(start.x)) \(Self.text(start.y))"
      var corner = start
      while let turn = across[corner], let next = down[turn] {
        visited.formUnion([corner, turn])
        data += "h\(Self.text(turn.x - corner.x))"
        guard next != start else { break }
        data += "v\(Self.text(next.y - turn.y))"
        corner = next
      }
      data += "z"
    }
    return data
  }

  /// The same area as rectangles, each as wide as it can be and then as tall.
  var strips: [Box] {
    var (strips, sides, tops) = ([Box](), Set<Int>(), [Range<Int>: Int]())
    var rest = byRow[...]
    while let y = rest.first?.y {
      let row = rest.prefix { $0.y == y }
      rest = rest.dropFirst(row.count)
      sides.formSymmetricDifference(row.map(\.x))
      let sorted = sides.sorted()
      let spans = stride(from: 1, to: sorted.count, by: 2).map { sorted[$0 - 1]..<sorted[$0] }
      let continued = spans.map { ($0, tops.removeValue(forKey: $0) ?? y) }
      for (span, top) in tops.sorted(by: { $0.key.lowerBound < $1.key.lowerBound }) {
        strips.append(Box(min: Self.pixel(span.lowerBound, top), max: Self.pixel(span.upperBound, y)))
      }
      tops = Dictionary(continued) { first, _ in first }
    }
    return strips
  }

  private var byRow: [Corner] { corners.sorted { ($0.y, $0.x) < ($1.y, $1.x) } }

  private static func partners(in sorted: [Corner]) -> [Corner: Corner] {
    var partners: [Corner: Corner] = [:]
    for second in stride(from: 1, to: sorted.count, by: 2) {
      partners[sorted[second]] = sorted[second - 1]
      partners[sorted[second - 1]] = sorted[second]
    }
    return partners
  }

  private static func pixel(_ x: Int, _ y: Int) -> Vector { Vector(Double(x) / 100, Double(y) / 100) }
  private static func text(_ hundredths: Int) -> String { (Double(hundredths) / 100).brief }
}
