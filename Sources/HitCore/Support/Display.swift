extension Double {
  /// For people: at most two decimals, and none for a whole number.
  package var brief: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded.isFinite ? rounded : self)
  }
}

extension Vector {
  package var brief: String { "(\(x.brief), \(y.brief))" }
  package var briefSize: String { "\(x.brief) × \(y.brief)" }
}

extension Int {
  /// "1 tap", "1,200 taps".
  package func counted(_ noun: String, plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? noun : plural ?? noun + "s")"
  }

  package var grouped: String {
    self < 1000 ? String(self) : (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
  }
}

extension String {
  /// At most `limit` scalars. A `Character` may hold any number of them.
  package func clipped(to limit: Int) -> String {
    unicodeScalars.dropFirst(limit).isEmpty ? self : String(Substring(unicodeScalars.prefix(limit - 1))) + "…"
  }
}
