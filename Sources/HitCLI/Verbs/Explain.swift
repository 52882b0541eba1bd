import Foundation
import HitChecks
import HitCore
import HitInspect
import HitReport

extension Verb {
  static let explain = Verb(
    name: "explain",
    operands: "SOURCE (--at X,Y | --view NAME) [--scene NAME]",
    summary: "Show which view gets a point, and why the others do not",
    examples: [
      ("explain captures --view checkout.pay", "Why does my button get no taps?"),
      ("explain session.db --scene cart --at 195,765", "Who gets a tap at this point?"),
      ("explain - --at 20,44 < dump.txt", "Ask about a view dump from the debugger"),
    ],
    options: [.at, .view, .scene, .snapshot, .scroll, .expand, .textOrJSON, .redactReport] + Option.basics
  ) { invocation in
    let arguments = invocation.arguments
    guard arguments.has(.at) != arguments.has(.view) else {
      throw arguments.misuse("give a point with --at, or name a view with --view")
    }
    let given = try arguments[.at].map { try Arguments.point($0, for: .at) }
    let (recorded, model) = try invocation.chosenScene()
    let point = try given ?? model.bringIntoView(ViewName(arguments[.view] ?? "").view(in: model.scene))
    let explanation = Explanation(recorded.header, on: model, at: point, observes: recorded.session.observes)
    if invocation.wantsJSON {
      try invocation.emit(explanation.json())
    } else {
      let text = explanation.text(usesColor: invocation.usesColor, showsAll: arguments.has(.expand))
      try invocation.emit(Data(text.utf8))
    }
    return .success
  }
}
