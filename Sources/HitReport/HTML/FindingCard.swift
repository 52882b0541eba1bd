import HitChecks
import HitCore

/// The findings that one culprit caused, under a heading that says why.
struct FindingCard {
  /// One finding: a line that opens to its pictures and facts.
  struct Entry {
    let finding: Finding
    /// Nil unless the gallery had room for them.
    var figures: Markup?
    private let summary: Markup
    private let facts: Markup

    /// `namesScene` if its card has findings of other scenes too.
    init(_ finding: Finding, namesScene: Bool, in words: Summary) {
      self.finding = finding
      summary = """
        <summary>\(namesScene ? finding.scene.clipped(to: 200) + ": " : "")<b>\(finding.words.subject.clipped(to: 200))</b> \(finding.words.predicate) \
        <small>\(words.extent(of: finding) ?? "") <code>\(finding.id)</code></small></summary>
        """
      facts = Self.facts(about: finding, advisor: words.report.fails(finding) ? words.advisor : nil)
    }

    var bytesWithoutFigures: Int { summary.byteCount + facts.byteCount + FindingCard.bytesOfWrapping }

    /// Of the entries that share a `cardName`, a browser keeps one open at a time.
    fileprivate func markup(cardName: String, isOpen: Bool) -> Markup {
      """
      <details name='\(cardName)'\(markup: finding.anchor.map { " id='\($0)'" })\(trusted: isOpen ? " open" : "")>\(markup: summary)<div class='sides'>\
      \(markup: figures ?? "<p>Its pictures were left out.</p>")</div>\(markup: facts)</details>

      """
    }

    private static func facts(about finding: Finding, advisor: (any Advisor)?) -> Markup {
      var rows: [Markup] = []
      func add(_ name: String, _ value: String?) {
        if let value { rows.append("<dt>\(name)</dt><dd>\(value)</dd>") }
      }
      if let file = finding.location?.file, let line = finding.location?.line {
        add("File", "\(file):\(line)")
      } else {
        add("File", finding.location?.file)
      }
      add("Accepted", finding.acceptance?.reason)
      add("See it", finding.after.flatMap { advisor?.command(toExplain: $0) })
      add("Accept it", advisor?.command(toAccept: finding.id))
      return rows.isEmpty ? "" : "<dl>\(each: rows)</dl>"
    }
  }

  let verdict: Verdict
  var entries: [Entry] = []
  private let heading: Markup

  /// The tags around an entry or a card, and the sentence that stands in for pictures.
  private static let bytesOfWrapping: Int = 160

  /// A card that has no entries yet.
  init(_ group: FindingGroup, in words: Summary) {
    verdict = group.first.span?.fixed == nil ? group.first.verdict : .accepted
    heading = Self.heading(of: group, in: words)
  }

  var bytesWithoutEntries: Int { heading.byteCount + Self.bytesOfWrapping }

  /// A card that `isOpen` shows its first entry in full.
  func markup(number: Int, isOpen: Bool) -> Markup {
    let details = entries.enumerated().map { position, entry in
      entry.markup(cardName: "card\(number)", isOpen: isOpen && position == 0)
    }
    return "<article class='\(verdict.rawValue)'>\(markup: heading)\n\(each: details)</article>\n"
  }

  private static func heading(of group: FindingGroup, in words: Summary) -> Markup {
    let first = group.first
    let check = words.report.check
    let isAlone = group.findingCount == 1
    let accept = !isAlone && words.report.fails(first) ? words.advisor.command(toAccept: group.id) : nil
    let notes = words.caveats(of: group) + [accept.map { "Accept them all: " + $0 }].compactMap { $0 }
    let caveats: [Markup] = notes.map { "<p>\($0.clipped(to: 400))</p>" }
    let rule: Markup? = group.suggestedRule.map { "<p>This rule would explain it: <code>\($0)</code></p>" }
    return """
      <header><p><b class='verdict'>\(first.span?.fixed == nil ? badge(for: first.verdict, check: check) : "✓ Fixed")</b> \
      <b>\(isAlone ? first.scene.clipped(to: 200) : group.extent)</b> · \(first.cause.rawValue)</p>\
      <h2>\(group.reason.clipped(to: 400))</h2>\(each: caveats)\(markup: rule)</header>
      """
  }

  private static func badge(for verdict: Verdict, check: Check) -> String {
    switch verdict {
    case .regressed: check == .audit ? "✗ Failed" : "✗ Regressed"
    case .undetermined: "? Warning"
    case .accepted, .passed: "✓ Accepted"
    }
  }
}

extension Finding {
  /// By which a timeline links to it.
  var anchor: String? { span.map { "f\(id)-\(Digest($0.broke + " " + ($0.fixed ?? "") + verdict.rawValue).short)" } }
}
