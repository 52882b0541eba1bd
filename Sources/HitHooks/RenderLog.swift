import HitCore
import HitRecorder

/// Records the views that tests render, so that a screen which a test also captures by hand is recorded once.
@MainActor
package final class RenderLog<Toolkit: ViewToolkit> {
  /// What tells that two scenes show one screen, though a snapshot library and `capture` each built it in their own window.
  private struct Screen: Hashable {
    let test: String
    let targets: [String]

    init(_ scene: Scene, in test: String) {
      self.test = test
      targets = scene.views.filter(\.role.isTarget).map { "\($0.kind.name) \($0.identifier ?? "")" }.sorted()
    }
  }

  /// Each render has a file of its own, which a capture by hand may take back.
  private var rendered: [Screen: [Recorder<Toolkit>]] = [:]
  /// How many captures by hand have not met their render yet.
  private var capturedByHand: [Screen: Int] = [:]

  package init() {}

  /// Records a view that a test has just rendered, if it has a target. `makeRecorder` gives a new one, of the test's session.
  package func noteRender(
    of view: Toolkit.Node, in session: Session, recordsText: Bool, makeRecorder: () -> Recorder<Toolkit>
  ) {
    guard let scene = try? LiveScreen<Toolkit>(windows: [view], observes: session.observes).scene else { return }
    let screen = Screen(scene, in: session.name)
    guard !screen.targets.isEmpty else { return }
    if let count = capturedByHand[screen], count > 0 {
      capturedByHand[screen] = count - 1
      return
    }
    let recorder = makeRecorder()
    recorder.capture([view], as: name(of: view) ?? session.name, recordsText: recordsText)
    rendered[screen, default: []].append(recorder)
  }

  package func noteCapture(of scene: Scene, in test: String) {
    let screen = Screen(scene, in: test)
    guard let recorder = rendered[screen]?.popLast() else { return capturedByHand[screen, default: 0] += 1 }
    recorder.discard()
  }

  /// The name that it gives itself, or else its controller's class or its own, if that is the app's.
  private func name(of view: Toolkit.Node) -> String? {
    if let name = Toolkit.traits(of: view)?.sceneName { return name }
    let description = Toolkit.view(for: view)
    if let controller = Toolkit.controller(of: view), Toolkit.isApps(type(of: controller)) {
      return description.controller
    }
    return Toolkit.isApps(type(of: view)) ? description.kind.shortName : nil
  }
}
