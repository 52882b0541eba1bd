import Foundation
import HitCore
import HitProject
import HitReport

extension Verb {
  static let record = Verb(
    name: "record", operands: "-- COMMAND…", summary: "Run your tests with the recorder on",
    examples: [
      ("record -- xcodebuild test -scheme Shop -destination '…'", "Record every test"),
      ("record --add --variant de -- xcodebuild test -scheme Shop -testLanguage de", "Add a language"),
    ], options: [.add, .build, .variant]
  ) { invocation in
    let arguments = invocation.arguments
    guard !arguments.operands.isEmpty else { throw arguments.misuse("give the command that runs the tests, after --") }
    let folder = try CapturesFolder(at: invocation.settings()?.captures ?? Settings.defaultCaptures)
    if !arguments.has(.add) { try folder.removeCaptures() }
    let earlier = try folder.captures()

    let commit = arguments.has(.build) ? nil : Git.headCommit()
    let variables = [
      "HITREPLAY_OUTPUT": folder.path, "HITREPLAY_BUILD": arguments[.build] ?? commit?.name,
      "HITREPLAY_VARIANT": arguments[.variant],
    ]
    let command = ChildCommand(arguments.operands, environment: environment(adding: variables.compactMapValues { $0 }))
    let ending = try command.run()

    let files = try folder.captures().filter { earlier[$0.key] != $0.value }.keys.sorted()
    if let commit { try folder.stamp(files, ofBuild: commit.name, with: commit.time) }
    let summary = RecordingSummary(of: files, options: try invocation.options())
    Console.writeError(summary.text(folder: folder.shownPath))
    guard ending.isSuccess else { ending.repeatInThisProcess() }
    guard summary.sceneCount > 0 else {
      throw Problem(
        "the tests recorded nothing; link the product HitAutoRecord to each test target, and run them on a simulator. "
          + "`\(invocation.program) init` gives the steps.")
    }
    return .success
  }

  /// xcodebuild hands tests only the variables that have one prefix, and simctl hands an app only those that have another.
  private static func environment(adding variables: [String: String]) -> [String: String] {
    var environment = ProcessInfo.processInfo.environment.merging(variables) { $1 }
    for (name, value) in environment where name.hasPrefix("HITREPLAY_") {
      for prefix in ["TEST_RUNNER_", "SIMCTL_CHILD_"] { environment[prefix + name] = value }
    }
    return environment
  }
}
