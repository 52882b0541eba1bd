import Foundation
import TestSupport
import Testing

/// Runs each folder of Tests/Fixtures/verdicts. Tests/Fixtures/README.md describes their `expect` files.
@Suite struct VerdictCaseTests {
  private static let folder = fixture("verdicts")
  private static let cases: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
    .sorted()

  @Test func thereAreCases() {
    #expect(Self.cases.count > 30)
  }

  @Test(arguments: cases) func eachCommandEndsAsItShould(name: String) throws {
    let shell = try Shell()
    try shell.run("cp -R '\(Self.folder.path)/\(name)/'* .")
    let lines = try shell.files.text("expect").split(separator: "\n").filter { !$0.hasPrefix("#") }
    #expect(!lines.isEmpty)
    for line in lines {
      let sides = line.components(separatedBy: " => ")
      try check("hitreplay " + sides[0], claims: sides[1].components(separatedBy: " "), in: shell)
      try checkWholeGate(beside: sides[0], in: shell)
    }
  }

  /// `check` must fail wherever `verify --against` or `diff` does.
  private func checkWholeGate(beside command: String, in shell: Shell) throws {
    let words = command.components(separatedBy: " ")
    guard words[0] == "diff" || (words[0] == "verify" && words.contains("--against")) else { return }
    guard try shell.status("hitreplay " + command) == 1 else { return }
    let whole = (["hitreplay", "check"] + words.dropFirst().filter { $0 != "--against" }).joined(separator: " ")
    #expect(try shell.status(whole) == 1, "\(whole)")
  }

  private func check(_ command: String, claims: [String], in shell: Shell) throws {
    let result = try shell.run(command)
    #expect(claims[0].components(separatedBy: "|").contains("\(result.status)"), "\(command)\n\(result.out)")

    let needsFindings = claims.dropFirst().contains { !$0.hasPrefix("says=") && !$0.hasPrefix("never=") }
    let findings = needsFindings ? try shell.run(command + " --format json").json().findings.items : []
    var failures = findings.filter { $0.verdict.text == "regressed" }
    for claim in claims.dropFirst() {
      let parts = claim.components(separatedBy: "=")
      let values = parts.dropFirst().flatMap { $0.components(separatedBy: "|") }
      switch parts[0] {
      case "clean":
        #expect(findings.isEmpty, "\(command)\n\(result.out)")
      case "finds":
        #expect(!findings.isEmpty, "\(command)\n\(result.out)")
      case "warns":
        #expect(findings.contains { $0.verdict.text == "undetermined" }, "\(command)\n\(result.out)")
      case "says":
        #expect(values.contains { (result.out + result.err).contains($0) }, "\(command)\n\(result.out)")
      case "never":
        #expect(!values.contains { (result.out + result.err).contains($0) }, "\(command)\n\(result.out)")
      default:
        failures = try failures.filter { try names(of: parts[0], in: $0).contains(where: values.contains) }
        #expect(!failures.isEmpty, "\(command): no failure with \(claim)\n\(result.out)")
      }
    }
  }

  private func names(of field: String, in finding: JSON) throws -> [String] {
    func names(of view: JSON) -> [String] { [view.class.text, view.id.text, view.identifier.text].compactMap { $0 } }
    let fields = [
      "cause": [finding.cause.text ?? ""], "evidence": [finding.evidence.text ?? ""],
      "culprit": names(of: finding.culprit), "target": names(of: finding.expected),
    ]
    return try #require(fields[field])
  }
}
