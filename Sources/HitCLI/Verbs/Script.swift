import Foundation
import HitCore
import HitInspect
import HitReport

extension Verb {
  static let script = Verb(
    name: "script",
    operands: "SOURCE",
    summary: "Print a UI test that makes a session's real touches again",
    examples: [("script captures --session checkout > ReplayCheckoutTests.swift", "Tap once, replay on every build")],
    options: [.session] + Option.basics
  ) { invocation in
    let scenes = try invocation.source(invocation.arguments.operands, options: invocation.options()).scenes
    let name = try sessionName(invocation.arguments[.session], among: scenes)
    guard let script = try Script(replaying: scenes.filter { $0.session.name == name }) else {
      throw Problem(
        "the session \"\(name)\" has no real touches, and probes are never replayed; call TouchRecorder.start() at "
          + "launch, and tap through the app")
    }
    if script.hasOtherRecordings {
      Console.warn(
        Problem("\"\(name)\" was recorded on several devices or builds, and this is the first; name a file for another")
      )
    }
    try invocation.emit(Data(script.uiTestSource.utf8))
    return .success
  }

  private static func sessionName(_ wanted: String?, among scenes: [RecordedScene]) throws(Problem) -> String {
    let names = Set(scenes.map(\.session.name)).sorted()
    guard let first = names.first else { throw Problem("there are no scenes") }
    guard let wanted else {
      guard names.count == 1 else { throw Problem("pick a session with --session: \(Invocation.list(names))") }
      return first
    }
    if names.contains(wanted) { return wanted }
    let hint = Spelling.hint(for: wanted, in: names)
    throw Problem(
      "there is no session \"\(wanted)\"" + (hint.isEmpty ? "; there are: \(Invocation.list(names))" : hint))
  }
}
