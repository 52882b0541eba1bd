import HitCore

/// What a reader should know of a run, although it does not stop a pass.
package enum Warning: Hashable, Sendable {
  /// Something doubtful in a file that was read.
  case input(Problem)
  case unmatchedRule(Problem)
  case deviceDiffers(old: String, new: String)
  case osDiffers(old: String, new: String)
  case noZOrder
  case noInteraction
  case noRoles
  case missingScenes([SceneAddress])
  case scenesWithoutBaseline([SceneAddress])
  /// The same, in `check`.
  case onlyAudited([SceneAddress])
  case borrowedScenes([SceneAddress])
  case renamed([Report.Rename])
  case nothingDecided([SceneAddress])
  /// There are only storyboards and xibs, and they have no target.
  case noTargets
  /// One of several patterns by which scenes were chosen.
  case noSceneCalled(String)
  /// Several sources were each replayed on themselves.
  case sourcesNotCompared
  /// A database has these several times, and no builds tell the imports apart.
  case importsNotCompared([RecordingName])
  case absentFromBuild(String, [RecordingName])
  case learnedPassThroughs(classes: [String])
  /// The baseline's recorder saw these, and the new build's did not.
  case notObserved([Technique])
  /// The new build's recorder saw these, and the baseline's did not.
  case newlyObserved([Technique])
  /// Only one build has probes in these scenes, or the outcomes of real taps.
  case recordedInOneBuild(DeviceEvidence, [SceneAddress])

  /// A sentence names at most this many scenes; the JSON report has them all.
  private static let mostNamed: Int = 5

  package var isUnmatchedRule: Bool {
    guard case .unmatchedRule = self else { return false }
    return true
  }

  /// Whether it only says what the model assumed, or how the two builds differ.
  package var isDetail: Bool {
    switch self {
    case .deviceDiffers, .osDiffers, .learnedPassThroughs: true
    default: false
    }
  }

  /// What is so, with no advice.
  package var text: String {
    switch self {
    case .input(let problem), .unmatchedRule(let problem):
      problem.description
    case .deviceDiffers(let old, let new):
      "the device differs: \"\(old)\" in the baseline, \"\(new)\" in the new build"
    case .osDiffers(let old, let new):
      "the OS differs: \"\(old)\" in the baseline, \"\(new)\" in the new build"
    case .noZOrder:
      "accessibility trees have no true z-order, so the evidence is approximate and a real overlay cannot be seen"
    case .noInteraction:
      "the evidence is approximate, and a cover is only a warning: \(SceneSource.viewOutline.shortcoming)"
    case .noRoles:
      "Maestro does not tell a button from text, so only an element that has an identifier or was disabled can fail"
    case .missingScenes(let scenes):
      "the new build lacks \(Self.list(scenes))"
    case .scenesWithoutBaseline(let scenes):
      "there is no baseline to check against for \(Self.list(scenes))"
    case .onlyAudited(let scenes):
      "there is no baseline to compare with, so controls were judged on their own in \(Self.list(scenes))"
    case .borrowedScenes(let scenes):
      "another session's scene of the same name stood in for \(Self.list(scenes))"
    case .renamed(let renames):
      "the new build lacks \(renames.count.counted("recording")) that may have a new name, so "
        + Self.firstFew(of: renames.map { "\($0.old.title) was compared with \($0.new.title)" })
    case .nothingDecided(let scenes):
      "nothing was decided in \(Self.list(scenes))"
    case .noTargets:
      "there are no controls, cells or tappable views in these scenes, so nothing was measured"
    case .noSceneCalled(let pattern):
      "no scene is called \"\(pattern)\""
    case .sourcesNotCompared:
      "each source was replayed on its own scenes, and nothing was compared between them"
    case .importsNotCompared(let recordings):
      "sessions by hand, and those with no build, have no history, so the imports of these were not compared: \(Self.list(recordings))"
    case .absentFromBuild(let build, let recordings):
      "the newest build, \(build), lacks \(recordings.count.counted("recording")): \(Self.list(recordings))"
    case .learnedPassThroughs(let classes):
      "observed hits show that Apple's \(classes.joined(separator: " and ")) \(classes.count == 1 ? "lets" : "let") taps "
        + "through, and this run takes that for a rule"
    case .notObserved(let techniques):
      "the baseline's recorder observed \(techniques.map(\.rawValue).joined(separator: " and ")), and the new "
        + "build's did not, so that was not checked"
    case .newlyObserved(let techniques):
      "the baseline's recorder did not observe \(techniques.map(\.rawValue).joined(separator: " or ")), so no change "
        + "there could be seen"
    case .recordedInOneBuild(let evidence, let scenes):
      "only one of the two builds has \(evidence.rawValue), so those were not compared in \(Self.list(scenes))"
    }
  }

  private static func list(_ recordings: [RecordingName]) -> String { firstFew(of: recordings.map(\.title)) }

  private static func firstFew(of items: [String]) -> String {
    items.prefix(mostNamed).joined(separator: ", ") + (items.count > mostNamed ? ", …" : "")
  }

  private static func list(_ scenes: [SceneAddress]) -> String {
    let names = scenes.prefix(mostNamed).map(\.title).joined(separator: ", ")
    return "\(scenes.count.counted("scene")): \(names)" + (scenes.count > mostNamed ? ", …" : "")
  }
}

/// What a device can add to a snapshot. The raw values are for sentences.
package enum DeviceEvidence: String, CaseIterable, Sendable {
  case probes
  case outcomes = "the outcomes of real taps"
}
