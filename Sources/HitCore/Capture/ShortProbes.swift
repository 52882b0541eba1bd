/// Probes in the short form: each control keeps the answers to its own, as a word for each slot.
///
///     "probes": "self*9 ^1*4 - ^1 pay+1 none"
///
/// A word is one of `RelativeNames`, `none` where no view answered, or `-` for a slot that was not tried. `*9` repeats
/// it. The points are not written, since the pattern gives them.
package struct ShortProbes: Sendable {
  /// By the index of the control.
  package var words: [Int: String] = [:]

  private static let noView: String = "none"
  private static let notTried: String = "-"

  package init() {}

  // MARK: Writing

  /// Takes out of `touches` the probes that the short form holds without loss. Those that follow a real touch stay, as
  /// it may have dragged a view.
  package init(takingFrom touches: inout [Touch], on scene: Scene) {
    var answers: [Int: [Hit?]] = [:]
    var points: [Int: [Vector]] = [:]
    let leading = touches.prefix { $0.probe != nil }
    var rest: [Touch] = []
    for touch in leading {
      guard let probe = touch.probe, let hit = touch.observed, touch.isTap, touch.finger == 0,
        ProbeSlot.pattern.indices.contains(probe.slot), answers[probe.control]?[probe.slot] == nil
      else {
        rest.append(touch)
        continue
      }
      let slots = points[probe.control] ?? ProbeSlot.points(of: probe.control, in: scene)
      points[probe.control] = slots
      if slots[probe.slot] == touch.point {
        answers[probe.control, default: slots.map { _ in nil }][probe.slot] = hit
      } else {
        rest.append(touch)
      }
    }
    touches = rest + touches.dropFirst(leading.count)

    var names = RelativeNames(in: scene)
    for (control, hits) in answers { words[control] = Self.words(for: hits, of: control, names: &names) }
  }

  private static func words(for hits: [Hit?], of control: Int, names: inout RelativeNames) -> String {
    var runs: [(hit: Hit?, count: Int)] = []
    for hit in hits {
      if let last = runs.indices.last, runs[last].hit == hit {
        runs[last].count += 1
      } else {
        runs.append((hit, 1))
      }
    }
    if let last = runs.last, last.hit == nil { runs.removeLast() }
    let words = runs.map { run in
      let word = run.hit.map { hit in hit.view.map { names.word(for: $0, from: control) } ?? noView } ?? notTried
      return run.count == 1 ? word : "\(word)*\(run.count)"
    }
    return words.joined(separator: " ")
  }

  // MARK: Reading

  /// Control by control, and slot by slot.
  package func touches(on scene: Scene) throws(Problem) -> [Touch] {
    var names = RelativeNames(in: scene)
    var touches: [Touch] = []
    for (control, text) in words.sorted(by: { $0.key < $1.key }) {
      let hits = try Self.hits(in: text, of: control, names: &names)
      let points = ProbeSlot.points(of: control, in: scene)
      for slot in hits.indices where hits[slot] != nil {
        guard points[slot].isFinite else { throw Problem("view \(control) has \"probes\", and no place on the screen") }
        touches.append(Touch(at: points[slot], observed: hits[slot], probe: Touch.Probe(control: control, slot: slot)))
      }
    }
    return touches
  }

  private static func hits(in text: String, of control: Int, names: inout RelativeNames) throws(Problem) -> [Hit?] {
    var hits: [Hit?] = []
    for run in Array(text.utf8).split(separator: UInt8(ascii: " ")) {
      let word = run.prefix { $0 != UInt8(ascii: "*") }
      let count = word.count == run.count ? 1 : Int(digits: run.dropFirst(word.count + 1))
      func problem(_ what: String) -> Problem {
        Problem("view \(control): in \"probes\", \"\(String(decoding: run, as: UTF8.self).clipped(to: 80))\" \(what)")
      }
      guard let count, count > 0 else { throw problem("needs a count after its *") }
      guard count <= ProbeSlot.pattern.count - hits.count else {
        throw problem("goes past the last of the \(ProbeSlot.pattern.count) slots")
      }
      let hit: Hit?
      if word.elementsEqual(notTried.utf8) {
        hit = nil
      } else if word.elementsEqual(noView.utf8) {
        hit = .noView
      } else if let view = names.view(for: word, from: control) {
        hit = Hit(view)
      } else {
        throw problem("names no view of the scene")
      }
      hits += repeatElement(hit, count: count)
    }
    return hits
  }
}
