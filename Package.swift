// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "hitreplay",
  platforms: [.iOS(.v15), .macOS(.v13)],
  products: [
    .library(name: "HitCore", targets: ["HitCore"])
  ],
  targets: [
    .systemLibrary(name: "CHitSQLite", path: "Sources/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "HitCore"),
    .target(name: "HitStore", dependencies: ["HitCore", "CHitSQLite"]),
    .target(name: "HitImport", dependencies: ["HitCore"]),

    .target(name: "TestSupport", dependencies: ["HitCore"], path: "Tests/TestSupport"),
    .testTarget(name: "HitCoreTests", dependencies: ["HitCore", "TestSupport"]),
  ]
)
