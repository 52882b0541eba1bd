import Foundation
import HitChecks
import HitCore
import HitProject
import HitReport

private let mostListed: Int = 10

extension Verb {
  static let accept = Verb(
    name: "accept", operands: "[SOURCE… [--against NEW…] | --from REPORT.json] (--finding ID… | --all | --prune)",
    summary: "Record intended changes in the accepted file",
    examples: [
      ("accept --finding 7f3a09c2 --reason 'Spring sale'", "Accept one finding of check"),
      ("accept baseline.db --against captures/ --finding 7f3a09c2 --reason 'Spring sale'", "Accept one of verify"),
      ("accept --from report.json --all --reason 'New checkout'", "Accept what a CI job found"),
      ("accept baseline.db --against captures/ --prune", "Drop stale entries"),
    ],
    options: [
      [.finding, .all, .reason, .prune, .from, .base], Option.replays,
      [.scenes, .accepted, .strict, .allowMissing, .minDecided, .redactReport],
      Option.basics,
    ].flatMap { $0 }
  ) { invocation in
    let arguments = invocation.arguments
    guard [.finding, .all, .prune].contains(where: arguments.has), !(arguments.has(.finding) && arguments.has(.all))
    else {
      throw arguments.misuse("say what to do: --finding ID, --all or --prune")
    }
    var file = try invocation.acceptedFile(mayBeNew: true)
    let findings = try FindingsToAccept(for: invocation, accepted: file)
    try invocation.checkOutput(at: arguments[.output], sparing: [file.path])
    let before = file.entries
    var out = TerminalText(usesColor: false)

    let chosen = try findings.chosen(by: arguments)
    for finding in chosen {
      let entry = finding.acceptance(by: findings.check, reason: arguments[.reason])
      file.entries[finding.id] = file.entries[finding.id].map(entry.widened) ?? entry
    }
    for finding in chosen.prefix(mostListed) {
      out.line("Accepted \(finding.id), in \(finding.scene): \(finding.message)")
    }
    if chosen.count > mostListed { out.line("Accepted \((chosen.count - mostListed).counted("more finding")).") }
    let stale = arguments.has(.prune) ? findings.staleAccepted : nil
    for id in stale ?? [] {
      guard let entry = file.entries.removeValue(forKey: id) else { continue }
      let finding = arguments.has(.redactReport) ? nil : entry.finding
      out.line("Dropped \(id): \(finding ?? "it matches nothing")")
    }
    if file.entries == before {
      out.line("Nothing to change in \(file.path).")
      let missing = findings.findings.filter { $0.verdict == .undetermined && $0.reason == Doubt.sceneMissing.rawValue }
      if arguments.has(.all), let first = missing.first {
        out.line(
          "--all leaves out \(missing.count.counted("missing scene")); accept each by its id, as in --finding \(first.id)."
        )
      }
    } else {
      try OutputFile.write(to: file.path) { write in try write(file.contents()) }
      out.line("Wrote \(file.path); commit it with the change.")
    }
    try invocation.emit(Data(out.text.utf8))
    return .success
  }
}
