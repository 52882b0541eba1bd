import Foundation
import HitRecorder

/// What a UI test adds to the environment of the app that it launches, so that the app records its touches.
package struct LaunchEnvironment: Sendable {
  private let settings: RecorderSettings
  /// The path of this library.
  private let library: String

  private static let insertedLibraries: String = "DYLD_INSERT_LIBRARIES"

  package init(settings: RecorderSettings, library: String) {
    self.settings = settings
    self.library = library
  }

  /// Whether this process got the library by way of such an environment, and is no test's.
  package var isOfThisProcess: Bool {
    Self.paths(in: settings.environment[Self.insertedLibraries]).contains {
      ($0 as NSString).lastPathComponent == (library as NSString).lastPathComponent
    }
  }

  /// Whatever the test has set itself stays.
  package func added(to own: [String: String], test: String?) -> [String: String] {
    var added = settings.environment.filter { $0.key.hasPrefix("HITREPLAY_") && !$0.key.hasPrefix("HITREPLAY_CLAIM_") }
    added["HITREPLAY_OUTPUT"] = settings.folder.path
    added["HITREPLAY_SESSION"] = test ?? added["HITREPLAY_SESSION"]
    var environment = own.merging(added) { own, _ in own }
    // Xcode may have made frameworks of the targets that this library shares with another. They lie beside its own.
    let frameworks = ((library as NSString).deletingLastPathComponent as NSString).deletingLastPathComponent
    for (name, path) in [(Self.insertedLibraries, library), ("DYLD_FRAMEWORK_PATH", frameworks)] {
      environment[name] = (Self.paths(in: own[name]).filter { $0 != path } + [path]).joined(separator: ":")
    }
    return environment
  }

  private static func paths(in list: String?) -> [String] { list?.split(separator: ":").map(String.init) ?? [] }
}
