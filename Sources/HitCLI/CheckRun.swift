import Foundation
import HitChecks
import HitCore
import HitDisk
import HitImport
import HitProject
import HitReport

/// What the commands that give a verdict share: their options, the reports to write, and the exit status.
struct CheckRun {
  private(set) var options: CheckOptions
  private let invocation: Invocation
  /// What `--report` asks for.
  private let extraOutputs: [Output]
  private let mainOutput: Output

  /// One report to write.
  private struct Output {
    let format: ReportFormat
    /// Nil for standard output.
    let path: String?
  }

  init(_ invocation: Invocation, settings: Settings? = nil) throws {
    let arguments = invocation.arguments
    self.invocation = invocation
    options = try invocation.options(with: settings)
    extraOutputs = try arguments.all(.report).map(Self.output)
    mainOutput = Output(
      format: try ReportFormat(named: arguments[.format] ?? "text", as: "--format"), path: arguments[.output])
    let paths = (extraOutputs + [mainOutput]).compactMap(\.path).filter {
      $0 != "-" && FileStatus(of: $0)?.isRegularFile != false
    }
    guard Set(paths.map { URL(fileURLWithPath: $0).standardizedFileURL }).count == paths.count else {
      throw arguments.misuse("two reports would go to one file")
    }
    options.accepted = Acceptances(try invocation.acceptedFile().entries)
    let formats = (extraOutputs + [mainOutput]).map(\.format)
    options.listsTargets = formats.contains(.junit)
    options.listsControls = formats.contains(.json) && arguments.verb.name == Verb.audit.name
  }

  private static func output(for request: String) throws -> Output {
    let parts = request.split(separator: "=", maxSplits: 1).map(String.init)
    guard parts.count == 2 else {
      throw Problem("--report takes FORMAT=FILE, such as junit=report.xml, not \"\(request)\"")
    }
    return Output(format: try ReportFormat(named: parts[0], as: "the format of a --report"), path: parts[1])
  }

  /// `paths` is where the judged scenes came from.
  func conclude(_ result: CheckResult, at paths: [String]) throws -> ExitStatus {
    let report = result.report
    let advisor = CommandAdvisor(for: report.check, of: invocation, judged: result.judged, at: paths)
    let summary = Summary(report, advisor: advisor, isVerbose: invocation.arguments.has(.verbose))
    // Standard output comes last, so that the files are written even if its reader has gone.
    for output in extraOutputs + [mainOutput] {
      let data = try output.format.render(
        summary,
        scenes: result.scenes(by: options.implementation),
        usesColor: output.path == nil && invocation.usesColor)
      try invocation.output(to: output.path) { write in try write(data) }
    }
    repeatOnStandardError(summary)
    if report.hasFailures, !invocation.arguments.has(.reportOnly) { return .regressed }
    return report.obstacles.isEmpty ? .success : .couldNotCheck
  }

  /// Whoever watches the run must learn why it did not pass, wherever the report went.
  private func repeatOnStandardError(_ summary: Summary) {
    if mainOutput.format != .text || mainOutput.path != nil {
      for remark in summary.remarks { Console.warn(Problem(remark)) }
      for obstacle in summary.obstacles { Console.complain("error", Problem(obstacle)) }
    } else if !Console.isTerminal(.standardOutput), let obstacle = summary.obstacles.first {
      Console.complain("error", Problem(obstacle))
    }
  }
}
