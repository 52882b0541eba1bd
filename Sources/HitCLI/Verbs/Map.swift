import Foundation
import HitChecks
import HitInspect
import HitReport

extension Verb {
  static let map = Verb(
    name: "map",
    operands: "SOURCE [--scene NAME] [--output FILE.svg]",
    summary: "Draw which view gets each point of a scene",
    examples: [
      ("map session.db --scene cart --output cart.svg", "See the hit areas, the dead areas and the recorded taps"),
      ("map - < dump.txt > dump.svg", "Draw a view dump from the debugger"),
    ],
    options: [.scene, .snapshot, .scroll, .redactReport] + Option.basics
  ) { invocation in
    let (recorded, model) = try invocation.chosenScene()
    // Taps were recorded at the captured offsets, and mean nothing at others.
    let taps = invocation.arguments.has(.scroll) ? nil : try TapSample(recorded, on: model)
    let map = try HitMap(recorded.header, screen: ScreenRegions(model, by: .receivers), taps: taps)
    try invocation.emit(Data(map.svg().utf8))
    return .success
  }
}
