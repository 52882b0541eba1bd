import Foundation
import HitChecks
import HitCore
import HitInspect
import TestSupport

@testable import HitReport

/// Scenes to draw, and the ways to draw them.
enum PictureSamples {
  static let hostileText: String = "</script></text>'\"><img src=x onerror=go()>\n::error::##[group]\u{1b}[31m"
  /// The parts of `hostileText` that a browser, a CI runner or a terminal would act on.
  static let activeParts: [String] = ["<img", "##[", "\n::", "\u{1b}"]

  static func cart(label: String = "Pay", _ more: [ViewTree] = []) throws -> Scene {
    try phone([view("UIButton", [20, 740, 350, 50], id: "pay", label: label)] + more)
  }

  static var scrim: ViewTree { view("PromoScrim", [0, 700, 390, 144]) }

  /// Small buttons, row after row.
  static func buttons(_ count: Int, side: Double, label: String? = nil) -> [ViewTree] {
    (0..<count).map { number in
      let (row, column) = number.quotientAndRemainder(dividingBy: 60)
      return view("UIButton", [Double(column) * side, Double(row) * side, side, side], label: label)
    }
  }

  static func recorded(_ scene: Scene, name: String = "cart", taps: [Vector] = []) -> RecordedScene {
    let touches = taps.map { Touch(at: $0, observed: Hit(Walk(scene).hit(at: $0))) }
    return RecordedScene(scene, header: SceneHeader(name: name), touches: touches)
  }

  /// With nil for `taps`, as a scene that was scrolled.
  static func map(_ scene: Scene, name: String = "cart", taps: [Vector]? = []) throws -> String {
    let model = Implementation().model(of: scene)
    let sample = try taps.map { try TapSample(recorded(scene, taps: $0), on: model) }
    return try HitMap(SceneHeader(name: name), screen: ScreenRegions(model, by: .receivers), taps: sample).svg()
  }

  static func page(_ checked: Checked) throws -> String {
    String(decoding: try checked.data(.html), as: UTF8.self)
  }
}

extension String {
  func occurrences(of part: String) -> Int { components(separatedBy: part).count - 1 }
}
