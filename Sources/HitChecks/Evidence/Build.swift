import HitCore
import HitMatch

/// One snapshot of one build, with what the device said of it. It takes and gives only views of that build.
final class Build<Index: ViewIndex> {
  let recorded: RecordedScene
  let model: SceneModel
  let probes: ProbeResults
  /// By target: what the real taps on it did.
  let realTaps: [Int: RealTaps]
  /// Whether the device answered for any tap or probe.
  let hasObservedHits: Bool
  private(set) lazy var meter = ReachMeter(model)
  private(set) lazy var hasEditorNotes: Bool = scene.hasEditorNotes
  /// The hit areas that `reach` has measured, by target.
  var measuredAreas: [Int: HitArea] = [:]
  private let usesProbes: Bool

  /// With `usesProbes` false, it is as if the scene had only real touches.
  init(_ recorded: RecordedScene, implementation: Implementation, usesProbes: Bool = true) throws {
    let model = implementation.model(of: try recorded.load())
    let session = recorded.session
    var probes = ProbeResults(on: model, askedSwiftUI: session.observes.contains(.gestures))
    var realTaps = RealTapLog()
    var drags = DragTracker(on: model, movesViews: false)
    var hasObservedHits = false
    try recorded.touches(viewCount: model.scene.views.count) { touches in
      for touch in touches {
        drags.follow(touch)
        guard let probe = touch.probe else {
          if touch.isTap, let observed = touch.observed {
            hasObservedHits = true
            if let hit = observed.view { probes.addRealTap(on: hit) }
          }
          try realTaps.follow(touch, in: recorded, on: model)
          continue
        }
        guard usesProbes, touch.isTap, let hit = model.observedHit(of: touch, in: session) else { continue }
        hasObservedHits = true
        let answer = ProbeResults.Probe(slot: probe.slot, point: touch.point, hit: hit.view, dragCount: drags.count)
        probes.add(answer, of: probe.control)
      }
    }
    self.recorded = recorded
    self.model = model
    self.probes = probes
    self.realTaps = realTaps.finish(in: model.scene)
    self.hasObservedHits = hasObservedHits
    self.usesProbes = usesProbes
  }

  var scene: Scene { _read { yield model.scene } }
  var source: SceneSource { recorded.header.source }

  subscript(view: Index) -> View { _read { yield model.scene.views[view.index] } }

  func observes(_ technique: Technique) -> Bool { recorded.session.observes.contains(technique) }

  /// The same, with a model of its own, whose views may be dragged about.
  func copy(implementation: Implementation) throws -> Build {
    try Build(recorded, implementation: implementation, usesProbes: usesProbes)
  }

  // MARK: The tree

  func parent(of view: Index) -> Index? { scene.parent(of: view.index).map(Index.init) }
  /// From the window down to the view itself.
  func lineage(of view: Index) -> [Index] { scene.lineage(of: view.index).map(Index.init) }
  func view(_ view: Index, holds other: Index?) -> Bool {
    other.map { scene.subtree(of: view.index).contains($0.index) } ?? false
  }
  func screenFrame(of view: Index) -> Box { scene.screenFrame(of: view.index) }
  func convert(_ point: Vector, into view: Index) -> Vector? { scene.convert(point, into: view.index) }

  /// Innermost first.
  func scrollViews(above view: Index) -> [Index] { model.scrollViews(above: view.index).map(Index.init) }
  func offset(of scrollView: Index) -> Vector { self[scrollView].placement.offset }
  func canScroll(_ view: Index, along axis: Axis) -> Bool { model.scrollRange(of: view.index, along: axis) != nil }

  // MARK: Taps

  func hit(at point: Vector) -> Index? { model.hit(at: point).map(Index.init) }
  func forwarder(at point: Vector) -> Index? { model.forwarder(at: point).map(Index.init) }

  @inline(__always)
  func forEachTouch(_ body: (Touch) throws -> Void) throws {
    try recorded.touches(viewCount: scene.views.count) { touches in
      for touch in touches where usesProbes || touch.probe == nil { try body(touch) }
    }
  }
}
