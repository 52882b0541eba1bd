import HitCore

/// A subview, with its frame if the file gives one.
struct PlacedElement {
  let element: Element
  var placement: Placement?
}

/// The header, cells and footer of a list never overlap on a device, but do in a file whose frames are stale.
enum ListLayout {
  /// Frames are rounded to pixels, so neighbours may overlap by this much.
  private static let tolerance: Double = 0.5

  /// Moves each item that is out of order to below those before it. All others keep their frames.
  static func separate(_ subviews: inout [PlacedElement]) {
    let kinds: [(Element) -> Bool] = [\.isHeader, \.isCell, \.isFooter]
    let items = kinds.flatMap { isOfKind in subviews.indices.filter { isOfKind(subviews[$0].element) } }
    var row: Box?
    var bottomOfEarlierRows = -Double.infinity
    for index in items {
      guard var placement = subviews[index].placement else { continue }
      let frame = placement.frame
      if let current = row, frame.min.x >= current.max.x - tolerance, frame.min.y >= bottomOfEarlierRows - tolerance {
        row = current.union(frame)
        continue
      }
      bottomOfEarlierRows = max(bottomOfEarlierRows, row?.max.y ?? -.infinity)
      if frame.min.y < bottomOfEarlierRows - tolerance {
        placement.position = .origin(Vector(frame.min.x, bottomOfEarlierRows))
      }
      (subviews[index].placement, row) = (placement, placement.frame)
    }
  }
}
