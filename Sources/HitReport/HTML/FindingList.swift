import HitChecks
import HitCore

/// As many of a report's findings as fit on a page. Words may take half of the bytes, and pictures get what is left.
struct FindingList {
  private(set) var gallery: Gallery
  private var cards: [FindingCard] = []
  private let findingCount: Int

  private static let mostOpenCards: Int = 5

  init(_ summary: Summary, scenes: CheckedScenes, bytes: Int) throws {
    let report = summary.report
    let groups = summary.groups
    let bytesOfWords = bytes / 2
    var spent = 0
    for group in groups where spent < bytesOfWords {
      var card = FindingCard(group, in: summary)
      spent += card.bytesWithoutEntries
      // No group takes the room of those after it.
      let limit = spent + (bytesOfWords - spent) / (groups.count - cards.count)
      for finding in group.findings where spent < limit || card.entries.isEmpty {
        let entry = FindingCard.Entry(finding, namesScene: group.findingCount > 1, in: summary)
        spent += entry.bytesWithoutFigures
        card.entries.append(entry)
      }
      cards.append(card)
    }
    findingCount = report.findings.count
    gallery = Gallery(for: report, scenes: scenes, bytes: bytes - spent)

    try illustrate(cardsAt: cards.indices.filter { cards[$0].verdict == .regressed })
    try illustrate(cardsAt: cards.indices.filter { cards[$0].verdict != .regressed })
  }

  var markup: [Markup] {
    cards.enumerated().map { number, card in card.markup(number: number, isOpen: number < Self.mostOpenCards) }
  }

  /// What did not fit, in sentences.
  var omissions: [String] {
    let entries = cards.flatMap(\.entries)
    var omissions: [String] = []
    let unlisted = findingCount - entries.count
    if unlisted > 0 {
      omissions.append("\(unlisted.counted("more finding")) did not fit on this page; the JSON report lists them all.")
    }
    let undrawn = entries.count { $0.figures == nil }
    if undrawn > 0 {
      omissions.append(
        "Pictures were left out for \(undrawn.counted("finding")); --scene makes a page of fewer scenes.")
    }
    return omissions
  }

  /// One finding of each culprit gets its pictures before a second of any.
  private mutating func illustrate(cardsAt positions: [Int]) throws {
    for card in positions {
      try illustrate(entry: 0, ofCard: card)
    }
    for card in positions {
      for entry in cards[card].entries.indices.dropFirst() {
        try illustrate(entry: entry, ofCard: card)
      }
    }
  }

  private mutating func illustrate(entry: Int, ofCard card: Int) throws {
    cards[card].entries[entry].figures = try gallery.figures(for: cards[card].entries[entry].finding)
  }
}
