package struct Touch: Hashable, Sendable {
  package enum Phase: String, CaseIterable, Codable, Sendable {
    case began, moved, ended, cancelled
  }

  /// A point that the recorder tried on a control, known by its place in a fixed pattern.
  package struct Probe: Hashable, Sendable {
    package var control: Int
    package var slot: Int

    package init(control: Int, slot: Int) { (self.control, self.slot) = (control, slot) }
  }

  /// On the screen.
  package var point: Vector
  package var phase: Phase
  package var finger: Int
  package var time: Double?
  /// What the device's own `hitTest` answered.
  package var observed: Hit?
  /// What the model answered at import.
  package var computed: Hit?
  package var probe: Probe?

  package init(
    at point: Vector, phase: Phase = .began, finger: Int = 0, time: Double? = nil, observed: Hit? = nil,
    computed: Hit? = nil, probe: Probe? = nil
  ) {
    (self.point, self.phase, self.finger, self.time) = (point, phase, finger, time)
    (self.observed, self.computed, self.probe) = (observed, computed, probe)
  }

  /// Only taps are hit-tested, as in UIKit.
  package var isTap: Bool { phase == .began }
  package var stored: Hit? { observed ?? computed }

  /// Rows can be edited, so a stored touch may name a view that its scene does not have.
  package func validate(viewCount: Int) throws(Problem) {
    let isKnown = { (hit: Hit?) in hit.map { $0.rawValue >= -1 && $0.rawValue < viewCount } ?? true }
    guard isKnown(observed), isKnown(computed), probe.map({ $0.control >= 0 && $0.control < viewCount }) ?? true else {
      throw Problem("the touch at \(point.brief) names a view that its scene does not have; were the rows edited?")
    }
  }
}

/// The answer of a hit test. "No view" is an answer, unlike a missing `Hit`.
package struct Hit: Hashable, Sendable {
  /// The view's index, or -1.
  package let rawValue: Int32

  package static let noView: Hit = Hit(nil)

  package init(_ view: Int?) { rawValue = Int32(clamping: view ?? -1) }
  package init(rawValue: Int32) { self.rawValue = rawValue }

  package var view: Int? { rawValue < 0 ? nil : Int(rawValue) }
}
