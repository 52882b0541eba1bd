import HitCore

/// Names one snapshot of a source, without holding its views.
package final class SceneReference: Hashable, Sendable {
  package let header: SceneHeader
  package let session: Session
  /// Its place in its source, from 1.
  package let number: Int

  package init(_ recorded: RecordedScene) {
    header = recorded.header
    session = recorded.session
    number = recorded.number
  }

  package static func == (first: SceneReference, second: SceneReference) -> Bool {
    first.number == second.number && first.header == second.header && first.session == second.session
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(number)
    hasher.combine(name)
  }

  package var name: String { header.name }

  package var origin: Origin { Origin(session, isOfFile: header.file != nil) }

  /// What it has in common with the other snapshots of that screen in that recording.
  package var address: SceneAddress { SceneAddress(name: name, origin: origin.recording) }
}

/// A scene by its name and recording.
package struct SceneAddress: Hashable, Sendable {
  package let name: String
  package let origin: Origin

  /// `"cart" (session "testCart", on iPhone16,1, OS 26)`
  package var title: String { "\"\(name)\"" + (origin.title.isEmpty ? "" : " (\(origin.title))") }
}
