import HitCore

/// A screen, divided among the views that get its points. It is what a picture of a scene shows.
package struct ScreenRegions {
  /// Whose region a point belongs to.
  package enum Division {
    /// The view that the hit test answers with.
    case hits
    /// The view that acts on that answer.
    case receivers
  }

  /// All the points of one view.
  package struct Region {
    /// Nil where no view answers.
    package let view: Int?
    /// The view that acts on a tap here.
    package let receiver: Int?
    /// Whether nothing is known to act on a tap here.
    package let isDead: Bool
    /// Rectangles on the screen that do not overlap.
    package private(set) var pieces: [Box] = []
    /// In square points.
    package private(set) var area: Double = 0

    fileprivate init(of view: Int?, on model: SceneModel) {
      self.view = view
      receiver = model.receiver(of: view)
      isDead = model.isDead(view)
    }

    /// Joins what the scan halved, so that a sampled screen is not kept as a million pieces.
    fileprivate mutating func add(_ piece: Box) {
      area += piece.area
      var joined = piece
      while let last = pieces.last, last.sharesSide(withNext: joined) {
        joined = last.union(joined)
        pieces.removeLast()
      }
      pieces.append(joined)
    }
  }

  /// With rules applied, and scrolled as it was measured.
  package let scene: Scene
  /// In the order of their views, after the region of no view.
  package let regions: [Region]
  /// Controls on the screen that are not hidden, and get none of its points.
  package let unreachedControls: [Int]
  /// Whether a team's own code answered, whose edges can only be sampled.
  package let isSampled: Bool
  package let hitTestCount: Int

  package init(_ model: SceneModel, by division: Division) {
    let grid = ScreenGrid(model.scene)
    let tolerance = (model.isCustom ? RegionScan.samplingStep : RegionScan.tolerance) / grid.scale
    var regionsByView: [Int?: Region] = [:]
    var pieceCount = 0
    for tile in grid.tiles {
      RegionScan(model).scan(tile, tolerance: tolerance) { piece, hit in
        let view = division == .hits ? hit : model.receiver(of: hit)
        regionsByView[view, default: Region(of: view, on: model)].add(piece)
        pieceCount += 1
      }
    }

    scene = model.scene
    regions = [regionsByView[nil]].compactMap { $0 } + model.scene.views.indices.compactMap { regionsByView[$0] }
    let reached = Set(regions.compactMap(\.receiver))
    unreachedControls = Self.controls(of: model.scene, on: grid.screen, except: reached)
    isSampled = model.isCustom
    hitTestCount = pieceCount
  }

  private static func controls(of scene: Scene, on screen: Box, except reached: Set<Int>) -> [Int] {
    scene.views.indices.filter { view in
      guard scene.views[view].role == .control, !reached.contains(view) else { return false }
      return !scene.isHidden(view) && scene.screenFrame(of: view).overlaps(screen)
    }
  }
}

extension SceneModel {
  /// The view that acts on a tap for which the hit test gives `hit`.
  func receiver(of hit: Int?) -> Int? { hit.map { receivers[$0] } }

  /// Whether nothing is known to act on a tap for which the hit test gives `hit`.
  func isDead(_ hit: Int?) -> Bool {
    guard let receiver = receiver(of: hit) else { return true }
    return scene.views[receiver].role == .plain
  }
}

extension Box {
  /// Whether `next` lies along the whole of this box's right or lower side, so that the two make a rectangle.
  fileprivate func sharesSide(withNext next: Box) -> Bool {
    let isBeside = max.x == next.min.x && min.y == next.min.y && max.y == next.max.y
    let isBelow = max.y == next.min.y && min.x == next.min.x && max.x == next.max.x
    return isBeside || isBelow
  }
}
