import Foundation
import HitCore
import HitImport

/// All that a source holds under one session's name and device: what a baseline adds, keeps or drops as one.
package struct BaselineSession: Sendable {
  /// What it is known by from build to build.
  package struct Name: Hashable, Sendable {
    package let session: String
    package let device: String?

    /// `testCart, on iPhone16,1`
    package var title: String { device.map { "\(session), on \($0)" } ?? session }

    /// Safe on any disk. The digest tells apart names that differ only in what is left out, or in their case.
    var fileName: String {
      let words = [session.suffix(100), (device ?? "").prefix(40)].flatMap { part in
        part.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
      }
      var digest = Digest(session)
      if let device { digest.add(device) }
      return (words.map(String.init) + [digest.short]).joined(separator: "-") + InputFile.baselineEnding
    }
  }

  package let name: Name
  /// A test that launches its app twice has the scenes of two sessions.
  package let scenes: [RecordedScene]

  package var launchCount: Int { Set(scenes.map(\.sessionNumber)).count }

  /// By name.
  package static func all(in scenes: [RecordedScene]) -> [BaselineSession] {
    Dictionary(grouping: scenes) { Name(session: $0.session.name, device: $0.session.device) }
      .map(BaselineSession.init)
      .sorted { ($0.name.session, $0.name.device ?? "") < ($1.name.session, $1.name.device ?? "") }
  }

  /// A capture for review: a view to a line, and nothing that differs from one run to the next.
  package func text() throws -> Data {
    var records: [CaptureRecord] = []
    var sessionNumber: Int?
    for recorded in scenes {
      if recorded.sessionNumber != sessionNumber {
        var session = recorded.session
        session.build = nil
        records.append(.session(session))
      }
      sessionNumber = recorded.sessionNumber
      let scene = try recorded.load()
      var touches: [Touch] = []
      try recorded.touches(viewCount: scene.views.count) { touches += $0.map(Self.lasting) }
      var header = recorded.header
      // Its folders depend on where the command ran.
      header.file = header.file.map { ($0 as NSString).lastPathComponent }
      records += CaptureRecord.shortForm(of: scene, header: header, touches: touches)
    }
    let list = try records.map { try $0.json(viewToALine: true) }.joined(separator: Data(",\n".utf8))
    return Data("[\n".utf8) + list + Data("\n]\n".utf8)
  }

  /// The model's answer is worth keeping only where there is no other.
  private static func lasting(_ touch: Touch) -> Touch {
    var touch = touch
    touch.time = nil
    if touch.observed != nil { touch.computed = nil }
    return touch
  }
}
