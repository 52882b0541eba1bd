import Foundation
import HitCore
import HitRecorder
import HitSimulator
import TestSupport

/// Times what tapping one control costs beside the system's own work, on a stage that takes no time.
@MainActor
struct TappingBenchmark: TapStage {
  typealias Toolkit = HitViewToolkit

  private let tree: HitViewTree

  static func printTable() async throws {
    let stage = TappingBenchmark(tree: HitViewTree(try Scene(windows: [feed(rows: Workload.rows)])))
    let folder = CaptureFolder()
    let observes: Set<Technique> = [.recognizers, .actions, .outcomes]
    let recorder = Recorder<HitViewToolkit>(session: Session(name: "bench", observes: observes), folder: folder.url) {
      print($0)
    }
    let start = Date()
    let report = try await ControlTapper(on: stage, recorder: recorder, observes: observes, recordsText: false).run(
      as: "feed", skipping: [])
    let milliseconds = -start.timeIntervalSinceNow * 1000 / Double(report.tapped.count)
    print(
      "\n`tapEveryControl` on \(stage.tree.views.count) views: \(milliseconds.brief) ms for each of \(report.tapped.count) taps"
    )
  }

  func show() -> HitView { tree.windows[0] }
  func takeAway() {}
  func scroll(_ scrollView: HitView, to offset: Vector) {}
  func isDestructive(_ control: HitView) -> Bool { false }
  func pause() async {}

  func tap(at point: Vector, in window: HitView, for recorder: Recorder<HitViewToolkit>) async {
    for phase in [Touch.Phase.began, .ended] {
      recorder.record(
        FingerSample(identity: ObjectIdentifier(window), phase: phase, location: point, time: 0), in: window
      ) { [] }
    }
  }
}
