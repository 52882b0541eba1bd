import HitChecks
import HitCore
import HitProject

extension Verb {
  static let audit = Verb(
    name: "audit", operands: "SOURCE…", summary: "Find targets that cannot be reached, without a baseline",
    examples: [
      ("audit screen.txt", "Check one view dump"), ("audit . --format json", "Measure every control in a checkout"),
    ], options: Option.checks
  ) { invocation in
    let run = try CheckRun(invocation, settings: invocation.settings())
    let paths = invocation.arguments.operands
    let source = try invocation.source(paths, options: run.options, needsTaps: false)
    return try run.conclude(
      CheckResult(Report.audit(source.scenes, options: run.options), judged: source.scenes), at: paths)
  }
}
