import HitChecks
import HitCore
import HitProject

extension Verb {
  static let verify = Verb(
    name: "verify", operands: "SOURCE… [--against NEW…]",
    summary: "Replay every tap, and fail on any control that worked in an earlier build",
    examples: [
      ("verify session.db", "Does every tap hit the view it did?"),
      ("verify baseline.db --against captures/", "Does it in this build?"),
      ("verify baseline.db --against captures/ --report junit=hits.xml", "The same, with a report for CI"),
    ], options: Option.replays + Option.checks
  ) { invocation in
    let run = try CheckRun(invocation)
    let arguments = invocation.arguments
    return try run.conclude(
      invocation.replay(options: run.options),
      at: arguments.has(.against) ? arguments.all(.against) : arguments.operands)
  }
}

extension Invocation {
  /// The replay that the arguments of `verify` or `accept` ask for.
  func replay(options: CheckOptions) throws -> CheckResult {
    guard !arguments.has(.against) else {
      return try source(arguments.operands, options: options).verify(
        against: source(arguments.all(.against), options: options), options: options)
    }
    let source = try source(arguments.operands, options: options, taking: .all)
    let hasHistory = source.lineage.map { $0.archive.builds.count > 1 } == true
    var result = try source.verify(options: options, policy: hasHistory ? settings()?.policy : nil)
    if arguments.operands.count > 1, !source.isSingleFile { result.report.warnings.append(.sourcesNotCompared) }
    return result
  }
}
