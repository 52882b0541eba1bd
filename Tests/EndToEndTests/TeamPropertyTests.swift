import Foundation
import HitCore
import TestSupport
import Testing

/// Plays a team that edits, breaks, mends, loses shards, accepts and updates at random.
@Suite struct TeamPropertyTests {
  /// What one test shows on one system.
  private struct Screen: Equatable {
    var shift: Double = 0
    var isCovered = false

    var scene: Scene {
      get throws {
        let help = view("UIButton", [20 + shift, 20, 100, 44], id: "help")
        return try cart([help] + (isCovered ? [scrim] : []))
      }
    }
  }

  private struct Recording: Hashable {
    let test: String
    let os: String
  }

  @Test(arguments: ["HitBaseline", "b.db"], 1...3)
  func noFaultGetsInUnacceptedAndNoRecordingLeavesUnpruned(baseline: String, seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let repository = try Repository(settings: #"{"baseline": "\#(baseline)"}"#)
    let recordings = ["a", "b"].flatMap { test in ["18", "26"].map { Recording(test: test, os: $0) } }
    var app = Dictionary(uniqueKeysWithValues: recordings.map { ($0, Screen()) })
    var stored: [Recording: Screen] = [:]
    var accepted: Set<Recording> = []

    for step in 0..<14 {
      let edited = random.pick(recordings)
      app[edited]?.shift += 1
      if step > 0, random.chance(0.5) { app[edited]?.isCovered.toggle() }
      let run = recordings.filter { step == 0 || $0 == edited || random.chance(0.8) }
      try repository.record(run.map { try Repository.Launch($0.test, #require(app[$0]).scene, os: $0.os) })

      // A new recording has no baseline, and fails on its own evidence.
      var faults = Set(run.filter { app[$0]?.isCovered == true && stored[$0]?.isCovered != true }).subtracting(accepted)
      let lost = Set(stored.keys).subtracting(run)
      let isAnyNew = run.contains { stored[$0] == nil }
      if step > 0, !isAnyNew {
        #expect(try repository.status("check") == (faults.isEmpty ? (lost.isEmpty ? 0 : 2) : 1), "step \(step)")
      }
      if let chosen = recordings.first(where: faults.contains), random.chance(0.5) {
        #expect(try repository.status("accept --all --only session=\(chosen.test) --only os=\(chosen.os)") == 0)
        accepted.insert(chosen)
        faults.remove(chosen)
      }

      let (forces, prunes) = (random.chance(0.15), !isAnyNew && random.chance(0.2))
      let status = try repository.status("update" + (forces ? " --force" : "") + (prunes ? " --prune" : ""))
      #expect(status == (faults.isEmpty || forces ? 0 : 1), "step \(step)")
      if status == 0 {
        for recording in run { stored[recording] = app[recording] }
        for recording in prunes ? lost : [] { stored[recording] = nil }
        accepted = accepted.filter { stored[$0]?.isCovered == true || (stored[$0] != nil && !run.contains($0)) }
      }
      #expect(try covered(in: baseline, of: repository) == stored.mapValues(\.isCovered), "step \(step)")
    }
  }

  /// For each recording that the baseline holds, whether Pay is covered in it.
  private func covered(in baseline: String, of repository: Repository) throws -> [Recording: Bool] {
    var covered: [Recording: Bool] = [:]
    var recording = Recording(test: "", os: "")
    for line in try repository.output("export " + baseline).split(separator: "\n") {
      let record = JSON(value: try JSONSerialization.jsonObject(with: Data(line.utf8)))
      if record.type.text == "session" {
        recording = try Recording(test: #require(record.name.text), os: #require(record.os.text))
      }
      if record.type.text == "scene" { covered[recording] = line.contains("PromoScrim") }
    }
    return covered
  }
}
