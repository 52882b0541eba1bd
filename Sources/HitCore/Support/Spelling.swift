/// Finds what a mistyped word was meant to be.
package enum Spelling {
  /// The nearest of `known`, unless all are too far to be a slip of the finger.
  package static func nearest(to word: String, in known: [String]) -> String? {
    guard word.utf8.count <= 64 else { return nil }
    let typed = Array(word.lowercased().utf8)
    let ranked = known.map { (word: $0, distance: distance(typed, Array($0.lowercased().utf8))) }
    if let best = ranked.min(by: { $0.distance < $1.distance }), best.distance <= max(1, (typed.count + 1) / 3) {
      return best.word
    }
    return known.first { $0.count > 2 && word.lowercased().contains($0.lowercased()) }
      ?? known.first { word.count > 2 && $0.hasPrefix(word) }
  }

  /// "; did you mean …?", or nothing.
  package static func hint(for word: String, in known: [String]) -> String {
    nearest(to: word, in: known).map { "; did you mean \"\($0)\"?" } ?? ""
  }

  /// Insertions, deletions, substitutions and swaps of neighbours.
  private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var rows = [Array(0...b.count)]
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var cost = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, rows[i - 1][j - 1] + 1) }
        row.append(cost)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}
