import Foundation

// The public API speaks Foundation's geometry, and everything behind it the package's own.

extension Vector {
  package init(_ point: CGPoint) { self.init(Double(point.x), Double(point.y)) }
  package init(_ size: CGSize) { self.init(Double(size.width), Double(size.height)) }
}

extension Box {
  /// Standardised.
  init(_ rect: CGRect) {
    self.init(min: Vector(Double(rect.minX), Double(rect.minY)), max: Vector(Double(rect.maxX), Double(rect.maxY)))
  }
}

extension CGPoint {
  package init(_ vector: Vector) { self.init(x: vector.x, y: vector.y) }
}

extension CGRect {
  package init(_ origin: Vector, _ size: Vector) { self.init(x: origin.x, y: origin.y, width: size.x, height: size.y) }
  init(_ box: Box) { self.init(box.min, box.size) }
}
