import Foundation
import HitChecks
import HitCore
import HitReport

/// Asks a person at a terminal about what stops an update.
struct ReviewDialogue {
  /// Nil where nobody is there to answer, or nothing is to be written.
  init?(for invocation: Invocation) {
    guard Console.isTerminal(.standardInput), Console.isTerminal(.standardOutput),
      !invocation.arguments.has(.checkOnly),
      ProcessInfo.processInfo.environment["CI", default: ""].isEmpty
    else { return nil }
  }

  /// The old names of those that are to give way to their new ones.
  func replacedRecordings(among renames: [Report.Rename]) throws -> [RecordingName] {
    try renames.filter { rename in
      let question =
        "\(rename.old.title) was not recorded, and \(rename.new.title) looks like its new name. Replace it? [y/N] "
      return try ["y", "yes", "a"].contains(answer(to: question)?.lowercased())
    }.map(\.old)
  }

  /// The groups that were accepted, each with its reason.
  func review(_ groups: [FindingGroup], of report: Report) throws -> [(group: FindingGroup, reason: String?)] {
    let summary = Summary(report, advisor: NoAdvice())
    var accepted: [(FindingGroup, String?)] = []
    for (position, group) in groups.enumerated() {
      try Console.write(summary.text(ofFailures: [group], usesColor: Console.usesColor(on: .standardOutput)))
      var choice: String?
      repeat {
        choice = try answer(to: "\(position + 1) of \(groups.count): [a]ccept, [s]kip or [q]uit? ")?.lowercased() ?? "q"
      } while !["a", "accept", "s", "skip", "q", "quit"].contains(choice)
      if choice?.first == "q" { break }
      if choice?.first == "a" {
        guard let reason = try answer(to: "Why is it meant? ") else { break }
        accepted.append((group, reason.isEmpty ? nil : reason))
      }
      try Console.write("\n")
    }
    return accepted
  }

  /// Nil at the end of the input.
  private func answer(to question: String) throws -> String? {
    var prompt = TerminalText(usesColor: Console.usesColor(on: .standardOutput))
    prompt.line(question, .bold)
    try Console.write(String(prompt.text.dropLast()))
    return readLine()?.trimmingCharacters(in: .whitespaces)
  }
}
