import HitReport

/// One flag. The table of them below drives parsing, help and shell completion.
struct Option: Hashable, Sendable {
  /// How many values an option takes.
  enum Arity: Sendable {
    /// None.
    case flag
    case one
    /// One, each time that it is given.
    case repeatable
    /// Every word up to the next flag.
    case several

    func takesMore(after valueCount: Int) -> Bool {
      switch self {
      case .flag: false
      case .one, .repeatable: valueCount == 0
      case .several: true
      }
    }
  }

  let name: String
  /// What its value is called in help; nil if it takes none.
  let valueName: String?
  let arity: Arity
  /// Empty where any value will do.
  let choices: [String]
  let help: String

  private init(_ name: String, _ valueName: String? = nil, _ arity: Arity = .one, choices: [String] = [], help: String)
  {
    self.name = name
    self.valueName = valueName
    self.arity = valueName == nil ? .flag : arity
    self.choices = choices
    self.help = help
  }

  /// Whether a shell should complete its value as a path.
  var takesPath: Bool { ["FILE", "NEW…", "REPORT.json"].contains(valueName) }
}

extension Option {
  // MARK: Every command

  static let basics: [Option] = [output, rules, jobs]

  static let output = Option("--output", "FILE", help: "Write there, not to standard output")
  static let rules = Option("--rules", "FILE", help: "Declared overrides (default: hitreplay.rules.json)")
  static let jobs = Option("--jobs", "N", help: "Threads to use (default: all cores)")

  // MARK: Commands that give a verdict

  static let checks: [Option] =
    [format, report, verbose, scenes, only, accepted, strict, reportOnly, allowMissing, minDecided, redactReport]
    + basics

  static let format = Option(
    "--format", "FORMAT", choices: ReportFormat.allCases.map(\.rawValue), help: "What to print")
  static let report = Option("--report", "FORMAT=FILE", .repeatable, help: "Also write this report; may be repeated")
  static let scenes = Option(
    "--scene", "NAME", .repeatable, help: "Only these scenes; * is a wildcard; may be repeated")
  static let only = Option(
    "--only", "KEY=VALUE", .repeatable, help: "Only recordings of this session, device, os or variant; may be repeated")
  static let verbose = Option("--verbose", help: "List every finding, and say what the verdicts rest on")
  static let accepted = Option("--accepted", "FILE", help: "Intended changes (default: hitreplay.accepted.json)")
  static let strict = Option("--strict", help: "Fail on warnings, too")
  static let reportOnly = Option("--report-only", help: "Exit 0 in spite of regressions")
  static let redactReport = Option("--redact", help: "Keep labels, keys, state and screenshots out of what is written")
  static let allowMissing = Option("--allow-missing", help: "Go on without what the new build did not record")
  static let minDecided = Option(
    "--min-decided", "PERCENT", help: "The share of controls, or in verify of taps, that must be decided (default: 50)")

  // MARK: Commands that give none

  static let textOrJSON = Option("--format", "FORMAT", choices: ["text", "json"], help: "What to print")

  // MARK: Commands that replay taps

  static let replays: [Option] = [against, points, allowModelGaps]

  static let against = Option("--against", "NEW…", .several, help: "Replay on the scenes of this build")
  static let points = Option(
    "--points", "MODE", choices: ["target", "screen"], help: "Move taps with their targets (default), or not")
  static let allowModelGaps = Option(
    "--allow-model-gaps", help: "Count what the model never reproduced as undetermined")

  // MARK: diff and check

  static let base = Option(
    "--base", "REVISION", help: "Compare storyboards, xibs and dumps with where this branch left that revision")

  // MARK: record

  static let add = Option("--add", help: "Keep the earlier captures, as for a second device")
  static let variant = Option("--variant", "NAME", help: "A language or a configuration (default: the app's language)")

  // MARK: update

  static let force = Option("--force", help: "Update in spite of regressions, losses and merge conflicts")
  static let checkOnly = Option("--check", help: "Write nothing, and exit 1 if the baseline would change")
  static let pruneSessions = Option("--prune", help: "Drop the recordings that were not recorded again")

  // MARK: import

  static let replace = Option("--replace", help: "Take the place of the same recording in the same build")
  static let build = Option("--build", "NAME", help: "The name of the build")
  static let keep = Option("--keep", "N", help: "Then drop all but the newest N builds, and what shows an open fault")
  static let pruneRecordings = Option("--prune", help: "End the recordings that this build lacks, as for deleted tests")
  static let redact = Option("--redact", help: "Leave out the text of labels, now and from now on")

  // MARK: accept

  static let from = Option("--from", "REPORT.json", help: "Take the findings from a JSON report")
  static let finding = Option("--finding", "ID…", .several, help: "Accept these findings, or groups of them")
  static let all = Option("--all", help: "Accept every finding that fails")
  static let reason = Option("--reason", "TEXT", help: "Why the change is intended")
  static let prune = Option("--prune", help: "Drop entries that match nothing")

  // MARK: history

  static let historyFormat = Option(
    "--format", "FORMAT", choices: HistoryReport.Format.allCases.map(\.rawValue), help: "What to print")

  // MARK: info

  static let setting = Option(
    "--setting", "NAME", choices: ["baseline", "captures"], help: "Only print this path of the settings")

  // MARK: script

  static let session = Option("--session", "NAME", help: "The session to replay, if there are several")

  // MARK: explain and map

  static let at = Option("--at", "X,Y", help: "The point, on the screen")
  static let view = Option("--view", "NAME", help: "The view with this id, identifier, outlet or label")
  static let scene = Option("--scene", "NAME", help: "The latest scene of this name")
  static let snapshot = Option("--snapshot", "N", help: "The scene with this number in the listing of info")
  static let scroll = Option("--scroll", "INDEX=X,Y", .repeatable, help: "Put a scroll view at this offset first")
  static let expand = Option("--expand", help: "List the views that are not under the point, too")
}
