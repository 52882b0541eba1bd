// swift-tools-version: 6.0
import PackageDescription

// Tests of the code that needs UIKit: on a simulator against the real one, and on Linux against a stand-in. This is
// a package of its own because a module named UIKit makes `canImport(UIKit)` true for every target beside it. The
// sources under test are linked in, since the tests use their `package` declarations.

#if os(Linux)
  let standIn: [Target] = [
    .target(name: "UIKit", path: "StandIn/UIKit"),
    .target(name: "_Testing_UIKit", path: "StandIn/_Testing_UIKit"),
  ]
#else
  let standIn: [Target] = []
#endif

let uiKit: [Target.Dependency] = standIn.map { .target(name: $0.name) }

let package = Package(
  name: "UIKitChecks",
  platforms: [.iOS(.v15), .macOS(.v13)],
  products: [.library(name: "UIKitChecks", targets: ["HitRecorder"])],
  targets: standIn + [
    .target(name: "HitCore", path: "Linked/HitCore"),
    .target(name: "HitDisk", dependencies: ["HitCore"], path: "Linked/HitDisk"),
    .target(name: "HitMatch", dependencies: ["HitCore"], path: "Linked/HitMatch"),
    .target(name: "HitChecks", dependencies: ["HitCore", "HitMatch"], path: "Linked/HitChecks"),
    .target(name: "HitHistory", dependencies: ["HitChecks", "HitCore", "HitMatch"], path: "Linked/HitHistory"),
    .target(name: "HitInspect", dependencies: ["HitChecks", "HitCore"], path: "Linked/HitInspect"),
    .systemLibrary(name: "CHitSQLite", path: "Linked/CSQLite"),
    .target(name: "HitStore", dependencies: ["HitCore", "HitDisk", "CHitSQLite"], path: "Linked/HitStore"),
    .target(name: "HitImport", dependencies: ["HitCore", "HitDisk"], path: "Linked/HitImport"),
    .target(
      name: "HitReport", dependencies: ["HitChecks", "HitCore", "HitHistory", "HitInspect"], path: "Linked/HitReport",
      exclude: ["Assets"]),
    .target(
      name: "HitProject", dependencies: ["HitChecks", "HitCore", "HitDisk", "HitHistory", "HitImport", "HitStore"],
      path: "Linked/HitProject"),
    .target(name: "HitRecorder", dependencies: ["HitCore"] + uiKit, path: "Linked/HitRecorder"),
    .target(
      name: "HitTesting",
      dependencies: ["HitChecks", "HitCore", "HitDisk", "HitProject", "HitRecorder", "HitReport"] + uiKit,
      path: "Linked/HitTesting"),
    .target(name: "HitSimulator", dependencies: ["HitCore", "HitRecorder"] + uiKit, path: "Linked/HitSimulator"),
    .target(
      name: "HitHooks", dependencies: ["HitCore", "HitRecorder", "HitSimulator"] + uiKit, path: "Linked/HitHooks"),
    .target(name: "HitAutoStart", dependencies: ["HitHooks"], path: "Linked/HitAutoStart"),
    // A team's snapshot tests, which know nothing of the recorder. .ci/check-uikit records them, and breaks them.
    .testTarget(name: "SnapshotTests", dependencies: ["HitAutoStart"] + uiKit, path: "SnapshotTests"),
    .target(name: "TestSupport", dependencies: ["HitCore", "HitImport"], path: "Linked/TestSupport"),
    .testTarget(name: "UIKitTests", dependencies: ["HitRecorder", "HitTesting", "TestSupport"] + uiKit, path: "Tests"),
    // Apart from the others, since it switches accessibility on for its whole process. It is empty on Linux.
    .testTarget(
      name: "SwiftUITests", dependencies: ["HitRecorder", "HitSimulator", "HitTesting", "TestSupport"] + uiKit,
      path: "SwiftUITests"),
  ]
)
