import HitChecks
import HitCore

/// Findings that one fix would mend: they have one cause and one culprit, in any number of scenes.
package struct FindingGroup {
  /// Most groups of a long report are only counted, so each points into the report and copies nothing.
  private let all: [Finding]
  private var positions: [Int]

  /// An entry may accept some findings of a group, and not the others.
  private struct Key: Hashable {
    let id: String
    let isAccepted: Bool
    let span: Finding.Span?
  }

  private static let mostCaveats: Int = 5

  init(_ only: Finding) { self.init(startingAt: 0, of: [only]) }

  private init(startingAt position: Int, of all: [Finding]) {
    self.all = all
    positions = [position]
  }

  /// In the order of their first findings. A report has its regressions first, so a group's first finding is its worst.
  package static func all(of findings: [Finding]) -> [FindingGroup] {
    var groups: [FindingGroup] = []
    var places: [Key: Int] = [:]
    for position in findings.indices {
      let key = Key(
        id: findings[position].group, isAccepted: findings[position].acceptance != nil, span: findings[position].span)
      if let place = places[key] {
        groups[place].positions.append(position)
      } else {
        places[key] = groups.count
        groups.append(FindingGroup(startingAt: position, of: findings))
      }
    }
    return groups
  }

  package var findings: [Finding] { positions.map { all[$0] } }
  package var first: Finding { all[positions[0]] }
  var findingCount: Int { positions.count }
  var suggestedRule: String? { positions.lazy.compactMap { all[$0].words.suggestedRule }.first }

  /// What `accept --finding` takes for it: the group's id, or that of its only finding.
  var id: String { findingCount == 1 ? first.id : first.group }

  /// "21 controls on 10 screens"
  var extent: String {
    let screens = Set(positions.map { all[$0].scene }).count.counted("screen")
    guard first.doubt != .sceneMissing else { return screens }
    let worst = positions.filter { all[$0].verdict == first.verdict }
    let count = Set(worst.map { all[$0].targetKey }).count
    let others = Set(positions.map { all[$0].targetKey }).count - count
    return "\(count.counted("control"))\(others > 0 ? ", and warnings for \(others.grouped) more," : "") on \(screens)"
  }

  /// Why, and on whose word.
  var reason: String { first.words.explanation + (first.evidence == .device ? "; confirmed on the device" : "") }

  /// Why it is not a failure, or not accepted; and the notes of its first finding, which its reason is about.
  var caveats: [String] {
    var caveats = [first.span.map { $0.text(isCertain: first.doubt == nil) }].compactMap { $0 }
    let shortfalls = positions.lazy.compactMap { all[$0].outgrownAcceptance.map(all[$0].shortfall) }
    if let shortfall = shortfalls.first { caveats.append(shortfall) }
    if let doubt = first.doubt, doubt != .minor, first.cause != .unknown {
      caveats.append("only a warning: " + doubt.explanation)
    }
    return Array((caveats + first.words.notes).prefix(Self.mostCaveats))
  }
}

extension Finding {
  /// Why an entry with its id does not cover it.
  fileprivate func shortfall(of entry: Acceptance) -> String {
    let isElsewhere = occurrences.sightings.contains { sighting in
      entry.scopes?.contains(where: sighting.isOf) == false
        || entry.bounds.mostLost(in: sighting.baseline) == nil
    }
    return "\(entry.id) is accepted, but only " + (isElsewhere ? "in another recording" : "for a smaller loss")
  }
}

extension Finding.Span {
  /// "broke in 104; last worked in 103"
  func text(isCertain: Bool = true) -> String {
    let start =
      isCertain ? "broke in \(broke); last worked in \(lastWorked)" : "since \(broke); last seen in \(lastWorked)"
    return start + (fixed.map { "; fixed in \($0)" } ?? "")
  }
}
