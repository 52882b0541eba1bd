import Foundation

extension HitView {
  /// Where a point goes when a transform has no inverse. It is finite, since overrides turn points into integers.
  static let nowhere: Vector = Vector(-1e9, -1e9)

  /// Converts a point from this view's bounds to another's.
  ///
  /// Nil stands for the window, or for the screen if this view is a window. Where a transform on the way has no
  /// inverse, the result is far outside every view.
  public func convert(_ point: CGPoint, to view: HitView?) -> CGPoint {
    CGPoint(Route(from: self, to: view ?? baseSpace).convert(Vector(point)) ?? Self.nowhere)
  }

  /// Converts a point from another view's bounds. Nil stands for the window, or for the screen if this is a window.
  public func convert(_ point: CGPoint, from view: HitView?) -> CGPoint {
    CGPoint(Route(from: view ?? baseSpace, to: self).convert(Vector(point)) ?? Self.nowhere)
  }

  /// Returns the rectangle around `rect` in another view's bounds, or the null rectangle where there is none.
  public func convert(_ rect: CGRect, to view: HitView?) -> CGRect {
    Route(from: self, to: view ?? baseSpace).convert(rect)
  }

  /// Returns the rectangle around another view's `rect` in this view's bounds, or the null rectangle.
  public func convert(_ rect: CGRect, from view: HitView?) -> CGRect {
    Route(from: view ?? baseSpace, to: self).convert(rect)
  }

  /// What nil stands for in a conversion.
  private var baseSpace: HitView? { superview?.window }
}

/// The way from one view's bounds to another's, where nil is the screen. It turns at their nearest common ancestor,
/// so that a step from parent to child rounds exactly as the declared hit test does.
struct Route {
  private let up: ArraySlice<HitView>
  private let down: ArraySlice<HitView>

  init(from source: HitView?, to destination: HitView?) {
    if let destination, destination.superview === source {
      (up, down) = ([], [destination])
      return
    }
    let (start, end) = (source?.lineage ?? [], destination?.lineage ?? [])
    let shared = zip(start, end).prefix { $0 === $1 }.count
    (up, down) = (start[shared...], end[shared...])
  }

  /// Nil where a transform on the way down has no inverse.
  func convert(_ point: Vector) -> Vector? {
    let turn = up.reversed().reduce(point) { $1.declared.placement.toParent.apply(to: $0) }
    return down.reduce(turn) { $0.flatMap($1.declared.placement.fromParent) }
  }

  func convert(_ rect: CGRect) -> CGRect {
    guard !rect.isNull else { return .null }
    let corners = Box(rect).corners.compactMap(convert)
    return corners.isEmpty ? .null : CGRect(Box(around: corners))
  }
}
