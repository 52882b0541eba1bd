import Foundation
import HitChecks
import HitCore
import HitReport

/// What a person at the command line can do about a report: the flags to pass, and the commands to run next.
struct CommandAdvisor: Advisor {
  private let invocation: Invocation
  private let paths: [String]
  /// Whether files from the repository were judged beside `paths`.
  private let hasOtherFiles: Bool
  /// Whether `update` keeps the baseline.
  private let hasOwnBaseline: Bool
  private let accept: String
  /// How many of the judged scenes have each name.
  private let namesakes: [String: Int]

  let nameOfStrictSetting: String = Option.strict.name
  let howToPrune: String? = "`accept --prune` drops stale entries"
  let howToListAll: String? = "--verbose lists them all"

  /// `judged` holds the scenes on which the verdicts were reached, and `paths` is where they came from.
  init(for check: Check, of invocation: Invocation, judged: [RecordedScene], at paths: [String]) {
    let operands = invocation.arguments.operands
    self.invocation = invocation
    self.paths = paths
    hasOtherFiles = check == .whole && invocation.arguments.has(.base)
    namesakes = Dictionary(judged.map { ($0.name, 1) }, uniquingKeysWith: +)
    hasOwnBaseline = check == .whole && operands.isEmpty
    if hasOwnBaseline {
      accept = invocation.command("accept", [], keeping: [.base, .points, .rules, .accepted])
    } else if check.replaysTaps, check != .whole {
      accept = invocation.command("accept", operands, keeping: [.against, .points, .allowModelGaps, .rules, .accepted])
    } else {
      let report = invocation.command(check.rawValue, operands, keeping: [.base, .points, .rules]) + " --format json"
      accept = report + " | " + invocation.command("accept", ["--from", "-"], keeping: [.accepted])
    }
  }

  func sentence(for obstacle: Obstacle) -> String {
    guard case .missingScenes = obstacle, hasOwnBaseline else { return obstacle.withAdvice }
    return obstacle.withAdvice
      + ". After a test or a device was renamed or deleted, record every test and run `update --prune`"
  }

  /// GitHub takes a path from the root of the repository, wherever the step runs.
  func pathForAnnotation(of file: String) -> String {
    guard let workspace = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"] else { return file }
    let root = URL(fileURLWithPath: workspace).resolvingSymlinksInPath().pathComponents
    let path = URL(fileURLWithPath: file).resolvingSymlinksInPath().pathComponents
    return path.starts(with: root) ? path.dropFirst(root.count).joined(separator: "/") : file
  }

  func sentence(for warning: Warning) -> String {
    warning == .sourcesNotCompared
      ? warning.text + "; to compare two builds, run `verify OLD --against NEW`" : warning.text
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
    let flags = (options + [.redactReport]).filter(arguments.has).flatMap { [$0.name] + arguments.all($0) }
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
