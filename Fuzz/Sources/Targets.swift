import Foundation
import HitCore
import HitImport

/// What can be fuzzed. A target may refuse its input, but not trap or hang. Each has a folder of its name in
/// Fuzz/seeds, which is how Fuzz/run finds it.
enum FuzzTarget: String {
  case viewDump = "view-dump"
  case xcuiTest = "xcuitest"
  case tapLog = "tap-log"
  case path
  case detection

  func run(on data: Data) throws {
    switch self {
    case .viewDump: tap(try ViewDumpReader.read(data))
    case .xcuiTest: tap(try XCUITestReader.read(data))
    case .tapLog:
      try TapLogReader.read(data, warn: { _ in }, each: { precondition($0.touch.point.isFinite) })
    case .path:
      let path = try Path(data: String(decoding: data, as: UTF8.self), isEvenOdd: data.count.isMultiple(of: 2))
      for point in path.boundingBox.corners + [path.boundingBox.middle, Vector(10, 10)] { _ = path.contains(point) }
    case .detection:
      if InputFormat(head: data, isNamedByUser: false) != nil {
        precondition(InputFormat(head: data, isNamedByUser: true) != nil, "found in a folder, but refused by name")
      }
    }
  }

  /// Whatever a reader accepts must be fit for the hit test.
  private func tap(_ reading: Reading) {
    for part in reading.parts { _ = Walk(part.scene).hit(at: part.scene.screen.middle) }
  }
}
