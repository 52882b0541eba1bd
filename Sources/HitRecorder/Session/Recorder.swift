import Foundation
import HitCore

/// A finger at one moment, copied at once because UIKit reuses its touches.
package struct FingerSample: Sendable {
  /// The same from `began` to the end.
  package var identity: ObjectIdentifier
  package var phase: Touch.Phase
  /// In the bounds of the touch's window.
  package var location: Vector
  package var time: Double

  package init(identity: ObjectIdentifier, phase: Touch.Phase, location: Vector, time: Double) {
    (self.identity, self.phase, self.location, self.time) = (identity, phase, location, time)
  }
}

/// Records one session into one file. The calling thread only copies views and asks the real hit test.
@MainActor
package final class Recorder<Toolkit: ViewToolkit> {
  private let writer: SessionWriter

  package init(session: Session, folder: URL, log: @escaping @Sendable (String) -> Void) {
    writer = SessionWriter(file: CaptureFile(session: session, folder: folder), log: log)
  }

  /// Call it before the app handles the touch. `windows` is asked only for a touch that began.
  package func record(
    _ sample: FingerSample, in window: Toolkit.Node?, recordsText: Bool = false, windows: () -> [Toolkit.Node]
  ) {
    guard !writer.isStopped, window.map({ Toolkit.view(for: $0).kind.isKeyboardWindow }) != true else { return }
    guard sample.phase == .began else { return writer.write { $0.follow(sample) } }
    guard let window else { return }

    var all = windows()
    if !all.contains(where: { $0 === window }) { all.append(window) }
    let tree = LiveTree<Toolkit>(windows: all, recordsText: recordsText)
    guard let windowIndex = tree.index(of: window) else { return }
    // The system has chosen the window already, by rules that are not all in `hitTest`.
    let (snapshot, hit) = (tree.snapshot, tree.hit(at: sample.location, inWindow: windowIndex))
    writer.write { try $0.begin(sample, on: Screen(snapshot), window: windowIndex, hit: hit) }
  }

  /// Records a named scene, and returns once it is in the file.
  package func capture(_ windows: [Toolkit.Node], as name: String, probes: Bool = true, recordsText: Bool = false) {
    guard !writer.isStopped else { return }
    do {
      let live = try LiveScreen<Toolkit>(windows: windows, recordsText: recordsText)
      let (scene, touches) = (live.scene, probes ? live.probes() : [])
      writer.write { $0.capture(scene, as: name, probes: touches) }
    } catch {
      writer.write { _ in throw Problem("in scene \"\(name)\", \(error)") }
    }
    flush()
  }

  /// Returns once all that was recorded is in the file.
  package func flush() { writer.flush() }
}
