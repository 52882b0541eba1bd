import HitCore
import HitInspect

/// A picture of who gets each point of a scene, with a legend beside it.
package struct HitMap {
  let header: SceneHeader
  let screen: ScreenRegions
  let sample: TapSample?
  let drawn: RegionPaths
  /// The regions that the legend lists: receivers, then dead areas, each in reading order. Numbered from 1.
  let numbered: [RegionPath]

  private static let bytesOfRegions: Int = 1_000_000
  private static let mostNumbered: Int = 40
  private static let mostOutlined: Int = 200
  /// How much larger than a receiver a dead area must be to take its place in the legend.
  private static let deadAreaHandicap: Double = 20

  // In pixels.
  private static let margin: Double = 24
  private static let headingHeight: Double = 76
  private static let gapBeforeLegend: Double = 28

  /// - Parameters:
  ///   - header: Names the scene.
  ///   - screen: The scene, divided by receivers.
  ///   - taps: Nil for a scene that was scrolled, as its taps were recorded at other offsets.
  package init(_ header: SceneHeader, screen: ScreenRegions, taps: TapSample?) throws(Problem) {
    self.header = header
    self.screen = screen
    sample = taps
    drawn = RegionPaths(screen, bytes: Self.bytesOfRegions)
    numbered = Self.worthNumbering(drawn.paths)
    guard !drawn.canvas.screen.isEmpty else {
      throw Problem("scene \"\(header.name)\" has no window with any area to draw")
    }
  }

  var scene: Scene { screen.scene }
  var canvas: Canvas { drawn.canvas }

  package func svg() -> String {
    let legend = MapLegend(self)
    let origin = Vector(Self.margin, Self.headingHeight)
    let legendX = origin.x + canvas.size.x + Self.gapBeforeLegend
    let width = legendX + MapLegend.width + Self.margin
    let height = origin.y + max(canvas.size.y, legend.height) + Self.margin
    let card = Box(min: .zero, max: Vector(width, height)).grown(by: -0.5)
    let heading = header.name.fitted(to: width - 2 * Self.margin, fontSize: 19)
    let svg: Markup = """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
      font-size="12" role="img">
      <title>\(header.name): who gets each point</title>
      <style>\(trusted: Asset.pictureStyle.text)
      .heading { font-size: 18px; font-weight: 600; } .strong { font-weight: 600; } .end { text-anchor: end; }</style>
      <defs>\(markup: Drawing.patterns)</defs>
      \(markup: Drawing.rectangle(card, style: "paper card", radius: 10))
      \(markup: Drawing.text(heading, at: Vector(Self.margin, 38), style: "ink heading"))
      \(markup: Drawing.text(subheading, at: Vector(Self.margin, 58), style: "faint"))
      <svg x="\(origin.x)" y="\(origin.y)" width="\(canvas.size.x)" height="\(canvas.size.y)">
      \(each: regions)\(each: unreachedControls)\(each: tapMarks)\(each: captions)</svg>
      \(markup: Drawing.rectangle(canvas.bounds.moved(by: origin), style: "edge"))
      <g transform="translate(\(legendX) \(origin.y))">
      \(each: legend.parts)</g>
      </svg>

      """
    return svg.source
  }

  func title(of region: ScreenRegions.Region) -> String { region.view.map(scene.title) ?? "No view" }

  func style(of region: ScreenRegions.Region) -> String {
    guard let view = region.view else { return "region void" }
    if region.isDead { return "region dead" }
    let position = numbered.firstIndex { $0.region.view == view } ?? view
    return "region hue\(position % Drawing.hueCount)"
  }

  /// What was left out, and how far the picture can be believed.
  var notes: [String] {
    var notes: [String] = []
    let unnumbered = drawn.paths.count { $0.region.view != nil } - numbered.count
    if unnumbered > 0 { notes.append("Drawn without a number: \(unnumbered.counted("more view")).") }
    if drawn.omittedCount > 0 {
      notes.append("Left blank, to keep the file small: \(drawn.omittedCount.counted("region")).")
    }
    let unoutlined = screen.unreachedControls.count - Self.mostOutlined
    if unoutlined > 0 { notes.append("Not outlined: \(unoutlined.counted("more control")) with no point.") }
    if let sample, sample.taps.count < sample.total {
      notes.append("A sample of \(sample.taps.count) taps is drawn; all are counted.")
    }
    if sample == nil { notes.append("No taps are drawn, as they were recorded at other offsets.") }
    if screen.isSampled { notes.append("Hit-test code is sampled, so edges are approximate.") }
    if !header.source.showsWhatCovers { notes.append("Approximate: \(header.source.shortcoming).") }
    if !header.source.tells(.frames) { notes.append("This is the editor's last layout, which code may change.") }
    return notes
  }

  private static func worthNumbering(_ paths: [RegionPath]) -> [RegionPath] {
    func weight(of path: RegionPath) -> Double {
      path.region.isDead ? path.region.area / deadAreaHandicap : path.region.area
    }
    func place(of path: RegionPath) -> (section: Int, y: Double, x: Double) {
      (path.region.isDead ? 1 : 0, path.captionRoom.middle.y, path.captionRoom.middle.x)
    }
    let heaviestFirst = paths.filter { $0.region.view != nil }.sorted { weight(of: $0) > weight(of: $1) }
    return heaviestFirst.prefix(mostNumbered).sorted { place(of: $0) < place(of: $1) }
  }

  private var subheading: String {
    var facts = ["Who gets each point of \(canvas.screen.size.briefSize) pt", scene.views.count.counted("view")]
    if let sample, sample.total > 0 { facts.append(sample.total.counted("recorded tap")) }
    return facts.joined(separator: " · ")
  }

  // MARK: The layers of the picture, from back to front

  private var regions: [Markup] {
    drawn.paths.map { path in
      let title = title(of: path.region).clipped(to: 200)
      return "<path class='\(style(of: path.region))' d='\(trusted: path.data)'><title>\(title)</title></path>\n"
    }
  }

  private var unreachedControls: [Markup] {
    screen.unreachedControls.prefix(Self.mostOutlined).enumerated().map { position, control in
      let corners = canvas.corners(of: control, in: scene)
      let topLeft = Box(around: corners).intersection(canvas.bounds).min
      let letter = MapLegend.letter(at: position).map {
        Drawing.text($0, at: topLeft + Vector(5, 14), style: "alarm strong haloed")
      }
      return "\(markup: Drawing.polygon(corners, style: "unreached"))\(markup: letter)\n"
    }
  }

  private var tapMarks: [Markup] {
    let taps = sample?.taps ?? []
    return taps.map { Drawing.tap(at: canvas.pixel(at: $0.point), isDead: $0.isDead) }
  }

  private var captions: [Markup] {
    numbered.enumerated().map { position, path in caption(for: path, number: String(position + 1)) }
  }

  private func caption(for path: RegionPath, number: String) -> Markup {
    let name = path.region.view.map(scene.caption) ?? ""
    let style = path.region.isDead ? "caption haloed" : "caption"
    let room = path.captionRoom
    if let caption = Drawing.caption("\(number) · \(name)", in: room, fontSize: 12, shortest: 9, style: style) {
      return caption
    }
    // A region too small for its number gets it all the same, or the legend would point at nothing.
    let x = min(max(room.middle.x, 8), canvas.size.x - 8)
    let y = min(max(room.middle.y + 4, 11), canvas.size.y - 2)
    return Drawing.text(number, at: Vector(x, y), style: style)
  }
}
