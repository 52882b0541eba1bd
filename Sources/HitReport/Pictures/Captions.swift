import HitCore

extension Scene {
  /// How far into a control or a cell its text is looked for.
  private static let mostViewsSearched: Int = 32

  /// What a person would call the view: its text, the first text in a control or cell, or else its name.
  func caption(of view: Int) -> String {
    let searched = subtree(of: view).prefix(views[view].role.isTarget ? Self.mostViewsSearched : 1)
    for index in searched {
      if let label = shownLabel(of: index), !label.isEmpty { return label }
    }
    return shownIdentifier(of: view) ?? views[view].kind.shortName
  }
}

extension String {
  /// Clipped to about `width` pixels.
  func fitted(to width: Double, fontSize: Double) -> String {
    var emsLeft = width / fontSize
    let fitting = unicodeScalars.prefix { scalar in
      emsLeft -= scalar.estimatedWidth
      return emsLeft >= 0
    }
    return clipped(to: Swift.max(fitting.count, 1))
  }
}

extension Unicode.Scalar {
  /// In ems. SVG cannot measure text, so this is a generous guess.
  fileprivate var estimatedWidth: Double {
    // Hangul starts here, and the other full-width scripts and the emoji come later.
    if value >= 0x1100 { return 1.05 }
    if properties.isUppercase { return 0.72 }
    if " .,:()\"·fijlrt".unicodeScalars.contains(self) { return 0.36 }
    return 0.59
  }
}
