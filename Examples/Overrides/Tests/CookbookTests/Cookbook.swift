import Foundation

/// This package's folder, and its executable.
enum Cookbook {
  static let folder = URL(fileURLWithPath: #filePath + "/../../..").standardized

  private final class Marker {}

  private static var executable: URL {
    let tests = Bundle(for: Marker.self).bundleURL
    return (tests.pathExtension == "xctest" ? tests.deletingLastPathComponent() : tests).appendingPathComponent(
      "cookbook")
  }

  /// Runs `cookbook` in the package's folder.
  static func run(_ arguments: [String]) throws -> (status: Int32, output: String) {
    let (process, pipe) = (Process(), Pipe())
    (process.executableURL, process.arguments, process.currentDirectoryURL) = (executable, arguments, folder)
    (process.standardOutput, process.standardError) = (pipe, pipe)
    try process.run()
    let output = try pipe.fileHandleForReading.readToEnd() ?? Data()
    process.waitUntilExit()
    return (process.terminationStatus, String(decoding: output, as: UTF8.self))
  }

  static func text(of path: String) throws -> String {
    try String(contentsOf: folder.appendingPathComponent(path), encoding: .utf8)
  }
}
