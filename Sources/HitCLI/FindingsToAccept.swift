import Foundation
import HitChecks
import HitCore
import HitProject

/// As much of a JSON report as accepting needs.
struct FindingsToAccept: Decodable {
  /// One finding. A report that an earlier version wrote lacks the optional fields.
  struct Entry: Decodable {
    let id: String
    let group: String?
    let verdict: Verdict
    let scene: String
    let message: String
    let reason: String?
    let devices: [String]?
    let sessions: [String]?
    let lost: Extent?
    let lostOn: [String: Extent]?
    let limits: [Acceptance.Scope]?
    let file: String?

    init(_ finding: Finding) {
      id = finding.id
      group = finding.group
      verdict = finding.verdict
      scene = finding.scene
      message = finding.message
      reason = finding.doubt?.rawValue
      devices = nil
      sessions = nil
      lost = nil
      lostOn = nil
      limits = finding.scopes
      file = finding.location?.file
    }

    /// It covers what was found, and no more.
    func acceptance(by check: Check?, reason why: String?) -> Acceptance {
      var entry = Acceptance(id: id, reason: why, scopes: limits)
      // A run of `check` that leaves out the repository's files must not call their entries stale.
      entry.check = check == .whole && file != nil ? .diff : check
      entry.scene = scene
      entry.finding = message
      if limits == nil {
        entry.bounds = Acceptance.Bounds(devices: devices, sessions: sessions, lost: lost, lostOn: lostOn)
      }
      return entry
    }
  }

  let check: Check?
  let findings: [Entry]
  let staleAccepted: [String]?

  init(for invocation: Invocation, accepted: AcceptedFile) throws {
    let arguments = invocation.arguments
    if let path = arguments[.from] {
      guard arguments.operands.isEmpty, !arguments.has(.against) else {
        throw arguments.misuse("give sources or --from, not both")
      }
      let data = try path == "-" ? FileHandle.standardInput.readToEnd() ?? Data() : Data(projectFile: path)
      self = try data.decoded(as: Self.self, file: path, form: "the JSON report of check, verify, diff or audit")
      return
    }
    let report = try Self.report(for: invocation, accepted: accepted)
    // A run that checked nothing would call every entry stale.
    if report.tally.total == 0, report.findings.isEmpty, let obstacle = report.obstacles.first {
      throw Problem(obstacle.withAdvice)
    }
    check = report.check
    staleAccepted = report.staleEntries.map(\.id)
    findings = report.findings.map(Entry.init)
  }

  /// With no source, that of `check`.
  private static func report(for invocation: Invocation, accepted: AcceptedFile) throws -> Report {
    let hasSource = !invocation.arguments.operands.isEmpty || invocation.arguments.has(.against)
    let settings = hasSource ? nil : try invocation.settings()
    var options = try invocation.options(with: settings)
    options.accepted = Acceptances(accepted.entries)
    guard !hasSource else { return try invocation.replay(options: options).report }
    let sides = try GateSides(invocation, settings: settings, options: options)
    // An entry quotes its finding, and is committed beside the baseline.
    if sides.baseline.source.isRedacted { options.implementation.redacts = true }
    return try sides.check(options: options).report
  }

  func chosen(by arguments: Arguments) throws(Problem) -> [Entry] {
    let failing = findings.filter {
      $0.verdict == .regressed || ($0.verdict == .undetermined && arguments.has(.strict))
    }
    if arguments.has(.all) { return failing }
    var chosen: [Entry] = []
    for id in arguments.all(.finding) {
      // One recording may have it accepted, and another not.
      var withID = findings.filter { $0.id == id }
      // Of a group, what fails; its warnings only if it has nothing worse.
      if withID.isEmpty { withID = failing.filter { $0.group == id } }
      if withID.isEmpty { withID = findings.filter { $0.group == id } }
      guard !withID.isEmpty else {
        throw Problem(
          "there is no finding \(id); nothing was accepted" + Spelling.hint(for: id, in: findings.map(\.id)))
      }
      // What is accepted already keeps its entry, unless this gives it another reason.
      let open = withID.filter { $0.verdict != .accepted }
      chosen += open.isEmpty && arguments.has(.reason) ? withID : open
    }
    return chosen
  }
}
