import HitChecks
import HitProject

extension Verb {
  static let check = Verb(
    name: "check", operands: "[BASELINE NEW]",
    summary: "Say which controls no longer work, or never did",
    examples: [
      ("check", "Do my buttons still work?"),
      ("check --base origin/main", "The same, and the storyboards, xibs and dumps in the repository"),
      ("check baseline.db captures/", "With no settings file"),
    ], options: [.base, .points, .allowModelGaps] + Option.checks
  ) { invocation in
    let settings = try invocation.settings()
    let run = try CheckRun(invocation, settings: settings)
    let sides = try GateSides(invocation, settings: settings, options: run.options)
    return try run.conclude(sides.check(options: run.options), at: sides.paths)
  }
}
