import Foundation
import HitCore
import TestSupport

/// A team's captures: 1,000 tests, each with a screen of its own and the probes of what is in sight. In the new build, the
/// buttons of every tenth screen have moved.
struct GateWorkload {
  /// How a folder holds its probes.
  enum Form {
    /// A line each, as in capture format 1.
    case long
    case short
  }

  /// A version of the app.
  enum Build {
    case old, new
  }

  private let folder: Scratch

  private static let testCount: Int = 1000

  init(in folder: Scratch) throws {
    self.folder = folder
    for test in 0..<Self.testCount {
      var tree = feed(rows: Workload.rows, seed: test)
      // No two screens have the same probes, so that none is known from another.
      tree.children[0].view.placement.move(by: Vector(0, Double(test) / 1000))
      let old = try Self.captures(of: tree, test: test)
      Self.moveButtons(in: &tree)
      let new = test.isMultiple(of: 10) ? try Self.captures(of: tree, test: test) : old
      for (build, captures) in [Build.old: old, .new: new] {
        for (form, lines) in captures { try folder.write("\(build)-\(form)/\(test).jsonl", lines) }
      }
    }
  }

  func captures(_ build: Build, _ form: Form) -> String { folder.path("\(build)-\(form)") }
  var database: String { folder.path("baseline.db") }
  var textBaseline: String { folder.path("baseline") }

  /// A folder whose settings make the old build the text baseline.
  func project() throws -> String {
    try folder.write("hitreplay.json", #"{"baseline": "baseline", "captures": "old-short"}"#)
    return folder.url.path
  }

  /// The floor: CPython's `json` reading one build's captures in the long form, on one thread.
  func floorSeconds() throws -> Double {
    let script = """
      import json, pathlib, sys
      for path in pathlib.Path(sys.argv[1]).iterdir():
          for line in path.read_text().splitlines():
              json.loads(line)
      """
    return try Usage(running: ["python3", "-c", script, captures(.new, .long)]).seconds
  }

  /// One session that shows one screen this many times, with a tap on each.
  func series(of count: Int) throws -> String {
    var lines = Data()
    for snapshot in 0..<count {
      let scene = try Scene(windows: [feed(rows: 3, seed: snapshot)])
      lines += try CaptureRecord.scene(SceneHeader(name: "feed"), scene).line()
      lines += try CaptureRecord.touch(Touch(at: Vector(300, 120)), on: scene).line()
    }
    try folder.write("series-\(count).jsonl", lines)
    return folder.path("series-\(count).jsonl")
  }

  private static func moveButtons(in tree: inout ViewTree) {
    if tree.view.kind.name == "UIStackView" { tree.view.placement.move(by: Vector(-6, 0)) }
    for index in tree.children.indices { moveButtons(in: &tree.children[index]) }
  }

  private static func captures(of tree: ViewTree, test: Int) throws -> [Form: Data] {
    let scene = try Scene(windows: [tree])
    let session = Session(name: "test\(test)", device: "iPhone16,1")
    let header = SceneHeader(name: "screen \(test)")
    let probes = Self.probes(on: scene)
    let forms: [Form: [CaptureRecord]] = [
      .long: [.session(session), .scene(header, scene)] + probes.map { .touch($0, on: scene) },
      .short: [.session(session)]
        + CaptureRecord.shortForm(of: scene, header: header, touches: probes),
    ]
    return try forms.mapValues { records in try records.reduce(into: Data()) { $0 += try $1.line() } }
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
