import HitCore
import HitRecorder

/// All that tapping every control needs of a system: a place to show one screen, and a finger.
@MainActor
package protocol TapStage {
  associatedtype Toolkit: ViewToolkit

  /// Builds the screen afresh, and returns its window, which is in front.
  func show() throws -> Toolkit.Node
  /// Takes away the screen, whatever it presented, and the keyboard.
  func takeAway()
  func scroll(_ scrollView: Toolkit.Node, to offset: Vector)
  func isDestructive(_ control: Toolkit.Node) -> Bool
  /// Puts a finger down and lifts it, through the system's own queue, and returns once both were handled. The recorder must
  /// hear of each, and of the handlers that run.
  func tap(at point: Vector, in window: Toolkit.Node, for recorder: Recorder<Toolkit>) async throws
  /// Lets the system draw a frame.
  func pause() async
}

extension TapStage {
  func settle(_ window: Toolkit.Node, observes: Set<Technique>) async throws {
    var settling = Settling<Toolkit>()
    while !settling.hasEnded(in: [window], observes: observes) {
      try Task.checkCancellation()
      await pause()
    }
  }

  /// Calls `body` with a fresh screen that has come to rest.
  func showing<Value: Sendable>(observes: Set<Technique>, _ body: @MainActor (Toolkit.Node) async throws -> Value)
    async throws -> Value
  {
    let window = try show()
    defer { takeAway() }
    try await settle(window, observes: observes)
    return try await body(window)
  }

  /// Returns the view that the system gave the touch to.
  func touch(at point: Vector, in window: Toolkit.Node, for recorder: Recorder<Toolkit>) async throws -> Toolkit.Node {
    recorder.touchedView = nil
    try await tap(at: point, in: window, for: recorder)
    guard let view = recorder.touchedView else {
      throw TapFailure(
        "a touch at \(point.brief) never arrived; use a simulator whose screen is as large as the device that is shown")
    }
    return view
  }
}
