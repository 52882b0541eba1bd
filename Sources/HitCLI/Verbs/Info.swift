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
    options: [.scenes, .textOrJSON] + Option.basics
  ) { invocation in
    let options = try invocation.options()
    let source = try invocation.source(invocation.arguments.operands, options: options)
    guard !source.scenes.isEmpty else { throw Problem("there are no scenes") }
    let inventory = try Inventory(source.scenes, options: options)
    guard inventory.total.scenes > 0 else { throw Problem("no scene matches --scene") }
    if invocation.wantsJSON {
      try invocation.emit(inventory.json())
    } else {
      try invocation.emit(Data(inventory.text(usesColor: invocation.usesColor).utf8))
    }
    return .success
  }
}
