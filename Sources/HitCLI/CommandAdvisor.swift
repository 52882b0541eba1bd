import Foundation
import HitChecks
import HitCore
import HitDisk
import HitReport

/// What a person at the command line can do about a report: the flags to pass, and the commands to run next.
struct CommandAdvisor: Advisor {
  private let invocation: Invocation
  private let paths: [String]
  /// Whether files from the repository were judged beside `paths`.
  private let hasOtherFiles: Bool
  /// Whether `update` keeps the baseline.
  private let hasOwnBaseline: Bool
  /// The command that accepts a finding, but for the finding.
  var accept: String
  /// How many of the judged scenes have each name.
  private let namesakes: [String: Int]

  let nameOfStrictSetting: String = Option.strict.name
  let howToPrune: String? = "`accept --prune` drops stale entries"
  let howToListAll: String? = "--verbose lists them all"

  /// `judged` holds the scenes on which the verdicts were reached, and `paths` is where they came from.
  ///
  /// `operands` are those of a command that gives this report, if the invocation's own are not.
  init(
    for check: Check, of invocation: Invocation, judged: [RecordedScene], at paths: [String], operands: [String]? = nil
  ) {
    let operands = operands ?? invocation.arguments.operands
    self.invocation = invocation
    self.paths = paths
    hasOtherFiles = check == .whole && invocation.arguments.has(.base)
    namesakes = Dictionary(judged.map { ($0.name, 1) }, uniquingKeysWith: +)
    hasOwnBaseline = check == .whole && operands.isEmpty
    if hasOwnBaseline {
      accept = invocation.command("accept", [], keeping: [.base, .only, .points, .rules, .accepted])
    } else if check.replaysTaps, check != .whole {
      accept = invocation.command(
        "accept", operands, keeping: [.against, .only, .points, .allowModelGaps, .rules, .accepted])
    } else {
      let report =
        invocation.command(check.rawValue, operands, keeping: [.base, .only, .points, .rules]) + " --format json"
      accept = report + " | " + invocation.command("accept", ["--from", "-"], keeping: [.accepted])
    }
  }

  var howToUpdate: String { hasOwnBaseline ? "run `\(invocation.program) update`" : "update the baseline" }

  func sentence(for obstacle: Obstacle) -> String {
    guard case .missingScenes = obstacle, hasOwnBaseline else { return obstacle.withAdvice }
    return obstacle.withAdvice
      + ". If only some tests were run, choose them with --only; if one was deleted, run `update --prune`"
  }

  /// GitHub takes a path from the root of the repository, wherever the step runs.
  func pathForAnnotation(of file: String) -> String {
    let path = URL(fileURLWithPath: file).resolvingSymlinksInPath().pathComponents
    let folders = path.indices.dropFirst().reversed().map { Array(path[..<$0]) }
    let repository = folders.first { FileStatus(of: NSString.path(withComponents: $0 + [".git"])) != nil }
    let workspace = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"]
    guard let root = repository ?? workspace.map({ URL(fileURLWithPath: $0).resolvingSymlinksInPath().pathComponents })
    else { return file }
    return path.starts(with: root) ? path.dropFirst(root.count).joined(separator: "/") : file
  }

  func sentence(for warning: Warning) -> String {
    switch warning {
    case .sourcesNotCompared: warning.text + "; to compare two builds, run `verify OLD --against NEW`"
    case .renamed where hasOwnBaseline: warning.text + "; if that is right, run `update --prune`"
    default: warning.text
    }
  }

  func command(toExplain side: Finding.Side) -> String? {
    guard let point = side.point else { return nil }
    let scrolls = side.scrolled.map { " --scroll \($0.view)=\($0.offset.argument)" }.joined()
    if hasOtherFiles, let file = side.scene.header.file {
      // Named by itself, a file gives its scenes shorter names.
      let own = side.scene.header.source.tells(.screensVisited) ? nil : side.scene.name.split(separator: "/").last
      let explain = invocation.command(
        "explain", [file] + (own.map { ["--scene", "*/\($0)"] } ?? []), keeping: [.rules])
      return "\(explain)\(scrolls) --at \(point.argument)"
    }
    let explain = invocation.command("explain", paths, keeping: [.rules])
    return "\(explain) \(flagPicking(side.scene))\(scrolls) --at \(point.argument)"
  }

  func command(toAccept id: String) -> String? { "\(accept) --finding \(id)" }

  /// A captured name goes into a command only if it is harmless there, and picks one scene.
  private func flagPicking(_ scene: SceneReference) -> String {
    let isPlain = scene.name.allSatisfy { $0.isLetter || $0.isNumber || " /_-.".contains($0) }
    guard isPlain, !scene.name.hasPrefix("-"), namesakes[scene.name] == 1 else { return "--snapshot \(scene.number)" }
    return "--scene \(scene.name.shellQuoted)"
  }
}

extension Obstacle {
  /// What is wrong, and the flag or command that mends it.
  var withAdvice: String {
    switch self {
    case .noScenes, .newBuildIsEmpty, .nothingCompared, .nothingToCheck, .onlyIdleProbes: fact
    case .noSceneChosen: "no scene matches --scene"
    case .noRecordingChosen: "no recording matches --only"
    case .missingScenes:
      fact + "; capture what is missing, accept its finding if it is gone for good, or pass --allow-missing"
    case .notObserved: fact + "; record as for the baseline, or pass --allow-missing"
    case .noTaps: fact + "; import a tap log, or use `audit` or `diff`, which need none"
    case .noStoredHits: fact + "; add hits, or import the files now and verify the database later"
    case .tooFewDecided(_, _, _, let leastPercent): fact + ", and --min-decided is \(leastPercent.brief)%"
    }
  }
}

extension Invocation {
  /// A command for a shell, with those of `options` that this run was given.
  fileprivate func command(_ verb: String, _ operands: [String], keeping options: [Option]) -> String {
    // What a redacted report suggests is redacted too.
    let flags = (options + [.redactReport]).filter(arguments.has).flatMap { option in
      option.arity == .repeatable
        ? arguments.all(option).flatMap { [option.name, $0] } : [option.name] + arguments.all(option)
    }
    let words: [String] = [program, verb] + operands + flags
    return words.map(\.shellQuoted).joined(separator: " ")
  }
}

extension Vector {
  /// As `--at` takes it.
  fileprivate var argument: String { "\(x.argument),\(y.argument)" }
}

extension Double {
  fileprivate var argument: String {
    let rounded = (self * 1e4).rounded() / 1e4
    guard let whole = Int(exactly: rounded) else { return String(rounded) }
    return String(whole)
  }
}
