import Foundation
import HitChecks
import HitCore
import HitImport
import HitInspect
import HitMatch
import HitStore

/// What can be fuzzed. A target may refuse its input, but not trap or hang. Each has a folder of its name in
/// Fuzz/seeds, which is how Fuzz/run finds it.
enum FuzzTarget: String {
  case viewDump = "view-dump"
  case xcuiTest = "xcuitest"
  case earlGrey = "earlgrey"
  case detox
  case maestro
  case namedFile = "named-file"
  case tapLog = "tap-log"
  case path
  case probes
  case detection
  case packedScene = "packed-scene"

  func run(on data: Data) throws {
    switch self {
    case .viewDump: tap(try ViewDumpReader.read(data))
    case .xcuiTest: tap(try XCUITestReader.read(data))
    case .earlGrey: tap(try EarlGreyReader.read(data))
    case .detox: tap(try DetoxReader.read(data))
    case .maestro: tap(try MaestroReader.read(data))
    case .namedFile: _ = try NamedFile(data)
    case .tapLog: try readTapLog(data)
    case .path: try tapPath(data)
    case .probes: try readProbes(data)
    case .detection: detectFormat(data)
    case .packedScene: try examine(Scene(packed: Array(data)))
    }
  }

  /// Whatever a reader accepts must be fit for the hit test.
  private func tap(_ reading: Reading) {
    for part in reading.parts {
      _ = Walk(part.scene).hit(at: part.scene.screen.middle)
    }
  }

  private func readTapLog(_ data: Data) throws {
    try TapLogReader.read(
      data, warn: { _ in }, each: { row in precondition(row.touch.point.isFinite, "a tap is at no point") })
  }

  private func tapPath(_ data: Data) throws {
    let path = try Path(data: String(decoding: data, as: UTF8.self), isEvenOdd: data.count.isMultiple(of: 2))
    let points = path.boundingBox.corners + [path.boundingBox.middle, Vector(10, 10)]
    for point in points {
      _ = path.contains(point)
    }
  }

  /// Whatever words are read must be written again to the same effect.
  private func readProbes(_ data: Data) throws {
    func view(_ name: String, _ children: [ViewTree] = []) -> ViewTree {
      ViewTree(
        View(kind: ViewClass(name), placement: Placement(frameOrigin: .zero, size: Vector(50, 50))), children: children)
    }
    let scene = try Scene(windows: [view("UIWindow", [view("A"), view("UIButton", [view("A")]), view("B"), view("A")])])
    var probes = ShortProbes()
    probes.words[2] = String(decoding: data, as: UTF8.self)
    let touches = try probes.touches(on: scene)
    var rest = touches
    let again = try? ShortProbes(takingFrom: &rest, on: scene).touches(on: scene)
    precondition(again == touches, "probes do not come back as they were")
  }

  private func detectFormat(_ data: Data) {
    guard InputFormat(head: data, isNamedByUser: false) != nil else { return }
    precondition(InputFormat(head: data, isNamedByUser: true) != nil, "found in a folder, but refused by name")
  }

  /// Hostile geometry must also get through the fast path, `explain` and matching.
  private func examine(_ scene: Scene) throws {
    let model = Implementation().model(of: scene)
    let point = Vector(100, 60)
    precondition(model.hit(at: point) == model.walk.hit(at: point), "the fast path disagrees with the walk")
    _ = Explanation(SceneHeader(name: "fuzz"), on: model, at: point)

    let window = View(kind: ViewClass("UIWindow"), placement: Placement(frameOrigin: .zero, size: .zero))
    let matching = Matching(old: scene, new: try Scene(windows: [ViewTree(window)]))
    _ = scene.views.indices.map { matching.fate(of: OldView($0)) }
  }
}
