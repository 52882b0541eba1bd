import HitChecks
import HitCore
import HitImport
import HitProject
import HitReport

/// What one run of `record` recorded.
struct RecordingSummary {
  private(set) var sceneCount: Int = 0
  private var recordings: Set<RecordingName> = []
  /// For each technique or hook that failed its trial, the first reason.
  private var failedTrials: [String: String] = [:]

  /// A capture that cannot be read is warned of, and must not hide how the tests ended.
  init(of captures: [String], options: CheckOptions) {
    do {
      let source = try Source(paths: captures, options: options, warn: Console.warn)
      sceneCount = source.scenes.count
      recordings = Set(source.scenes.map(\.session.recording))
      failedTrials = source.files.flatMap(\.sessions).reduce(into: [:]) {
        $0.merge($1.failedTrials) { first, _ in first }
      }
    } catch {
      Console.warn(error as? Problem ?? Problem(error.localizedDescription))
    }
  }

  func text(folder: String) -> String {
    var out = TerminalText(usesColor: Console.usesColor(on: .standardError))
    for (name, reason) in failedTrials.sorted(by: <) {
      out.line([
        ("warning: ", .warning),
        ("recorded without \(name), which failed its trial: \(reason.clipped(to: 300))", .plain),
      ])
    }
    guard sceneCount > 0 else { return out.text }
    let devices = Set(recordings.map { Origin(device: $0.device, os: $0.system, variant: $0.variant).title })
      .subtracting([""]).sorted()
    let tests = Set(recordings.map(\.session)).count.counted("test")
    out.line(
      "Recorded \(sceneCount.counted("scene")) of \(tests) in \(folder)"
        + (devices.isEmpty ? "." : ", \(devices.joined(separator: "; "))."))
    return out.text
  }
}
