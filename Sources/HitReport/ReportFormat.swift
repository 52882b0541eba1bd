import Foundation
import HitChecks

/// The ways to write a report.
package enum ReportFormat: String, CaseIterable, Sendable {
  case text, json, junit, markdown, github, html

  /// Only a format with pictures asks for `scenes`.
  package func render(_ summary: Summary, scenes: @autoclosure () -> CheckedScenes, usesColor: Bool = false) throws
    -> Data
  {
    switch self {
    case .text: Data(summary.text(usesColor: usesColor).utf8)
    case .json: try JSONReport(summary).reportJSON()
    case .junit: Data(JUnitReport(summary: summary).render().utf8)
    case .markdown: Data(MarkdownReport(summary: summary).render().utf8)
    case .github: Data(GitHubReport(summary: summary).render().utf8)
    case .html: Data(try HTMLReport(summary: summary, scenes: scenes()).render().utf8)
    }
  }
}

extension ReportFormat {
  /// What stands in for the report when an error stops the run; nil for a format that CI does not show to people.
  package func render(error message: String) -> String? {
    switch self {
    case .github: "::error title=hitreplay could not check::\(message.workflowEscaped())\n"
    case .markdown: MarkdownReport.text(ofError: message)
    case .text, .json, .junit, .html: nil
    }
  }
}
