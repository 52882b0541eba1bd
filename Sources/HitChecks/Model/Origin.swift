import HitCore

/// The recording in which something was found, as reports and accepted entries name it.
package struct Origin: Hashable, Sendable {
  /// Nil for a file that names none.
  package var session: String?
  package var device: String?
  package var os: String?
  package var variant: String?

  package init(session: String? = nil, device: String? = nil, os: String? = nil, variant: String? = nil) {
    self.session = session
    self.device = device
    self.os = os
    self.variant = variant
  }

  /// A scene that is named after its file has no session to speak of.
  package init(_ session: Session, isOfFile: Bool = false) {
    let hasName = session.isNamed && !isOfFile && !session.name.isEmpty
    self.init(session: hasName ? session.name : nil, device: session.device, os: session.os, variant: session.variant)
  }

  package init(_ name: RecordingName) {
    self.init(session: name.session, device: name.device, os: name.system, variant: name.variant)
  }

  /// With only the major version of its system, so that it is the same from build to build.
  package var recording: Origin {
    Origin(session: session, device: device, os: os.map(RecordingName.majorVersion), variant: variant)
  }

  /// `session "testCart", on iPhone16,1, OS 26, variant de`
  package var title: String {
    let parts = [
      session.map { "session \"\($0)\"" }, device.map { "on \($0)" }, os.map(RecordingName.title(ofSystem:)),
      variant.map { "variant \($0)" },
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }
}
