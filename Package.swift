// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "hitreplay",
  platforms: [.iOS(.v15), .macOS(.v13)],
  products: [
    .executable(name: "hitreplay", targets: ["hitreplay"]),
    .library(name: "HitAutoRecord", type: .dynamic, targets: ["HitAutoStart"]),
    .library(name: "HitCLI", targets: ["HitCLI"]),
    .library(name: "HitCore", targets: ["HitCore"]),
    .library(name: "HitRecorder", targets: ["HitRecorder"]),
    .library(name: "HitSimulator", targets: ["HitSimulator"]),
    .library(name: "HitTesting", targets: ["HitTesting"]),
  ],
  targets: [
    .systemLibrary(name: "CHitSQLite", path: "Sources/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "HitCore"),
    .target(name: "HitDisk", dependencies: ["HitCore"]),
    .target(name: "HitMatch", dependencies: ["HitCore"]),
    .target(name: "HitChecks", dependencies: ["HitCore", "HitMatch"]),
    .target(name: "HitHistory", dependencies: ["HitChecks", "HitCore", "HitMatch"]),
    .target(name: "HitInspect", dependencies: ["HitChecks", "HitCore"]),
    .target(name: "HitStore", dependencies: ["HitCore", "HitDisk", "CHitSQLite"]),
    .target(name: "HitImport", dependencies: ["HitCore", "HitDisk"]),
    .target(
      name: "HitReport", dependencies: ["HitChecks", "HitCore", "HitHistory", "HitInspect"], exclude: ["Assets"]),
    .target(
      name: "HitProject", dependencies: ["HitChecks", "HitCore", "HitDisk", "HitHistory", "HitImport", "HitStore"]),
    .target(
      name: "HitCLI",
      dependencies: [
        "HitChecks", "HitCore", "HitDisk", "HitHistory", "HitImport", "HitInspect", "HitProject", "HitReport",
        "HitStore",
      ]),
    .executableTarget(name: "hitreplay", dependencies: ["HitCLI"]),
    .target(name: "HitRecorder", dependencies: ["HitCore"]),
    .target(name: "HitSimulator", dependencies: ["HitCore", "HitRecorder"]),
    .target(name: "HitHooks", dependencies: ["HitCore", "HitRecorder", "HitSimulator"]),
    .target(name: "HitAutoStart", dependencies: ["HitHooks"]),
    .target(
      name: "HitTesting", dependencies: ["HitChecks", "HitCore", "HitDisk", "HitProject", "HitRecorder", "HitReport"]),

    .target(name: "TestSupport", dependencies: ["HitCore", "HitImport"], path: "Tests/TestSupport"),
    .testTarget(name: "HitCoreTests", dependencies: ["HitCore", "TestSupport"]),
    .testTarget(name: "HitMatchTests", dependencies: ["HitMatch", "TestSupport"]),
    .testTarget(name: "HitChecksTests", dependencies: ["HitChecks", "HitInspect", "TestSupport"]),
    .testTarget(name: "HitImportTests", dependencies: ["HitImport", "TestSupport"]),
    .testTarget(name: "HitReportTests", dependencies: ["HitReport", "TestSupport"]),
    .testTarget(name: "HitStoreTests", dependencies: ["HitImport", "HitProject", "HitStore", "TestSupport"]),
    .testTarget(name: "EndToEndTests", dependencies: ["hitreplay", "TestSupport"]),
    .testTarget(name: "HitRecorderTests", dependencies: ["HitRecorder", "TestSupport"]),
    .testTarget(name: "ElementTests", dependencies: ["HitRecorder", "HitSimulator", "HitTesting", "TestSupport"]),
    .testTarget(name: "HitHooksTests", dependencies: ["HitHooks", "TestSupport"]),
    .testTarget(name: "TappingTests", dependencies: ["HitProject", "HitSimulator", "TestSupport"]),
    .testTarget(name: "HitTestingTests", dependencies: ["HitImport", "HitTesting", "TestSupport"]),
  ]
)

// This target needs libFuzzer, so it links only when Fuzz/run builds it.
if Context.environment["HITREPLAY_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "HitFuzz", dependencies: ["HitChecks", "HitCore", "HitImport", "HitInspect", "HitMatch", "HitStore"],
      path: "Fuzz/Sources"
    ))
}

// A second executable would make a plain `swift run` ambiguous.
if Context.environment["HITREPLAY_BENCH"] != nil {
  package.targets.append(
    .executableTarget(
      name: "HitBench", dependencies: ["CHitSQLite", "HitCore", "HitRecorder", "HitSimulator", "TestSupport"],
      path: "Benchmarks"))
}
