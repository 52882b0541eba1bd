import Foundation
import HitCore

/// Where and under what names a process records, as its environment says.
package struct RecorderSettings: Sendable {
  package let folder: URL
  package let environment: [String: String]

  /// Nil where the environment names no folder, which leaves the recorder off.
  package init?(environment: [String: String], home: String = NSHomeDirectory()) {
    self.environment = environment.filter { !$0.value.isEmpty }
    guard let path = self.environment["HITREPLAY_OUTPUT"] else { return nil }
    // On a device, only the app's container can be written, and its path is not known beforehand.
    let absolutePath = path.hasPrefix("/") ? path : "\(home)/Documents/\(path)"
    folder = URL(fileURLWithPath: absolutePath, isDirectory: true)
  }

  /// The name of the session that holds the process's touches.
  package var touchSessionName: String { environment["HITREPLAY_SESSION"] ?? Session.nameByHand }

  /// Whether a recording that no call has started has the text of views.
  package var recordsText: Bool { environment["HITREPLAY_TEXT"] == "1" }

  /// `CartTests.testEmpty`, from `#fileID` and `#function`.
  package static func sessionName(fileID: String, function: String) -> String {
    let file = fileID.split(separator: "/").last ?? ""
    let suite = file.hasSuffix(".swift") ? file.dropLast(".swift".count) : file
    let test = function.prefix { $0 != "(" }
    return "\(suite).\(test)"
  }

  /// `language` is the app's, and is the variant unless the environment names one.
  package func session(
    named name: String, device: String, os: String, language: String? = nil, observes: Set<Technique> = []
  ) -> Session {
    Session(
      name: name, app: Bundle.main.bundleIdentifier, build: environment["HITREPLAY_BUILD"],
      device: Self.simulatedModel(in: environment) ?? device, os: os,
      variant: environment["HITREPLAY_VARIANT"] ?? language, observes: observes)
  }

  /// A simulator's name will not do: parallel tests run on clones with names of their own.
  package static func simulatedModel(in environment: [String: String]) -> String? {
    environment["SIMULATOR_MODEL_IDENTIFIER"]
  }
}
