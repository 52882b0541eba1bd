/// The looks of `Drawing`, in light and dark. Colours are spelled out, since not every SVG viewer knows variables.
enum PictureStyle {
  /// Tints, which take their lightness from the paper under them.
  static let hues: [String] = ["#2f81f7", "#f0883e", "#2ea043", "#a371f7", "#e3b341", "#1fb5c4", "#ec6cb9", "#8fb339"]

  static let css: String = """
    svg text { font-family: -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; }
    .region { fill-rule: evenodd; fill-opacity: .38; stroke-width: .75; stroke-linejoin: round; }
    .dead { fill: url(#dead); fill-opacity: 1; }
    .void { fill: url(#void); fill-opacity: 1; }
    .caption { text-anchor: middle; }
    .haloed { paint-order: stroke; stroke-width: 4; stroke-linejoin: round; }
    .edge, .unreached, .miss { fill: none; }
    .unreached { stroke-width: 1.5; stroke-dasharray: 5 3; }
    .miss { stroke-width: 2; stroke-linecap: round; }
    \(hues.enumerated().map { ".hue\($0) { fill: \($1); }" }.joined(separator: "\n"))
    \(colours(paper: "#fff", ink: "#1f2328", faint: "#59636e", line: "#818b98", hatch: "#d1d9e0", alarm: "#cf222e"))
    @media (prefers-color-scheme: dark) {
    \(colours(paper: "#0d1117", ink: "#f0f6fc", faint: "#9ea7b3", line: "#768390", hatch: "#30363d", alarm: "#ff7b72"))
    }
    """

  private static func colours(paper: String, ink: String, faint: String, line: String, hatch: String, alarm: String)
    -> String
  {
    """
    .paper { fill: \(paper); }
    .ink, .caption { fill: \(ink); }
    .faint { fill: \(faint); }
    .alarm { fill: \(alarm); }
    .haloed { stroke: \(paper); }
    .region, .edge { stroke: \(line); }
    .hatch, .card { stroke: \(hatch); }
    .unreached, .miss { stroke: \(alarm); }
    .tap { fill: \(ink); stroke: \(paper); }
    """
  }
}
