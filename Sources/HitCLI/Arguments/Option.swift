import HitReport

/// One flag. This table drives parsing, help and shell completion.
struct Option: Hashable, Sendable {
  enum Arity: Sendable {
    case flag, one, repeatable
    /// Every word up to the next flag.
    case several
  }

  let name: String
  /// What its value is called in help.
  let value: String?
  let arity: Arity
  let help: String
  let choices: [String]

  private init(_ name: String, _ value: String? = nil, _ arity: Arity = .one, choices: [String] = [], help: String) {
    (self.name, self.value, self.arity, self.help, self.choices) = (
      name, value, value == nil ? .flag : arity, help, choices
    )
  }

  var takesPath: Bool { ["FILE", "NEW…", "REPORT.json"].contains(value) }

  static let format: Option = Option(
    "--format", "FORMAT", choices: ReportFormat.allCases.map(\.rawValue), help: "What to print")
  static let textOrJSON: Option = Option("--format", "FORMAT", choices: ["text", "json"], help: "What to print")
  static let output: Option = Option("--output", "FILE", help: "Write there, not to standard output")
  static let report: Option = Option(
    "--report", "FORMAT=FILE", .repeatable, help: "Also write this report; may be repeated")
  static let rules: Option = Option("--rules", "FILE", help: "Declared overrides (default: hitreplay.rules.json)")
  static let accepted: Option = Option(
    "--accepted", "FILE", help: "Intended changes (default: hitreplay.accepted.json)")
  static let jobs: Option = Option("--jobs", "N", help: "Threads to use (default: all cores)")
  static let scenes: Option = Option(
    "--scene", "NAME", .repeatable, help: "Only these scenes; * is a wildcard; may be repeated")
  static let strict: Option = Option("--strict", help: "Fail on what is undetermined, too")
  static let reportOnly: Option = Option("--report-only", help: "Exit 0 in spite of regressions")
  static let allowMissing: Option = Option("--allow-missing", help: "Go on without the scenes that the new build lacks")
  static let minDecided: Option = Option(
    "--min-decided", "PERCENT", help: "The share of taps that must be decided (default: 50)")

  static let against: Option = Option("--against", "NEW…", .several, help: "Replay on the scenes of this build")
  static let points: Option = Option(
    "--points", "MODE", choices: ["target", "screen"], help: "Move taps with their targets (default), or not")
  static let allowModelGaps: Option = Option(
    "--allow-model-gaps", help: "Count what the model never reproduced as undetermined")
  static let base: Option = Option("--base", "REVISION", help: "Take the old side from this git revision")

  static let replace: Option = Option("--replace", help: "Take the place of sessions of the same name and device")
  static let redact: Option = Option("--redact", help: "Drop the text of labels")

  static let from: Option = Option("--from", "REPORT.json", help: "Take the findings from a JSON report")
  static let finding: Option = Option("--finding", "ID…", .several, help: "Accept these findings")
  static let all: Option = Option("--all", help: "Accept every finding that fails")
  static let reason: Option = Option("--reason", "TEXT", help: "Why the change is intended")
  static let prune: Option = Option("--prune", help: "Drop entries that match nothing")

  static let at: Option = Option("--at", "X,Y", help: "The point, on the screen")
  static let scene: Option = Option("--scene", "NAME", help: "The latest scene of this name")
  static let snapshot: Option = Option("--snapshot", "N", help: "The scene with this number in the listing of info")
  static let scroll: Option = Option(
    "--scroll", "INDEX=X,Y", .repeatable, help: "Put a scroll view at this offset first")
  static let expand: Option = Option("--expand", help: "List the views that are not under the point, too")

  /// What every command takes.
  static let basics: [Option] = [output, rules, jobs]
  /// What every command that gives a verdict takes.
  static let checks: [Option] =
    [format, report, scenes, accepted, strict, reportOnly, allowMissing, minDecided] + basics
  static let replays: [Option] = [against, points, allowModelGaps]
}
