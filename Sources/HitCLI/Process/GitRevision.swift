import Foundation
import HitCore
import HitImport

/// The files of a git revision, read without touching the working tree or its index.
struct GitRevision {
  let name: String

  /// Calls `body` with the inputs that `path` held at this revision.
  func withInputs<Value>(at path: String, _ body: ([InputFile]) throws -> Value) throws -> Value {
    let url = URL(fileURLWithPath: path).standardizedFileURL
    let isFolder = FileStatus(of: path)?.isFolder == true
    let folder = isFolder ? url.path : url.deletingLastPathComponent().path
    guard
      let place = try git(["rev-parse", "--show-toplevel", "--show-prefix"], in: folder)?.components(separatedBy: "\n"),
      place.count > 1
    else { throw Problem("--base needs a git repository, and this is not in one", file: path) }
    guard let tree = try git(["rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{tree}"], in: folder)
    else {
      throw Problem("git knows no revision \"\(name)\"; in CI, fetch it first, as a shallow clone lacks it")
    }

    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-\(UUID().uuidString)").path
    return try Interruption.removingAfterwards(scratch) {
      try FileManager.default.createDirectory(atPath: scratch + "/files", withIntermediateDirectories: true)
      let steps = [
        ["read-tree", tree.trimmingCharacters(in: .newlines) + ":" + place[1]],
        ["checkout-index", "--prefix=\(scratch)/files/"] + (isFolder ? ["--all"] : ["--", url.lastPathComponent]),
      ]
      for step in steps
      where try git(["-c", "core.sparseCheckout=false"] + step, in: place[0], index: scratch + "/index") == nil {
        throw Problem("this is not in \(name), so there is nothing to compare it with", file: path)
      }
      let copy = scratch + "/files" + (isFolder ? "" : "/" + url.lastPathComponent)
      return try body(InputFile.all(at: copy, shownAs: "\(name):\(path)"))
    }
  }

  /// Its output; nil if it failed.
  private func git(_ arguments: [String], in folder: String, index: String? = nil) throws -> String? {
    #if os(macOS) || os(Linux)
      let (process, pipe) = (Process(), Pipe())
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["git", "-C", folder] + arguments
      process.environment = ProcessInfo.processInfo.environment.merging(index.map { ["GIT_INDEX_FILE": $0] } ?? [:]) {
        $1
      }
      (process.standardInput, process.standardOutput, process.standardError) = (
        FileHandle.nullDevice, pipe, FileHandle.nullDevice
      )
      try process.run()
      let output = try pipe.fileHandleForReading.readToEnd() ?? Data()
      process.waitUntilExit()
      guard process.terminationStatus != 127 else { throw Problem("--base needs git, which is not installed") }
      return process.terminationStatus == 0 ? String(decoding: output, as: UTF8.self) : nil
    #else
      throw Problem("--base needs git, which cannot be run on this platform")
    #endif
  }
}
