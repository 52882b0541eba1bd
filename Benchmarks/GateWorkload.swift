import Foundation
import HitCore
import TestSupport

/// A team's captures, as the recorder writes them. Each test has a screen of its own, with the probes of what is in sight.
struct GateWorkload {
  /// A version of the app.
  enum Build {
    case old
    /// The buttons of one screen in a hundred have moved.
    case few
    /// Those of every screen have, and on every other a scrim covers some.
    case all
  }

  let folder: Scratch
  let screenCount: Int

  /// Its settings name the baseline "baseline", and the captures of `few`.
  init(screens: Int, builds: [Build] = [.old, .few, .all]) throws {
    folder = try Scratch()
    screenCount = screens
    for build in builds {
      for test in 0..<screens {
        let hasMoved = build == .all || (build == .few && test.isMultiple(of: 100))
        let text = try Self.capture(
          of: test, moves: hasMoved ? 1 : 0, isCovered: build == .all && test.isMultiple(of: 2))
        try folder.write("\(build)/\(test).jsonl", text)
      }
    }
    try folder.write("hitreplay.json", #"{"baseline": "baseline", "captures": "few"}"#)
  }

  /// The floor: CPython's `json` loading the baseline and the captures, on one thread.
  func floorSeconds() throws -> Double {
    let script = """
      import json, pathlib, sys
      for path in pathlib.Path(sys.argv[1], "baseline").iterdir():
          json.loads(path.read_text())
      for path in pathlib.Path(sys.argv[1], "few").iterdir():
          for line in path.read_text().splitlines():
              json.loads(line)
      """
    return try Usage(running: ["python3", "-c", script, folder.url.path]).seconds
  }

  /// Runs a command in its folder.
  @discardableResult
  func run(_ binary: String, _ arguments: String) throws -> Usage {
    try Usage(running: ["sh", "-c", #"cd "$0" && exec "$1" \#(arguments) >/dev/null 2>&1"#, folder.url.path, binary])
  }

  /// `moves` is how many times its buttons have been moved.
  static func capture(of test: Int, moves: Int, isCovered: Bool = false) throws -> Data {
    var random = SeededRandom(seed: test)
    var tree = feed(rows: random.integer(2...12), seed: test)
    moveButtons(in: &tree, by: Vector(-Double(random.integer(0...80) + moves), 0))
    if isCovered { tree.children.append(view("PromoScrim", [0, 780, 200, 64])) }
    let scene = try Scene(windows: [tree])
    let records =
      [CaptureRecord.session(Session(name: "test\(test)", device: "iPhone16,1", os: "26.0"))]
      + CaptureRecord.shortForm(of: scene, header: SceneHeader(name: "screen\(test)"), touches: probes(on: scene))
    return try records.reduce(into: Data()) { $0 += try $1.line() }
  }

  private static func moveButtons(in tree: inout ViewTree, by distance: Vector) {
    if tree.view.kind.name == "UIStackView" { tree.view.placement.move(by: distance) }
    for index in tree.children.indices { moveButtons(in: &tree.children[index], by: distance) }
  }

  private static func probes(on scene: Scene) -> [Touch] {
    let walk = Walk(scene)
    var probes: [Touch] = []
    for control in scene.views.indices where scene.views[control].role.isTarget {
      for (slot, point) in ProbeSlot.points(of: control, in: scene).enumerated() where (0..<844).contains(point.y) {
        probes.append(
          Touch(at: point, observed: Hit(walk.hit(at: point)), probe: Touch.Probe(control: control, slot: slot)))
      }
    }
    return probes
  }
}
