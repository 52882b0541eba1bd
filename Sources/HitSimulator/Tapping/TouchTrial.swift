import Foundation
import HitCore
import HitRecorder

/// Tries real touches on a screen with known answers. A touch that had silently stopped working would make every control look
/// dead in both builds.
@MainActor
package final class TouchTrial {
  /// What the trial's screen has.
  package enum Spot: CaseIterable {
    case button, coveredButton, row, rowUnderRecognizer, swiftUIButton, coveredSwiftUIButton

    package var frame: Box {
      Box(origin: Vector(40, 100 + 70 * Double(Self.allCases.prefix { $0 != self }.count)), size: Vector(240, 50))
    }

    fileprivate var shouldAct: Bool { self == .button || self == .row || self == .swiftUIButton }

    fileprivate var title: String {
      switch self {
      case .button: "a button"
      case .coveredButton: "a covered button"
      case .row: "a row"
      case .rowUnderRecognizer: "a row under a recogniser that cancels touches"
      case .swiftUIButton: "a SwiftUI button"
      case .coveredSwiftUIButton: "a covered SwiftUI button"
      }
    }
  }

  package static let screenSize = Vector(320, 560)

  /// The screen's handlers put their spots here.
  package var acted: Set<Spot> = []

  package init() {}

  /// `stage` shows a screen with each of the spots. `prepare` lets a recorder hear of handlers.
  package func run<Stage: TapStage>(on stage: Stage, prepare: (Recorder<Stage.Toolkit>) -> Void) async throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-trial-\(UUID().uuidString)")
    let recorder = Recorder<Stage.Toolkit>(session: Session(name: "trial", observes: [.outcomes]), folder: folder) {
      _ in
    }
    prepare(recorder)
    defer {
      recorder.flush()
      try? FileManager.default.removeItem(at: folder)
    }
    for spot in Spot.allCases {
      try await stage.showing(observes: []) { window in
        acted = []
        _ = try await stage.touch(at: spot.frame.middle, in: window, for: recorder)
        try await stage.settle(window, observes: [])
        // UIKit selects a row, and SwiftUI runs an action, a moment after the touch has ended.
        for _ in 0..<(spot.shouldAct ? 50 : 10) where acted.isEmpty { await stage.pause() }
        defer { recorder.concludeTaps(isOver: true) }
        guard acted == (spot.shouldAct ? [spot] : []) else {
          throw Self.failure("\(spot.title) \(spot.shouldAct ? "did not act" : "acted")")
        }
        guard recorder.hasSeenAction || ![.button, .rowUnderRecognizer].contains(spot) else {
          throw Self.failure("the recorder did not see what a tap on \(spot.title) set off")
        }
      }
    }
  }

  private static func failure(_ fact: String) -> TapFailure {
    TapFailure(
      "real touches failed their trial on this system: \(fact). Run the test on another version of iOS, or use `capture`."
    )
  }
}
