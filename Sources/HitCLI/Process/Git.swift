import Foundation
import HitCore

/// Runs git in one folder.
struct Git {
  /// What git said as it failed.
  struct Failure: Error {
    let message: String
  }

  let folder: String

  /// The status with which `env` says that there is no such program.
  private static let commandNotFound: Int32 = 127

  /// Nil outside a repository, or before its first commit.
  static func headCommit() -> (name: String, time: Int)? {
    let words =
      (try? Git(folder: ".").text("log", "-1", "--no-show-signature", "--format=%H %ct"))?.split(separator: " ") ?? []
    guard words.count == 2, let time = Int(words[1]) else { return nil }
    return (String(words[0].prefix(12)), time)
  }

  /// The branch that pull requests are merged into, as far as the repository shows.
  var mainBranch: String {
    if let branch = try? text("symbolic-ref", "--short", "refs/remotes/origin/HEAD") { return branch }
    let names = ["main", "master", "develop", "trunk"]
    let known = (names.map { "origin/" + $0 } + names).first {
      (try? text("rev-parse", "--verify", "--quiet", $0)) != nil
    }
    return known ?? (try? text("symbolic-ref", "--short", "HEAD")) ?? "origin/main"
  }

  /// Its output, without the last line feed.
  func text(_ arguments: String...) throws -> String {
    let output = try data(arguments)
    return String(decoding: output.last == UInt8(ascii: "\n") ? output.dropLast() : output, as: UTF8.self)
  }

  /// The output of a command that ends each path with a NUL.
  func paths(_ arguments: String...) throws -> [String] {
    try data(arguments).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Throws a `Failure` if git does fail.
  func data(_ arguments: [String], input: Data = Data(), environment: [String: String] = [:]) throws -> Data {
    #if os(macOS) || os(Linux)
      let pipes = (input: Pipe(), output: Pipe(), errors: Pipe())
      let process = Process()
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["git", "-C", folder] + arguments
      process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
      process.standardInput = input.isEmpty ? FileHandle.nullDevice : pipes.input
      process.standardOutput = pipes.output
      process.standardError = pipes.errors
      let ended = DispatchGroup()
      ended.enter()
      process.terminationHandler = { _ in ended.leave() }
      try process.run()

      // Each pipe has its own thread, since git waits while any of them is full.
      nonisolated(unsafe) var errors: Data?
      DispatchQueue.global().async(group: ended) { errors = try? pipes.errors.fileHandleForReading.readToEnd() }
      DispatchQueue.global().async(group: ended) {
        if !input.isEmpty { try? pipes.input.fileHandleForWriting.write(contentsOf: input) }
        try? pipes.input.fileHandleForWriting.close()
      }
      let output = try pipes.output.fileHandleForReading.readToEnd() ?? Data()
      ended.wait()
      switch process.terminationStatus {
      case 0: return output
      case Self.commandNotFound: throw Problem("--base needs git, which is not installed")
      default:
        throw Failure(
          message: String(decoding: errors ?? Data(), as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines))
      }
    #else
      throw Problem("--base needs git, which cannot be run on this platform")
    #endif
  }
}
