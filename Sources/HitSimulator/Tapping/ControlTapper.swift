import HitCore
import HitRecorder

/// Records a screen with its probes, and then a real tap on each of its targets, each on a screen that was built afresh.
@MainActor
package struct ControlTapper<Stage: TapStage> {
  private typealias Node = Stage.Toolkit.Node
  private typealias Screen = LiveScreen<Stage.Toolkit>

  private let stage: Stage
  private let recorder: Recorder<Stage.Toolkit>
  private let observes: Set<Technique>
  private let recordsText: Bool

  /// Half a second, for which a tap may wait until a double tap has failed.
  private static var pausesOfDeferral: Int { Int(0.5 / Settling<Stage.Toolkit>.interval) }

  /// `observes` are the recorder's techniques.
  package init(on stage: Stage, recorder: Recorder<Stage.Toolkit>, observes: Set<Technique>, recordsText: Bool) {
    self.stage = stage
    self.recorder = recorder
    self.observes = observes
    self.recordsText = recordsText
  }

  package func run(as name: String, skipping identifiers: [String]) async throws -> TapReport {
    guard observes.contains(.outcomes) else {
      throw TapFailure("this system does not let the recorder see which handlers run; use `capture` on it")
    }
    recorder.sceneName = name
    defer { recorder.flush() }
    let (scene, plan) = try await stage.showing(observes: observes) { window in
      let screen = try screen(of: window)
      recorder.capture([window], as: name, recordsText: recordsText)
      return (screen.scene, TapPlan(for: screen, skipping: identifiers, isDestructive: stage.isDestructive))
    }

    var report = TapReport()
    for (target, planned) in plan.targets {
      var reason = planned
      if reason == nil {
        reason = try await stage.showing(observes: observes) { try await tap(target, of: scene, in: $0) }
      }
      if let reason {
        report.skipped.append((scene.title(of: target), reason))
      } else {
        report.tapped.append(scene.title(of: target))
      }
    }
    guard !report.tapped.isEmpty else {
      throw TapFailure(
        "nothing in \"\(name)\" could be tapped: \(report). For SwiftUI, the log says whether its controls can be listed."
      )
    }
    return report
  }

  private func screen(of window: Node) throws -> Screen {
    try Screen(windows: [window], recordsText: recordsText, observes: observes)
  }

  /// Returns why the target was not tapped after all. `first` is the scene as it was first built.
  private func tap(_ target: Int, of first: Scene, in window: Node) async throws -> TapReport.Reason? {
    var screen = try screen(of: window)
    let wanted = first.views[target]
    guard screen.scene.views.indices.contains(target), screen.scene.views[target].isLike(wanted) else {
      return .unsteady
    }
    var target = target
    if scrollIntoView(target, on: screen) {
      let node = screen.node(at: target)
      try await stage.settle(window, observes: observes)
      screen = try self.screen(of: window)
      let found = screen.scene.views.indices.first {
        screen.node(at: $0) === node && screen.scene.views[$0].isLike(wanted)
      }
      guard let found else { return .unsteady }
      target = found
    }
    guard let point = point(reaching: target, on: screen) else { return .unreachable }

    let touched = try await stage.touch(at: point, in: window, for: recorder)
    try await stage.settle(window, observes: observes)
    if mayBeDeferred(target, in: screen.scene) {
      for _ in 0..<Self.pausesOfDeferral where !recorder.hasSeenAction { await stage.pause() }
      try await stage.settle(window, observes: observes)
    }
    recorder.concludeTaps(isOver: true)
    let hit = screen.scene.views.indices.first { screen.node(at: $0) === touched }
    return hit.map { isOwn($0, of: target, in: screen.scene) || standsFor($0, element: target, in: screen.scene) }
      == true ? nil : .missed
  }

  /// Returns whether it scrolled anything.
  private func scrollIntoView(_ target: Int, on screen: Screen) -> Bool {
    let model = Implementation().model(of: screen.scene)
    let scene = screen.scene
    var point = scene.screenFrame(of: target).middle
    var hasScrolled = false
    guard self.point(reaching: target, on: screen) == nil else { return false }
    for list in scene.lineage(of: target).dropLast().reversed() where scene.views[list].role == .scroll {
      let before = scene.views[list].placement.offset
      let middle = scene.screenFrame(of: list).middle
      var offset = before + (point - middle)
      for axis in Axis.allCases { offset[axis] = model.reachableOffset(offset[axis], of: list, along: axis) }
      guard offset != before else { continue }
      stage.scroll(screen.node(at: list), to: offset)
      point = point - (offset - before)
      hasScrolled = true
    }
    return hasScrolled
  }

  /// The middle if it will do. A touch that would run another control's handler is never sent, since that one may be skipped.
  private func point(reaching target: Int, on screen: Screen) -> Vector? {
    let scene = screen.scene
    let points = ProbeSlot.points(of: target, in: scene).prefix(ProbeSlot.inside.count)
    let middle = scene.screenFrame(of: target).middle
    return ([middle] + points).first { point in
      guard point.isFinite, !screen.isPrivate(point), let hit = screen.hit(at: point) else { return false }
      if isOwn(hit, of: target, in: scene) { return true }
      // Where SwiftUI names no element, the one that holds the point gets it, unless another lies there too.
      return standsFor(hit, element: target, in: scene)
        && !scene.views.indices.contains {
          $0 != target && scene.views[$0].isElement && scene.screenFrame(of: $0).contains(point)
        }
    }
  }

  private func isOwn(_ hit: Int, of target: Int, in scene: Scene) -> Bool {
    scene.nearest(from: hit) { scene.views[$0].role.isTarget } == target
  }

  /// Whether a view is, or is a plain part of, the opaque view that holds an element.
  private func standsFor(_ hit: Int, element: Int, in scene: Scene) -> Bool {
    guard scene.views[element].isElement, let holder = scene.parent(of: element) else { return false }
    return scene.nearest(from: hit) { $0 == holder || scene.views[$0].role.isTarget } == holder
  }

  /// Whether a double tap may have to fail before anything acts. SwiftUI does not say.
  private func mayBeDeferred(_ target: Int, in scene: Scene) -> Bool {
    !recorder.hasSeenAction
      && scene.lineage(of: target).contains { view in
        scene.views[view].role == .opaque || scene.views[view].recognizers.contains { !$0.isSingleTap }
      }
  }
}

extension View {
  fileprivate func isLike(_ other: View) -> Bool {
    kind == other.kind && identifier == other.identifier && label == other.label && placement == other.placement
  }
}
