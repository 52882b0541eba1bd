import Foundation
import HitChecks
import HitCore
import Testing

/// Holds the gate to its rates of false blocks and misses. `make rates` runs it on many more screens, and prints them.
@Suite struct TrialTests {
  private static let count = ProcessInfo.processInfo.environment["HITREPLAY_TRIALS"].flatMap(Int.init) ?? 160

  @Test(arguments: [Check.whole, .against, .diff], [false, true])
  func harmlessEditsPassAndFaultsFail(check: Check, hasText: Bool) throws {
    let trials = try (0..<Self.count).map { try Trial(seed: $0, hasText: hasText) }
    let old = trials.map { $0.recorded($0.old) }
    let new = trials.map { $0.recorded($0.new) }
    var options = CheckOptions()
    options.jobs = Pipeline.allCores
    let report =
      switch check {
      case .diff: try Report.diff(old, new, options: options)
      case .against: try Report.verify(old, against: new, options: options)
      default: try Report.check(old, new, options: options)
      }

    let findings = Dictionary(grouping: report.findings, by: \.scene)
    let results = Dictionary(grouping: trials) { $0.result(of: findings[$0.name] ?? []) }
    let faulty = trials.count { $0.brokenControl != nil }
    func percent(_ wanted: Trial.Result..., of total: Int) -> Double {
      100 * Double(wanted.reduce(0) { $0 + (results[$1]?.count ?? 0) }) / Double(total)
    }
    let blocked = percent(.blocked, of: trials.count - faulty)
    let undetermined = percent(.undetermined, of: trials.count - faulty)
    let notFailed = percent(.faultUndetermined, .faultPassed, of: faulty)
    let silent = percent(.faultPassed, of: faulty)
    print(
      "\(check), \(hasText ? "with" : "without") text: \(blocked.brief)% blocked, \(undetermined.brief)% undetermined; "
        + "\(notFailed.brief)% of faults not failed, \(silent.brief)% in silence")

    #expect(blocked <= 0.5, "\(results[.blocked]?.flatMap { findings[$0.name] ?? [] }.map(\.message) ?? [])")
    #expect(undetermined <= (hasText ? 2.5 : 6))
    #expect(notFailed <= (hasText ? 4 : 8))
    #expect(silent <= 3, "\(results[.faultPassed]?.map(\.name) ?? [])")
  }
}
