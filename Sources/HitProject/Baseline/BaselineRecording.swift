import Foundation
import HitCore
import HitImport

/// All that a source holds of one recording: what a baseline adds, keeps or drops as one.
package struct BaselineRecording: Sendable {
  package let name: RecordingName
  /// A test that launches its app twice has the scenes of two sessions.
  var scenes: [RecordedScene]

  /// A recording as a baseline stores it, whatever the order of its captures.
  struct Normal: Sendable {
    /// Each launch once, in a fixed order.
    let scenes: [RecordedScene]
    let launchCount: Int
    /// A capture for review: a view to a line, and nothing that differs from one run to the next.
    let text: Data
  }

  private static let separator = Data(",\n".utf8)

  /// By name.
  static func all(in scenes: [RecordedScene]) -> [BaselineRecording] {
    Dictionary(grouping: scenes, by: \.session.recording).map(BaselineRecording.init).sorted { $0.name < $1.name }
  }

  /// Whether the two are known, without a look at their scenes, to have the same text.
  func isKnownToEqual(_ other: BaselineRecording) -> Bool {
    scenes.elementsEqual(other.scenes) { $0.isKnownToEqual($1) && $0.session.lasting == $1.session.lasting }
  }

  /// Touches that came from tap logs are no part of its text.
  func normal() throws -> Normal {
    let launches = try Dictionary(grouping: scenes, by: \.sessionNumber).values.map(Self.launch)
    var seen: Set<Data> = []
    let distinct = launches.sorted { $0.text.lexicographicallyPrecedes($1.text) }.filter {
      launches.count == 1 || seen.insert($0.text).inserted
    }
    let text = Data("[\n".utf8) + Self.list(distinct.map(\.text)) + Data("\n]\n".utf8)
    return Normal(scenes: distinct.flatMap(\.scenes), launchCount: distinct.count, text: text)
  }

  private static func launch(of scenes: [RecordedScene]) throws -> (scenes: [RecordedScene], text: Data) {
    let session = scenes[0].session.lasting
    var parts = try scenes.map { (scene: $0, text: try text(of: $0)) }
    // Only real touches make an order matter.
    if try parts.count > 1 && !scenes.contains(where: { try ownTouches(of: $0).contains { $0.probe == nil } }) {
      parts.sort {
        $0.scene.name != $1.scene.name ? $0.scene.name < $1.scene.name : $0.text.lexicographicallyPrecedes($1.text)
      }
    }
    for index in parts.indices { parts[index].scene.session = session }
    return (parts.map(\.scene), list([try CaptureRecord.session(session).json(viewToALine: true)] + parts.map(\.text)))
  }

  private static func text(of recorded: RecordedScene) throws -> Data {
    var header = recorded.header
    // Its folders depend on where the command ran.
    header.file = header.file.map { ($0 as NSString).lastPathComponent }
    let records = try CaptureRecord.shortForm(
      of: recorded.load(), header: header, touches: ownTouches(of: recorded).map(lasting))
    return list(try records.map { try $0.json(viewToALine: true) })
  }

  private static func ownTouches(of recorded: RecordedScene) throws -> ArraySlice<Touch> {
    try recorded.allTouches().dropLast(recorded.countLoggedTouches())
  }

  private static func list(_ records: [Data]) -> Data {
    records.dropFirst().reduce(into: records.first ?? Data()) { list, record in
      list += separator
      list += record
    }
  }

  /// The model's answer is worth keeping only where there is no other.
  private static func lasting(_ touch: Touch) -> Touch {
    var touch = touch
    touch.time = nil
    if touch.observed != nil { touch.computed = nil }
    return touch
  }
}

extension Session {
  /// Without what differs from one run to the next.
  fileprivate var lasting: Session {
    var session = self
    session.build = nil
    session.buildTime = nil
    session.isLast = false
    session.failedTrials = [:]
    return session
  }
}

extension RecordingName {
  /// Safe on any disk. The digest tells apart names that differ only in what is left out, or in their case.
  var fileName: String {
    let parts = [session.suffix(100), (device ?? "").prefix(40), (system ?? "").prefix(20), (variant ?? "").prefix(40)]
    let words = parts.flatMap { $0.split { !$0.isASCII || !($0.isLetter || $0.isNumber) } }
    var digest = Digest(session)
    if let device { digest.add(device) }
    if let system { digest.add("os " + system) }
    if let variant { digest.add("variant " + variant) }
    return (words.map(String.init) + [digest.short]).joined(separator: "-") + InputFile.baselineEnding
  }
}
