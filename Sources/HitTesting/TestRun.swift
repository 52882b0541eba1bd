import Foundation
import HitChecks
import HitCore
import HitDisk
import HitProject
import HitReport

/// One call from a test: it finds the files that the call names, and turns anything but a pass into a `HitFailure`.
struct TestRun {
  let rules: String?
  let accepted: String?
  let options: HitOptions
  /// Patterns of names; empty for all.
  var scenes: [String] = []
  var reportFile: String?
  let callingFile: String
  let line: UInt

  typealias Replay = (CheckOptions, _ read: (String) throws -> Source) throws -> CheckResult

  private static let formatsByEnding: [String: ReportFormat] = [
    "html": .html, "json": .json, "md": .markdown, "txt": .text, "xml": .junit,
  ]

  func check(engine: (any HitTestEngine)? = nil, _ replay: Replay) throws(HitFailure) {
    let report: Report
    do {
      report = try self.report(engine: engine, replay)
    } catch {
      var out = TerminalText(usesColor: false)
      out.line("✗ Could not check. \((error as? Problem)?.description ?? error.localizedDescription)")
      throw HitFailure(report: out.text, findings: [], callingFile: callingFile, line: line)
    }
    let text = Summary(report, advisor: TestAdvisor()).text(usesColor: false)
    guard report.status == .passed else {
      throw HitFailure(
        report: text, findings: report.findings.map(HitFinding.init), callingFile: callingFile, line: line)
    }
    // It may hold warnings and undetermined taps, and it says what the pass rests on.
    print(text, terminator: "")
  }

  private func report(engine: (any HitTestEngine)?, _ replay: Replay) throws -> Report {
    var warnings: [Warning] = []
    let warn = { (problem: Problem) in warnings.append(.input(problem)) }
    let format = try reportFile.map(Self.format)
    var options = try checkOptions(engine: engine, warn: warn)
    options.listsTargets = format == .junit
    let result = try replay(options) { try Source(paths: [resolve($0)], options: options, warn: warn) }
    var report = result.report
    report.warnings = warnings + report.warnings
    if let reportFile, let format {
      let scenes = result.scenes(by: options.implementation)
      try WholeFile.write(
        format.render(Summary(report, advisor: TestAdvisor()), scenes: scenes), to: resolve(reportFile))
    }
    return report
  }

  private static func format(of file: String) throws(Problem) -> ReportFormat {
    guard let format = formatsByEnding[(file as NSString).pathExtension.lowercased()] else {
      throw Problem(
        "a report's name ends in one of: \(formatsByEnding.keys.sorted().joined(separator: ", "))", file: file)
    }
    return format
  }

  /// No file is looked for unless the call asks for the settings: a test's working folder depends on what runs it.
  private func checkOptions(engine: (any HitTestEngine)?, warn: (Problem) -> Void) throws -> CheckOptions {
    var result = CheckOptions()
    result.implementation.engine = engine
    if options.contains(.settings) {
      guard let file = Settings.find(from: resolve(".")) else {
        throw Problem("there is no \(Settings.fileName) beside this file or above it in its repository")
      }
      try Settings(file: file).apply(to: &result)
      result.implementation.rules = try RuleSet(
        file: nil, defaultPath: Settings.path(RuleSet.defaultFile, besideFile: file), warn: warn)
      result.accepted = try Acceptances(
        AcceptedFile(
          file: nil, defaultPath: Settings.path(AcceptedFile.defaultFile, besideFile: file)
        ).entries)
    }
    if let rules { result.implementation.rules = try RuleSet(file: resolve(rules), warn: warn) }
    if let accepted { result.accepted = try Acceptances(AcceptedFile(file: resolve(accepted)).entries) }
    result.scenes = scenes.map(Wildcard.init)
    result.isStrict = options.contains(.strict)
    result.allowsMissingScenes = options.contains(.allowMissing)
    result.allowsModelGaps = options.contains(.allowModelGaps)
    return result
  }

  private func resolve(_ path: String) -> String {
    let folder = URL(fileURLWithPath: callingFile).deletingLastPathComponent()
    return path.hasPrefix("/") ? path : folder.appendingPathComponent(path).standardized.path
  }
}
