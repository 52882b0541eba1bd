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
      [.scenes, .only, .accepted, .strict, .allowMissing, .minDecided, .redactReport],
      Option.basics,
    ].flatMap { $0 }
  ) { invocation in
    let arguments = invocation.arguments
    guard [.finding, .all, .prune].contains(where: arguments.has), !(arguments.has(.finding) && arguments.has(.all))
    else {
      throw arguments.misuse("say what to do: --finding ID, --all or --prune")
    }
    return try invocation.holdingAcceptedFile { try accept(invocation) }
  }

  private static func accept(_ invocation: Invocation) throws -> ExitStatus {
    let arguments = invocation.arguments
    var file = try invocation.acceptedFile(mayBeNew: true)
    let findings = try FindingsToAccept(for: invocation, accepted: file)
    try invocation.checkOutput(at: arguments[.output], sparing: [file.path])
    let before = try file.contents()
    var out = TerminalText(usesColor: false)

    let chosen = try findings.chosen(by: arguments)
    for finding in chosen { file.add(finding.acceptance(by: findings.check, reason: arguments[.reason])) }
    for finding in chosen.prefix(mostListed) {
      out.line("Accepted \(finding.id), in \(finding.scene): \(finding.message)")
    }
    if chosen.count > mostListed { out.line("Accepted \((chosen.count - mostListed).counted("more finding")).") }
    let stale = Set(arguments.has(.prune) ? findings.staleAccepted ?? [] : [])
    for entry in file.remove(where: { stale.contains($0.id) }) {
      let finding = arguments.has(.redactReport) ? nil : entry.finding
      out.line("Dropped \(entry.id): \(finding ?? "it matches nothing")")
    }
    if try file.contents() == before {
      out.line("Nothing to change in \(file.path).")
      let missing = findings.findings.filter { $0.verdict == .undetermined && $0.reason == Doubt.sceneMissing.rawValue }
      if arguments.has(.all), let first = missing.first {
        out.line(
          "--all leaves out \(missing.count.counted("missing scene")); accept each by its id, as in --finding \(first.id)."
        )
      }
    } else {
      try file.write()
      out.line("Wrote \(file.path); commit it with the change.")
    }
    try invocation.emit(Data(out.text.utf8))
    return .success
  }
}

extension AcceptedFile {
  func write() throws { try OutputFile.write(to: path) { write in try write(contents().inertJSON) } }
}
