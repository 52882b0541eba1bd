import Foundation
import HitCore
import HitInspect

// What `info` prints.

extension Inventory {
  private static let numberWidth: Int = 5
  private static let widestName: Int = 48

  package func text(usesColor: Bool) -> String {
    var output = TerminalText(usesColor: usesColor)
    let longestName = sessions.flatMap(\.scenes).map(\.name.count).max() ?? 0
    let nameWidth = min(longestName, Self.widestName)
    for entry in sessions {
      let facts = entry.session.facts
      let subtitle = facts.isEmpty ? "" : "  " + facts.joined(separator: ", ")
      output.line([(entry.session.name, .bold), (subtitle, .dim)])
      for scene in entry.scenes {
        let number = String(scene.number).rightAligned(in: Self.numberWidth)
        var description = "\(scene.name.leftAligned(in: nameWidth))  \(scene.counts.sizes)"
        if let agreement = scene.counts.agreement { description += "; \(agreement)" }
        output.line([("\(number)  ", .dim), (description, .plain)])
      }
      output.line()
    }

    output.line("\(sessions.count.counted("session")), \(total.scenes.counted("scene")), \(total.sizes).")
    if let agreement = total.agreement {
      output.line("In all, \(agreement).")
    } else {
      output.line("No hit was observed on a device, so the model is unconfirmed.")
    }
    return output.text
  }

  package func json() throws -> Data { try JSONInventory(self).reportJSON() }
}

extension Session {
  /// What is known of the app and the device.
  fileprivate var facts: [String] {
    let facts: [String?] = [app, build.map { "build \($0)" }, device, os.map { "OS \($0)" }]
    return facts.compactMap { $0 }
  }
}

extension Inventory.Counts {
  /// "31 views, 4 taps among 12 touches"
  fileprivate var sizes: String {
    let sizes = "\(views.counted("view")), \(taps.counted("tap"))"
    return touches > taps ? "\(sizes) among \(touches.counted("touch", plural: "touches"))" : sizes
  }

  /// Nil where a device observed nothing.
  fileprivate var agreement: String? {
    observed == 0 ? nil : "the model reproduces \(reproduced.grouped) of \(observed.counted("observed hit"))"
  }
}

/// The fields of `info --format json`.
private struct JSONInventory: Encodable {
  /// One scene.
  struct Entry: Encodable {
    let number: Int
    let session: String
    let device: String?
    let name: String
    let views: Int
    let taps: Int
    let observed: Int
    let reproduced: Int
  }

  let sessions: Int
  let scenes: Int
  let views: Int
  let touches: Int
  let taps: Int
  let observed: Int
  let reproduced: Int
  let list: [Entry]

  init(_ inventory: Inventory) {
    sessions = inventory.sessions.count
    scenes = inventory.total.scenes
    views = inventory.total.views
    touches = inventory.total.touches
    taps = inventory.total.taps
    observed = inventory.total.observed
    reproduced = inventory.total.reproduced
    list = inventory.sessions.flatMap { entry in
      entry.scenes.map { scene in
        Entry(
          number: scene.number,
          session: entry.session.name,
          device: entry.session.device,
          name: scene.name,
          views: scene.counts.views,
          taps: scene.counts.taps,
          observed: scene.counts.observed,
          reproduced: scene.counts.reproduced)
      }
    }
  }
}
