import Foundation
import HitCore
import TestSupport
import Testing

/// A scratch repository in which tests are recorded, for the tests of the baseline and of history.
struct Repository {
  /// One launch of a test, which captures its scenes with the probes of every button.
  struct Launch {
    var session: Session
    var scenes: [(name: String, scene: Scene)]

    init(
      _ test: String, _ scenes: Scene..., as name: String = "cart", device: String = "phone", os: String = "18.5",
      variant: String? = nil
    ) {
      session = Session(name: test, device: device, os: os, variant: variant)
      self.scenes = scenes.map { (name, $0) }
    }

    func text() throws -> Data {
      var lines = try CaptureRecord.session(session).line()
      for (name, scene) in scenes {
        lines += try CaptureRecord.scene(SceneHeader(name: name), scene).line()
        for button in scene.views.indices where scene.views[button].role == .control {
          for var probe in scene.probes(of: button, hitting: nil) {
            probe.observed = Hit(Walk(scene).hit(at: probe.point))
            probe.computed = nil
            lines += try CaptureRecord.touch(probe, on: scene).line()
          }
        }
      }
      return lines
    }
  }

  let shell: Shell

  init(settings: String = "{}") throws {
    shell = try Shell()
    try shell.run("git init -q . && mkdir captures")
    try shell.files.write("hitreplay.json", Data(settings.utf8))
  }

  /// Takes the place of the earlier captures.
  func record(_ launches: [Launch]) throws {
    try shell.run("rm -f captures/*")
    for (number, launch) in launches.enumerated() { try shell.files.write("captures/\(number).jsonl", launch.text()) }
  }

  func record(_ launches: Launch...) throws { try record(launches) }

  func start(_ launches: Launch...) throws {
    try record(launches)
    try #require(try status("update") == 0)
  }

  func status(_ arguments: String) throws -> Int { Int(try shell.status("hitreplay " + arguments)) }

  /// Standard output and standard error.
  func output(_ arguments: String) throws -> String { try shell.run("hitreplay \(arguments) 2>&1").out }

  /// The names and the contents of the baseline's files.
  func baseline() throws -> String { try shell.run("grep '' /dev/null HitBaseline/*").out }
}

extension View {
  /// Makes Pay this large.
  mutating func resize(_ width: Double, _ height: Double) {
    placement = Placement(frameOrigin: Vector(20, 740), size: Vector(width, height))
  }
}
