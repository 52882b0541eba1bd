import HitCore
import HitInspect

/// One region, ready to draw.
struct RegionPath {
  let region: ScreenRegions.Region
  /// The `d` of an SVG path.
  let data: String
  /// The best place for a caption, in pixels.
  let captionRoom: Box
}

/// The largest regions of a screen that can be written in a given number of bytes.
struct RegionPaths {
  let canvas: Canvas
  /// In the order of their regions.
  let paths: [RegionPath]
  /// How many regions did not fit.
  let omittedCount: Int

  /// What the markup around a path is taken to need.
  private static let bytesOfMarkup: Int = 120
  /// More room than this makes a caption no easier to read.
  private static let ampleRoom = Vector(160, 28)

  init(_ screen: ScreenRegions, bytes: Int) {
    let canvas = Canvas(screen.scene)
    let largestFirst = screen.regions.enumerated().sorted { $0.element.area > $1.element.area }
    var kept: [Int: RegionPath] = [:]
    var omittedCount = 0
    var bytesLeft = bytes
    for (position, region) in largestFirst {
      let border = RegionBorder(around: region.pieces.map(canvas.pixels))
      if border.isEmpty { continue }
      guard let path = Self.path(for: region, along: border, bytes: bytesLeft) else {
        omittedCount += 1
        continue
      }
      bytesLeft -= path.data.utf8.count + Self.bytesOfMarkup
      kept[position] = path
    }
    self.canvas = canvas
    self.paths = screen.regions.indices.compactMap { kept[$0] }
    self.omittedCount = omittedCount
  }

  /// Nil if it needs more than `bytes`.
  private static func path(for region: ScreenRegions.Region, along border: RegionBorder, bytes: Int) -> RegionPath? {
    guard bytes > bytesOfMarkup else { return nil }
    let data = border.pathData
    guard data.utf8.count < bytes else { return nil }
    return RegionPath(region: region, data: data, captionRoom: captionRoom(in: border.strips))
  }

  private static func captionRoom(in strips: [Box]) -> Box {
    func fitness(of box: Box) -> (usefulArea: Double, area: Double) {
      (min(box.size.x, ampleRoom.x) * min(box.size.y, ampleRoom.y), box.area)
    }
    var candidates = strips
    if let middle = middleOfRoundShape(strips) { candidates.append(middle) }
    return candidates.max { fitness(of: $0) < fitness(of: $1) } ?? .nothing
  }

  /// A round shape has only thin strips, and is best captioned in its middle. Nil for any other shape.
  private static func middleOfRoundShape(_ strips: [Box]) -> Box? {
    let around = strips.reduce(Box.nothing) { $0.union($1) }
    let area: Double = strips.reduce(0) { $0 + $1.area }
    let isSolid = area > around.area * 0.45 && strips.contains { $0.contains(around.middle) }
    guard strips.count > 16, isSolid else { return nil }
    return Box(origin: around.middle - around.size * 0.3, size: around.size * 0.6)
  }
}
