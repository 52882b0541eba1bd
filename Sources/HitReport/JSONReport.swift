import HitChecks
import HitCore

/// The report that users script against. Fields may be added; none is ever changed or taken away.
struct JSONReport: Encodable {
  let format: Int = 1
  let ok: Bool
  let check: Check
  let checkedWith: String
  let summary: [String: Int]
  let undeterminedReasons: [String: Int]
  let findings: [JSONFinding]
  let controls: [Control]?
  let coverage: Coverage?
  let unprotected: Int?
  /// What the settings did, in words.
  let settings: String?
  let staleAccepted: [String]
  let undecidedScenes: [Scene]
  let scenesWithoutBaseline: [Scene]
  let warnings: [String]
  let incomplete: [String]

  /// What `check` covered.
  struct Coverage: Encodable {
    /// A view that was not checked.
    struct Gap: Encodable {
      let scene: String
      let view: JSONView
      let reason: String
    }

    let targets: Int
    let checked: Int
    let unchecked: [Gap]

    init(_ coverage: TargetCoverage) {
      targets = coverage.total
      checked = coverage.checked
      unchecked = coverage.gaps.map { Gap(scene: $0.scene, view: JSONView($0.view), reason: $0.reason.name) }
    }
  }

  /// A scene by its name and recording.
  struct Scene: Encodable {
    let scene: String
    let session: String?
    let device: String?
    let os: String?
    let variant: String?

    init(_ address: SceneAddress) {
      scene = address.name
      session = address.origin.session
      device = address.origin.device
      os = address.origin.os
      variant = address.origin.variant
    }
  }

  /// A target that `audit` measured.
  struct Control: Encodable {
    let scene: String
    let view: JSONView
    let area: Double
  }

  init(_ words: Summary) {
    let report = words.report
    ok = report.status == .passed
    check = report.check
    checkedWith = words.basis
    summary = Self.counts(of: report)
    undeterminedReasons = Dictionary(uniqueKeysWithValues: report.doubts.map { ($0.rawValue, $1) })
    findings = report.findings.map(JSONFinding.init)
    let measured = report.controls.map { Control(scene: $0.scene, view: JSONView($0.view), area: $0.area.forJSON) }
    controls = report.check == .audit ? measured : nil
    coverage = report.coverage.map(Coverage.init)
    unprotected = report.coverage?.unprotected
    settings = words.settings
    staleAccepted = report.staleEntries.map(\.id).withoutRepeats()
    undecidedScenes = report.undecidedScenes.map(Scene.init)
    scenesWithoutBaseline = report.scenesWithoutBaseline.map(Scene.init)
    warnings = words.warnings
    incomplete = words.obstacles
  }

  private static func counts(of report: Report) -> [String: Int] {
    let tally = report.tally
    let verdicts = [
      "scenes": report.sceneCount, "passed": tally.passed, "regressed": tally.regressed, "accepted": tally.accepted,
      "undetermined": tally.undetermined, "idle": tally.idle,
    ]
    let taps = [
      "taps": tally.taps, "observed": tally.observed, "computed": tally.computed, "opaque": tally.opaque,
      "decidedByDevice": tally.decidedByDevice, "scrolled": tally.scrolled,
    ]
    var counts = verdicts
    if report.check.replaysTaps { counts.merge(taps) { first, _ in first } }
    if !report.check.countsTaps {
      counts["controls"] = tally.total
      counts["provenByDevice"] = tally.provenByDevice
    }
    return counts
  }
}

/// One finding of the JSON report.
struct JSONFinding: Encodable {
  let id: String
  let group: String
  let verdict: Verdict
  let scene: String
  let devices: [String]
  let sessions: [String]
  let recordings: [[String: String?]]
  /// What an accepted entry would say of each recording.
  let limits: [Acceptance.Scope]
  let cause: String
  let lost: Extent
  let lostOn: [String: Extent]?
  let lastWorked: String?
  let broke: String?
  let matchedBy: String?
  let evidence: String
  let expected: JSONView
  let actual: JSONView
  let culprit: JSONView
  let count: Int
  let taps: [[String: Double]]
  let message: String
  let reason: String?
  let acceptedBecause: String?
  let modelGap: Bool?
  let suggestedRule: String?
  let notes: [String]?
  let file: String?
  let line: Int?

  init(_ finding: Finding) {
    id = finding.id
    group = finding.group
    verdict = finding.verdict
    scene = finding.scene
    devices = finding.devices
    sessions = finding.sessions
    recordings = finding.recordings.map(\.fields)
    limits = finding.scopes
    cause = finding.cause.rawValue
    lost = finding.extent
    lostOn = finding.lesserExtents
    lastWorked = finding.span?.lastWorked
    broke = finding.span?.broke
    matchedBy = finding.matchedBy
    evidence = finding.evidence.rawValue
    expected = JSONView(finding.expected)
    actual = JSONView(finding.actual)
    culprit = JSONView(finding.culprit)
    count = finding.count
    taps = finding.occurrences.taps.map { ["x": $0.x, "y": $0.y] }
    message = finding.message
    reason = finding.doubt?.rawValue
    acceptedBecause = finding.acceptance?.reason
    modelGap = finding.isModelGap ? true : nil
    suggestedRule = finding.words.suggestedRule
    notes = finding.words.notes.isEmpty ? nil : finding.words.notes
    file = finding.location?.file
    line = finding.location?.line
  }
}

/// A view, or `null` for none.
struct JSONView: Encodable {
  /// What is written where there is a view.
  private struct Fields: Encodable {
    let index: Int
    let `class`: String
    let path: String
    let id: String?
    let identifier: String?
    let label: String?
    let controller: String?
    let outlet: String?
  }

  private let fields: Fields?

  init(_ view: ViewSummary?) {
    fields = view.map {
      Fields(
        index: $0.index, class: $0.className, path: $0.path, id: $0.id, identifier: $0.identifier, label: $0.label,
        controller: $0.controller, outlet: $0.outlet)
    }
  }

  func encode(to encoder: any Encoder) throws { try fields.encode(to: encoder) }
}

extension Double {
  /// To four decimals, and finite, as JSON needs.
  var forJSON: Double {
    guard !isNaN else { return 0 }
    let rounded = (self * 1e4).rounded() / 1e4
    return rounded.isFinite ? rounded : min(max(self, -.greatestFiniteMagnitude), .greatestFiniteMagnitude)
  }
}

extension Origin {
  var fields: [String: String?] { ["session": session, "device": device, "os": os, "variant": variant] }
}
