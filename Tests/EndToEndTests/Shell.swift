import Foundation
import HitCore
import TestSupport

/// Runs the built `hitreplay` as a user would: from a shell, in a folder of its own.
struct Shell {
  struct Result {
    let status: Int32
    let out: String
    let err: String

    func json() throws -> JSON { JSON(value: try JSONSerialization.jsonObject(with: Data(out.utf8))) }
  }

  private final class Marker {}

  /// The folder of build products, which also holds this test bundle.
  static let products: URL = {
    let bundle = Bundle(for: Marker.self).bundleURL
    return bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
  }()

  let files: Scratch

  init() throws { files = try Scratch() }

  @discardableResult
  func run(_ script: String) throws -> Result {
    let logs = try Scratch()
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/bash")
    process.arguments = [
      "-c", "cd '\(files.url.path)' && { \(script)\n} </dev/null >'\(logs.path("out"))' 2>'\(logs.path("err"))'",
    ]
    var environment = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("GIT_") }
    environment["PATH"] = Self.products.path + ":" + environment["PATH", default: ""]
    process.environment = environment
    let done = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in done.signal() }
    try process.run()
    done.wait()
    return Result(status: process.terminationStatus, out: try logs.text("out"), err: try logs.text("err"))
  }

  func status(_ script: String) throws -> Int32 { try run(script).status }

  func capture(_ name: String, _ scenes: [(name: String, scene: Scene, touches: [Touch])]) throws {
    let records = scenes.flatMap { name, scene, touches in
      [CaptureRecord.scene(SceneHeader(name: name), scene)] + touches.map { .touch($0, on: scene) }
    }
    try files.write(name, records.reduce(into: Data()) { $0 += try $1.line() })
  }

  func capture(_ name: String, _ scene: Scene, _ touches: [Touch] = []) throws {
    try capture(name, [("cart", scene, touches)])
  }
}

@dynamicMemberLookup
struct JSON {
  let value: Any?

  subscript(dynamicMember name: String) -> JSON { JSON(value: (value as? [String: Any])?[name]) }

  var items: [JSON] { (value as? [Any] ?? []).map(JSON.init) }
  var text: String? { value as? String }
  var number: Int? { value as? Int }
}

func fixture(_ name: String) -> URL { checkout.appendingPathComponent("Tests/Fixtures/" + name) }
