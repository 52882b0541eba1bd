import HitChecks
import HitCore

/// What a baseline would lose if some captures took the place of its recordings. Only what was recorded again is compared.
package struct BaselineReview {
  /// Of the recordings that were made again, and of the new ones.
  package let report: Report
  /// The recordings that were not made again, and look as if they had a new name.
  package private(set) var renames: [Report.Rename] = []
  /// Those of the chosen recordings that were not made again.
  package let absent: Set<RecordingName>
  /// What a capture lacks, and no finding stands for.
  package private(set) var omissions: [String] = []
  let baseline: [RecordedScene]
  /// Those that are chosen.
  let captures: [RecordedScene]
  /// By the old name of each renamed recording.
  private var findingsOfRenames: [RecordingName: [Finding]] = [:]

  package init(baseline: [RecordedScene], captures source: Source, options: CheckOptions) throws {
    self.baseline = baseline
    captures = options.only.chosen(among: source.scenes)
    // A test that began and captured nothing has lost its scenes, and is no deleted test.
    let recorded = Set((source.files.flatMap(\.sessions) + source.scenes.map(\.session)).map(\.recording))
    let successors = recorded.successors(of: Set(baseline.map(\.session.recording)))
    let chosen = options.only.chosen(inBaseline: baseline, of: source.scenes)
    guard !captures.isEmpty || !chosen.isEmpty else { throw Problem("no recording matches --only") }
    absent = Set(chosen.map(\.session.recording)).subtracting(successors.keys)

    var options = options
    options.allowsMissingScenes = true
    options.findsRenames = false
    let madeAgain = chosen.filter { successors[$0.session.recording] != nil }
    report = try Report.check(madeAgain.map { options.cleaned($0) }, captures, options: options)
    omissions = try omissions(from: madeAgain, successors: successors)

    options.findsRenames = true
    options.only = RecordingFilter()
    try compareRenames(with: source.scenes, successors: successors, options: options)
  }

  /// The findings that stop an update which drops these recordings.
  package func objections(dropping dropped: Set<RecordingName>) -> [Finding] {
    // A new recording's own faults count too. If it is taken for a rename, they are told as `check` tells them, so that
    // they can be accepted.
    let newNames = Set(renames.map { Origin($0.new) }).subtracting(baseline.map { Origin($0.session).recording })
    let own = report.findings.filter(\.stopsUpdate)
    let isOfRenames = { (finding: Finding) in finding.recordings.allSatisfy { newNames.contains($0.recording) } }
    let targets = Set(own.filter(isOfRenames).flatMap(\.scopes).map(\.target))
    let ofKept = findings(ofRenamed: Set(renames.map(\.old)).subtracting(dropped)).filter { finding in
      finding.doubt == nil && finding.scopes.contains { targets.contains($0.target) }
    }
    return own.filter { !isOfRenames($0) } + (findings(ofRenamed: dropped) + ofKept).filter(\.stopsUpdate)
  }

  func findings(ofRenamed recordings: Set<RecordingName>) -> [Finding] {
    recordings.sorted().flatMap { findingsOfRenames[$0] ?? [] }
  }

  /// What an update that drops these recordings changes.
  package func change(dropping dropped: Set<RecordingName>, redacts: Bool, jobs: Int) throws -> BaselineChange {
    // Until the old recording is gone, the new one remembers it, so that a later `--prune` still compares the two.
    let regressed = renames.filter {
      !dropped.contains($0.old) && findings(ofRenamed: [$0.old]).contains(where: \.stopsUpdate)
    }
    let marks = Dictionary(regressed.map { ($0.new, $0.old.title) }) { first, _ in first }
    let scenes = report.withoutFlakyLaunches(captures).map { scene in
      var scene = scene
      scene.session.renamedFrom = marks[scene.session.recording]
      // Taps that came with the captures are their own from now on.
      scene.countLoggedTouches = { 0 }
      return scene
    }
    return try BaselineChange(from: baseline, to: scenes, dropping: dropped, redacts: redacts, jobs: jobs)
  }

  private mutating func compareRenames(
    with captures: [RecordedScene], successors: [RecordingName: RecordingName], options: CheckOptions
  ) throws {
    let old = baseline.filter { successors[$0.session.recording] == nil }
    let marked = baseline.filter { $0.session.renamedFrom != nil && successors[$0.session.recording] != nil }
    let settled = Set(successors.values).subtracting(marked.compactMap { successors[$0.session.recording] })
    let new = captures.filter { !settled.contains($0.session.recording) }
    guard !old.isEmpty, !new.isEmpty else { return }

    let report = try Report.check((old + marked).map(options.cleaned), new, options: options)
    renames = report.renames
    let names = Dictionary(old.map { (Origin($0.session).recording, $0.session.recording) }) { first, _ in first }
    let renamed = Set(renames.map(\.old))
    for finding in report.findings {
      let recordings = Set(finding.occurrences.sightings.compactMap { names[$0.baseline.recording] })
      for name in recordings.intersection(renamed) { findingsOfRenames[name, default: []].append(finding) }
    }
  }

  private func omissions(from old: [RecordedScene], successors: [RecordingName: RecordingName]) throws -> [String] {
    let new = Dictionary(grouping: captures, by: \.session.recording)
    let excused = Set(report.findings.filter { $0.doubt == .notObserved }.flatMap(\.recordings).map(\.recording))
    return try BaselineRecording.all(in: old).flatMap { recording -> [String] in
      guard let scenes = successors[recording.name].flatMap({ new[$0] }) else { return [] }
      var omissions: [String] = []
      let techniques = Set(recording.scenes.flatMap(\.session.observes)).subtracting(scenes.flatMap(\.session.observes))
      if !techniques.isEmpty, !excused.contains(Origin(scenes[0].session).recording) {
        omissions.append(
          "its recorder no longer observes \(techniques.inOrder.map(\.rawValue).joined(separator: " or "))")
      }
      let isSame = recording.scenes.elementsEqual(scenes) { $0.isKnownToEqual($1) }
      let unprobed =
        isSame ? [] : try Self.namesWithProbes(in: recording.scenes).subtracting(Self.namesWithProbes(in: scenes))
      if let scene = try scenes.first(where: { try unprobed.contains($0.name) && !$0.load().activeTargets.isEmpty }) {
        omissions.append("the baseline has probes of \"\(scene.name)\", and the new capture has none")
      }
      return omissions.map { "\(recording.name.title): \($0)" }
    }
  }

  private static func namesWithProbes(in scenes: [RecordedScene]) throws -> Set<String> {
    Set(try scenes.filter { try $0.hasTouch { $0.probe != nil } }.map(\.name))
  }
}

extension Finding {
  /// Whether the baseline would hide a regression afterwards, or know less.
  fileprivate var stopsUpdate: Bool {
    verdict == .regressed || (verdict == .undetermined && (doubt == .sceneMissing || isOfLostTechnique))
  }

  private var isOfLostTechnique: Bool {
    guard doubt == .notObserved, let before, let after else { return false }
    return !before.scene.session.observes.isSubset(of: after.scene.session.observes)
  }
}
