import HitCore
import HitInspect

/// The column beside a map: who is who, and what the marks mean. It is laid out from the top down, in pixels.
struct MapLegend {
  /// A region, and the number that it has in the picture.
  private struct Entry {
    let number: Int?
    let region: ScreenRegions.Region
  }

  private(set) var parts: [Markup] = []
  private(set) var height: Double = 0
  private let map: HitMap

  static let width: Double = 440
  private static let rowHeight: Double = 21
  private static let noteHeight: Double = 18
  /// From the top of a row.
  private static let baseline: Double = 12.5
  private static let swatchSize = Vector(28, 17)
  private static let letters: [String] = "ABCDEFGHIJKL".map(String.init)

  /// The name of an unreached control, for as many as the legend lists.
  static func letter(at position: Int) -> String? { position < letters.count ? letters[position] : nil }

  init(_ map: HitMap) {
    self.map = map
    var entries = map.numbered.enumerated().map { position, path in Entry(number: position + 1, region: path.region) }
    for path in map.drawn.paths where path.region.view == nil {
      entries.append(Entry(number: nil, region: path.region))
    }
    list(entries.filter { !$0.region.isDead }, under: "Receivers")
    list(entries.filter(\.region.isDead), under: "Dead areas: nothing is known to act here")
    listUnreachedControls()
    listTaps()
    listNotes()
  }

  // MARK: Sections

  private mutating func list(_ entries: [Entry], under title: String) {
    guard !entries.isEmpty else { return }
    addHeading(title)
    for entry in entries {
      addSwatch(marked: entry.number.map(String.init) ?? "", style: map.style(of: entry.region))
      addRow(map.title(of: entry.region), detail: tapsAndShare(of: entry.region))
    }
  }

  /// "2 taps · 5.3%"
  private func tapsAndShare(of region: ScreenRegions.Region) -> String {
    let percent = region.area / map.canvas.screen.area * 100
    let rounded = (percent * 10).rounded() / 10
    let share = percent < 0.1 ? "<0.1%" : "\(rounded.brief)%"
    guard let taps = map.sample?.countByReceiver[region.view] else { return share }
    return "\(taps.counted("tap")) · \(share)"
  }

  private mutating func listUnreachedControls() {
    let controls = map.screen.unreachedControls
    guard !controls.isEmpty else { return }
    addHeading("Controls that get no point")
    for (letter, control) in zip(Self.letters, controls) {
      addSwatch(marked: letter, style: "unreached")
      addRow(map.scene.title(of: control), detail: map.scene.views[control].isEnabled ? nil : "disabled")
    }
    let unlisted = controls.count - Self.letters.count
    if unlisted > 0 { addRow("and \(unlisted.grouped) more") }
  }

  private mutating func listTaps() {
    guard let sample = map.sample, sample.total > 0 else { return }
    addHeading("Recorded taps")
    addTapRow("On a receiver", count: sample.total - sample.deadCount, isDead: false)
    addTapRow("In a dead area", count: sample.deadCount, isDead: true)
  }

  private mutating func listNotes() {
    let notes = map.notes
    guard !notes.isEmpty else { return }
    height += 10
    for note in notes {
      write(note, style: "faint")
      height += Self.noteHeight
    }
  }

  // MARK: Rows

  private mutating func addHeading(_ title: String) {
    if height > 0 { height += 14 }
    write(title, style: "ink strong")
    height += Self.rowHeight + 2
  }

  private mutating func addTapRow(_ name: String, count: Int, isDead: Bool) {
    guard count > 0 else { return }
    parts.append(Drawing.tap(at: Vector(Self.swatchSize.x / 2, height + 8), isDead: isDead))
    addRow(name, detail: count.counted("tap"))
  }

  /// At the start of the row that is added next.
  private mutating func addSwatch(marked mark: String, style: String) {
    let box = Box(origin: Vector(0, height), size: Self.swatchSize)
    parts.append(Drawing.rectangle(box, style: style, radius: 3))
    parts.append(Drawing.text(mark, at: Vector(box.middle.x, height + Self.baseline), style: "caption"))
  }

  private mutating func addRow(_ name: String, detail: String? = nil) {
    let detailWidth = Double(detail?.count ?? 0) * 6.5
    write(name.fitted(to: Self.width - 44 - detailWidth, fontSize: 12), x: 38, style: "ink")
    if let detail { write(detail, x: Self.width, style: "faint end") }
    height += Self.rowHeight
  }

  private mutating func write(_ text: String, x: Double = 0, style: String) {
    let element = Drawing.text(text, at: Vector(x, height + Self.baseline), style: style)
    parts.append("\(markup: element)\n")
  }
}
