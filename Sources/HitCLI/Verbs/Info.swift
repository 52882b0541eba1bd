import Foundation
import HitCore
import HitInspect
import HitReport

extension Verb {
  static let info = Verb(
    name: "info",
    operands: "SOURCE…",
    summary: "List sessions and scenes, and how many observed hits the model reproduces",
    examples: [("info session.db", "What does it hold?")],
    options: [.scenes, .only, .setting, .textOrJSON] + Option.basics
  ) { invocation in
    if let name = invocation.arguments[.setting] {
      guard let settings = try invocation.settings() else { throw GateSides.noSettings }
      let path = URL(fileURLWithPath: name == "baseline" ? settings.baseline : settings.captures).standardizedFileURL
        .path
      try invocation.emit(Data((path + "\n").utf8))
      return .success
    }
    let options = try invocation.options()
    let source = try invocation.source(invocation.arguments.operands, options: options, taking: .all)
    guard !source.storedScenes.isEmpty else { throw Problem("there are no scenes") }
    let inventory = try Inventory(source.storedScenes, options: options)
    guard inventory.total.scenes > 0 else { throw Problem("no scene matches --scene and --only") }
    if invocation.wantsJSON {
      try invocation.emit(inventory.json())
    } else {
      try invocation.emit(Data(inventory.text(usesColor: invocation.usesColor).utf8))
    }
    return .success
  }
}
