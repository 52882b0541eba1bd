import Foundation
import HitCore

/// Records one session into one file. The calling thread only copies views and asks the real hit test.
@MainActor
package final class Recorder<Toolkit: ViewToolkit> {
  private let writer: SessionWriter
  private let screenshots: ScreenshotFolder
  private let log: @Sendable (String) -> Void
  private let observes: Set<Technique>
  /// Nil unless the session observes outcomes.
  let watch: OutcomeWatch?
  /// That of the latest touch, from which to look again for its outcome.
  private var latestViewpoint: Viewpoint?
  private var outletCache = OutletCache()
  /// When the latest finger lifted, on the fingers' clock and on the wall's. Apps must declare a reason to read the first.
  private var latestLift: (time: Double, date: Date)?
  /// The name of every scene that a touch sets off; nil to name each after what it shows.
  package var sceneName: String?
  /// The view on which the latest finger landed.
  package weak var touchedView: Toolkit.Node?
  /// Whether any handler has run since the latest finger landed.
  package private(set) var hasSeenAction: Bool = false

  /// How to copy the screen. It holds no view.
  private struct Viewpoint {
    let windows: @MainActor () -> [Toolkit.Node]
    weak var touchedWindow: Toolkit.Node?
    let recordsText: Bool
  }

  /// It uses the techniques that the session `observes`, and no others.
  package init(session: Session, folder: URL, log: @escaping @Sendable (String) -> Void) {
    writer = SessionWriter(file: CaptureFile(session: session, folder: folder), log: log)
    screenshots = ScreenshotFolder(captures: folder)
    self.log = log
    observes = session.observes
    watch = observes.contains(.outcomes) ? OutcomeWatch() : nil
  }

  /// Records a finger. Call it before the app handles the touch.
  ///
  /// - Parameters:
  ///   - sample: The finger.
  ///   - window: The window that the system chose for it.
  ///   - touchedView: The view that the system chose for it, if the touch tells.
  ///   - recordsText: Whether a snapshot has the text of views.
  ///   - windows: All that are on the screen, back to front. It is kept, to see what became of the screen, so it must
  ///     hold no view.
  package func record(
    _ sample: FingerSample, in window: Toolkit.Node?, on touchedView: Toolkit.Node? = nil, recordsText: Bool = false,
    windows: @escaping @MainActor () -> [Toolkit.Node]
  ) {
    guard !writer.isStopped else { return }
    if let window, Toolkit.view(for: window).kind.isKeyboardWindow {
      if sample.phase == .began { concludeTaps(at: sample.time) }
      return
    }
    guard sample.phase == .began else { return follow(sample) }
    guard let window else { return }

    let viewpoint = Viewpoint(windows: windows, touchedWindow: window, recordsText: recordsText)
    let tree = copyScreen(from: viewpoint)
    guard let windowIndex = tree.index(of: window) else { return }
    if let watch {
      concludeTaps(on: tree.snapshot, at: sample.time)
      watch.land(sample.identity)
      latestViewpoint = viewpoint
    }
    // Asking again is second best: some overrides take another branch when there is no event. It starts at the
    // touch's window, which the system chose by rules that are not all in `hitTest`.
    let hit = touchedView.flatMap { tree.index(of: $0) } ?? tree.hit(at: sample.location, inWindow: windowIndex)
    self.touchedView = hit.map(tree.node)
    hasSeenAction = false
    let snapshot = tree.snapshot
    writer.write { [sceneName] transcript in
      try transcript.begin(sample, on: Screen(snapshot), named: sceneName, window: windowIndex, hit: hit)
    }
  }

  private func copyScreen(from viewpoint: Viewpoint) -> LiveTree<Toolkit> {
    var windows = viewpoint.windows()
    if let touched = viewpoint.touchedWindow, !windows.contains(where: { $0 === touched }) { windows.append(touched) }
    let tree = LiveTree<Toolkit>(
      windows: windows, recordsText: viewpoint.recordsText, observes: observes, outlets: outletCache)
    outletCache = tree.outletCache
    return tree
  }

  private func follow(_ sample: FingerSample) {
    writer.write { transcript in transcript.follow(sample) }
    guard sample.phase != .moved else { return }
    latestLift = (sample.time, Date())
    watch?.lift(sample.identity) { [weak self] in self?.concludeTaps(at: sample.time + OutcomeWatch.patience) }
  }

  /// Records a named scene, and returns once it is in the file. `camera` draws a screenshot, as a JPEG.
  @discardableResult
  package func capture(
    _ windows: [Toolkit.Node], as name: String, probes: Bool = true, recordsText: Bool = false,
    camera: (@MainActor (ScreenshotPlan) -> Data)? = nil
  ) -> Scene? {
    guard !writer.isStopped else { return nil }
    defer { flush() }
    do {
      let live = try LiveScreen<Toolkit>(windows: windows, recordsText: recordsText, observes: observes)
      let scene = live.scene
      // Before the probes, since an override may move what the plan covers.
      let jpeg = camera.flatMap { camera in planScreenshot(of: live.screen, in: windows, named: name).map { camera($0) }
      }
      let touches = probes ? live.probes() : []
      writer.write { [screenshots] transcript in
        transcript.capture(scene, as: name, probes: touches, screenshot: try jpeg.map(screenshots.save))
      }
      return scene
    } catch {
      // By way of the writer, so that what came before is still written, and nothing after.
      writer.write { _ in throw Problem("in scene \"\(name)\", \(error)") }
      return nil
    }
  }

  private func planScreenshot(of screen: Screen, in windows: [Toolkit.Node], named name: String) -> ScreenshotPlan? {
    do throws(Problem) {
      return try ScreenshotPlan(of: screen, texts: Toolkit.texts(in: windows))
    } catch {
      log("saved no screenshot of \"\(name)\", as \(error.message)")
      return nil
    }
  }

  /// Returns once all that was recorded is in the file.
  package func flush() { writer.flush() }

  /// Writes the session though it has no scene, so that its failed trials are heard of.
  package func writeSession() {
    writer.changeFile { try $0.create() }
  }

  /// Deletes its file.
  package func discard() {
    writer.changeFile { try $0.delete() }
  }

  // MARK: Outcomes

  /// Counts a handler, which is about to run or just has, towards the outcome of the tap that set it off.
  package func note(_ action: ObservedAction) {
    guard watch?.isWaiting == true else { return }
    hasSeenAction = true
    writer.write { transcript in
      transcript.note(action)
      return []
    }
  }

  /// Writes the outcome of each finger that has lifted, as far as it is known by now. With `isOver`, nothing more will act.
  package func concludeTaps(isOver: Bool = false) {
    guard let latestLift else { return }
    concludeTaps(at: latestLift.time + (isOver ? OutcomeWatch.patience : -latestLift.date.timeIntervalSinceNow))
  }

  /// Writes the outcome of each finger that has lifted, without waiting any longer. `time` is on the fingers' clock.
  func concludeTaps(at time: Double) {
    guard watch?.hasLiftedFinger == true, let latestViewpoint else { return }
    concludeTaps(on: copyScreen(from: latestViewpoint).snapshot, at: time)
  }

  private func concludeTaps(on snapshot: Snapshot, at time: Double) {
    guard let watch, watch.hasLiftedFinger else { return }
    watch.finish()
    writer.write { transcript in try transcript.conclude(on: Screen(snapshot), at: time) }
  }
}
