import HitCore

/// The techniques that a process may rely on. Each is tried once, when a session first wants it.
@MainActor
package final class Trials {
  private var trials: [Technique: Trial] = [:]
  private var results: [Technique: Bool] = [:]
  /// Why each technique that was tried and failed did so.
  package private(set) var failures: [Technique: String] = [:]
  private let log: (String) -> Void

  package init(_ trials: [Trial], log: @escaping (String) -> Void) {
    self.log = log
    for trial in trials { add(trial) }
  }

  /// Offers a technique to the sessions that begin from now on, in place of any earlier trial of it.
  package func add(_ trial: Trial) {
    trials[trial.technique] = trial
    results[trial.technique] = nil
    failures[trial.technique] = nil
  }

  /// What a session may list in `observes`. Techniques are tried in their order, and one with no trial is left out.
  package func proven(among wanted: Set<Technique>) -> Set<Technique> {
    Set(wanted.inOrder.filter { hasPassed($0) })
  }

  private func hasPassed(_ technique: Technique) -> Bool {
    if let result = results[technique] { return result }
    guard let trial = trials[technique] else { return false }
    // Until it has passed, so that a trial which asks what is proven does not start itself again.
    results[technique] = false
    do {
      try trial.run()
      results[technique] = true
      return true
    } catch {
      failures[technique] = "\(error)"
      log("not recording \(technique.rawValue), which failed a trial on this system: \(error)")
      return false
    }
  }
}

extension Set<Technique> {
  /// All that real touches can show.
  package static let ofTouches = Set(Technique.allCases)
  /// All that can be seen with no finger.
  package static let ofScenes: Set<Technique> = ofTouches.subtracting([.outcomes])
}
