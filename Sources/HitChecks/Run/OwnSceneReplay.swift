import HitCore
import HitMatch

/// Replays the taps of one scene on that same scene, through the current implementation.
struct OwnSceneReplay {
  private let recorded: RecordedScene
  private let options: CheckOptions
  private let model: SceneModel
  private var tally = Tally()
  /// By the stored hit, with no view at the end.
  private var arrivals: [Int]
  private var misses: [Int?: ReplayedTaps] = [:]
  /// The first tap of each finding, from which it is worded.
  private var firstChanges: [OwnSceneInquiry.Change] = []
  /// Made for the first tap that changed.
  private var inquiry: OwnSceneInquiry?

  static func run(_ recorded: RecordedScene, options: CheckOptions) throws -> SceneResult {
    var replay = try OwnSceneReplay(recorded, options: options)
    var drags = DragTracker(on: replay.model)
    try recorded.touches(viewCount: replay.model.scene.views.count) { touches in
      for touch in touches {
        if touch.isTap { try replay.replay(touch) }
        drags.follow(touch)
      }
    }
    return try replay.result()
  }

  private init(_ recorded: RecordedScene, options: CheckOptions) throws {
    self.recorded = recorded
    self.options = options
    model = options.implementation.model(of: try recorded.load())
    arrivals = Array(repeating: 0, count: model.scene.views.count + 1)
  }

  @inline(__always)
  private mutating func replay(_ tap: Touch) throws {
    let stored = try model.storedHit(of: tap, in: recorded).view
    tally.countStoredHit(of: tap)
    let actual = model.hit(at: tap.point)
    guard actual == stored || areAsGoodAsOne(stored, actual, at: tap.point) else {
      return try record(tap, actual: actual)
    }
    if let probe = tap.probe, model.isIdle(probeOf: probe.control, hit: stored, at: tap.point) {
      tally.idle += 1
    } else {
      arrivals[actual ?? arrivals.count - 1] += 1
    }
  }

  /// The model knows neither the order of Apple's own layers in a bar, nor what SwiftUI does inside its view.
  private func areAsGoodAsOne(_ stored: Int?, _ actual: Int?, at point: Vector) -> Bool {
    guard let stored, let actual else { return false }
    if let host = model.scene.host(of: actual), !model.scene.views[stored].isElement {
      return model.scene.arrives(stored, inside: host)
    }
    let isLayered = model.scene.views[stored].isElement || model.scene.isApplesLayering(actual, over: stored)
    return isLayered && model.modelReaches(stored, hit: actual, at: point)
  }

  private mutating func record(_ tap: Touch, actual: Int?) throws {
    let inquiry = try inquiry ?? OwnSceneInquiry(recorded, model: model, options: options)
    self.inquiry = inquiry
    let change = inquiry.examine(tap, actual: actual)
    let before = misses[change.expected]?.missed.count
    misses[change.expected, default: ReplayedTaps()].add(change.miss, of: tap)
    if misses[change.expected]?.missed.count != before { firstChanges.append(change) }
  }

  /// One row for each view that was hit.
  private func result() throws -> SceneResult {
    let writer = FindingWriter(
      judged: FindingWriter.Side(recorded, model: model), check: .verify, policy: options.policy
    ) {
      [model] in ReachMeter(model).measure($0).isReachable
    }
    var judge = SceneJudge(writer: writer, check: .verify, options: options, needsKeys: false)
    var tally = tally
    tally.passed = tally.idle
    let changes = Dictionary(grouping: firstChanges, by: \.expected)
    for (position, count) in arrivals.enumerated() {
      let view = position < model.scene.views.count ? position : nil
      let missed = misses.isEmpty ? nil : misses[view]
      // Most views have nothing to report, and a row would only say that their taps passed.
      guard missed != nil || (count > 0 && options.listsTargets) else {
        tally.passed += count
        continue
      }
      var taps = missed ?? ReplayedTaps()
      taps.arrivedCount = count
      let all = TapSet(count: taps.missed.reduce(count) { $0 + $1.taps.count })
      let row = TargetRow(old: view.map(OldView.init), new: view.map(NewView.init), facts: .tapsOnly(taps), taps: all)
      try judge.add(row) { fault, writer in
        let change = changes[view]?.first { $0.miss.blame == fault.blame }
        let words = try change.flatMap { try inquiry?.words(for: $0) }
        return writer.finding(for: fault, of: row, words: words, isModelGap: change?.isModelGap == true)
      }
    }
    judge.add(tally)
    return judge.result
  }
}
