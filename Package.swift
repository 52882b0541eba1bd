// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "hitreplay",
  platforms: [.iOS(.v15), .macOS(.v13)],
  products: [
    .library(name: "HitCore", targets: ["HitCore"])
  ],
  targets: [
    .target(name: "HitCore"),
    .target(name: "HitImport", dependencies: ["HitCore"]),

    .target(name: "TestSupport", dependencies: ["HitCore"], path: "Tests/TestSupport"),
    .testTarget(name: "HitCoreTests", dependencies: ["HitCore", "TestSupport"]),
  ]
)
