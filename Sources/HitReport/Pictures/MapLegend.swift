import HitCore

/// The column beside a map: who is who, and what the marks mean.
struct MapLegend {
  private(set) var parts: [Markup] = []
  private(set) var height: Double = 0

  static let width: Double = 440
  private static let rowHeight: Double = 21
  private static let letters: [String] = "ABCDEFGHIJKL".map(String.init)

  /// The name of an unreached control, for as many as the legend lists.
  static func letter(at position: Int) -> String? { position < letters.count ? letters[position] : nil }

  init(_ picture: HitMap) {
    let entries = picture.numbered.enumerated().map { (mark: String($0 + 1), region: $1) }
    let unowned = picture.map.regions.filter { $0.view == nil }.map { (mark: "", region: $0) }
    list(entries.filter { !picture.stage.isDead($0.region.view) }, as: "Receivers", of: picture)
    list(
      entries.filter { picture.stage.isDead($0.region.view) } + unowned, as: "Dead areas: nothing is known to act here",
      of: picture)
    listUnreachedControls(of: picture)
    listTaps(picture.taps)
    if !picture.notes.isEmpty { height += 10 }
    for note in picture.notes {
      write(note, style: "faint")
      height += 18
    }
  }

  private mutating func list(
    _ entries: [(mark: String, region: RegionMap.Region)], as title: String, of picture: HitMap
  ) {
    guard !entries.isEmpty else { return }
    heading(title)
    for (mark, region) in entries {
      let share = region.area / picture.map.canvas.screen.area * 100
      let percent = share < 0.1 ? "<0.1%" : "\(((share * 10).rounded() / 10).brief)%"
      let taps = picture.taps.countByReceiver[region.view].map { "\($0.counted("tap")) · " } ?? ""
      swatch(mark, style: picture.style(of: region.view))
      row(region.view.map(picture.stage.scene.title) ?? "No view", figure: taps + percent)
    }
  }

  private mutating func listUnreachedControls(of picture: HitMap) {
    let (controls, scene) = (picture.map.unreachedControls, picture.stage.scene)
    guard !controls.isEmpty else { return }
    heading("Controls that get no point")
    for (letter, control) in zip(Self.letters, controls) {
      swatch(letter, style: "unreached")
      row(scene.title(of: control), figure: scene.views[control].isEnabled ? "" : "disabled")
    }
    if controls.count > Self.letters.count { row("and \((controls.count - Self.letters.count).grouped) more") }
  }

  private mutating func listTaps(_ taps: TapSample) {
    guard taps.total > 0 else { return }
    heading("Recorded taps")
    for (isDead, count) in [(false, taps.total - taps.deadCount), (true, taps.deadCount)] where count > 0 {
      parts.append(HitMap.tapMark(at: Vector(14, height + 8), isDead: isDead))
      row(isDead ? "In a dead area" : "On a receiver", figure: count.counted("tap"))
    }
  }

  private mutating func heading(_ title: String) {
    if height > 0 { height += 14 }
    write(title, style: "ink strong")
    height += Self.rowHeight + 2
  }

  private mutating func swatch(_ mark: String, style: String) {
    let box = Box(origin: Vector(0, height), size: Vector(28, 17))
    parts += [
      Drawing.rectangle(box, style: style, radius: 3),
      Drawing.text(mark, at: Vector(14, height + 12.5), style: "caption"),
    ]
  }

  private mutating func row(_ name: String, figure: String = "") {
    write(name.fitted(to: Self.width - 44 - Double(figure.count) * 6.5, fontSize: 12), x: 38, style: "ink")
    if !figure.isEmpty { write(figure, x: Self.width, style: "faint end") }
    height += Self.rowHeight
  }

  private mutating func write(_ text: String, x: Double = 0, style: String) {
    parts.append("\(markup: Drawing.text(text, at: Vector(x, height + 12.5), style: style))\n")
  }
}
