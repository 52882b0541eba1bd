import HitCore

/// Holds what the recorder sees in a window of `TrialButton`s to what is known to be there.
@MainActor
package struct ElementTrial<Toolkit: ViewToolkit> {
  private let screen: LiveScreen<Toolkit>

  /// Where the trial's screen begins.
  private var origin: Vector { screen.scene.screenFrame(of: 0).min }

  /// How far a frame may be out, for rounding to pixels.
  private static var tolerance: Double { 2 }

  /// Throws what is wrong with the elements that are listed.
  package static func checkElements(in window: Toolkit.Node) throws {
    try Self(screen: LiveScreen(windows: [window], observes: [.elements])).checkListing()
  }

  /// Throws what is wrong with SwiftUI's answers to probes.
  package static func checkGestures(in window: Toolkit.Node) throws {
    try Self(screen: LiveScreen(windows: [window], observes: [.elements, .gestures])).checkAnswers()
  }

  private func checkListing() throws {
    try Trial.require(
      screen.scene.views.contains { $0.role == .opaque }, else: "SwiftUI's hosting view was not recognised")
    try Trial.require(
      screen.scene.views.contains(where: \.isElement),
      else: "SwiftUI listed nothing; a unit test needs HitSimulator's TouchRecorder.enableSwiftUI()")

    _ = try element(for: .row)
    for button in [TrialButton.live, .covered, .disabled, .scrolled] {
      let element = try self.element(for: button)
      let place = screen.scene.screenFrame(of: element)
      let frame = Box(origin: place.min - origin, size: place.size)
      let isInPlace =
        button.frame.grown(by: Self.tolerance).contains(frame) && frame.grown(by: Self.tolerance).contains(button.frame)
      try Trial.require(isInPlace, else: "the \(button) button was listed in the wrong place")
      let isEnabled = screen.scene.views[element].isEnabled
      try Trial.require(
        isEnabled == (button != .disabled), else: "the \(button) button was listed as \(isEnabled ? "on" : "off")")
    }
  }

  private func checkAnswers() throws {
    let live = try element(for: .live)
    try Trial.require(
      hits(on: .live, at: ProbeSlot.inside).allSatisfy { $0 == live }, else: "a probe missed the live button")

    for button in [TrialButton.covered, .untouchable, .nested] {
      let reachesAnElement = hits(on: button, at: ProbeSlot.inside).contains { hit in
        hit.map { screen.scene.views[$0].isElement } ?? false
      }
      try Trial.require(!reachesAnElement, else: "a probe of the \(button) button reached an element")
    }
  }

  private func element(for button: TrialButton) throws -> Int {
    let views = screen.scene.views
    let listed = views.indices.filter { views[$0].isElement && views[$0].identifier == button.rawValue }
    guard let element = listed.first else { throw Problem("the \(button) button was not listed") }
    try Trial.require(listed.count == 1, else: "the \(button) button was listed \(listed.count) times")
    return element
  }

  private func hits(on button: TrialButton, at slots: [ProbeSlot]) -> [Int?] {
    slots.map { screen.hit(at: $0.point(in: button.frame) + origin) }
  }
}
