import Foundation
import HitCore
import HitDisk
import HitImport

/// The files of a git revision, read without touching the working tree or its index.
struct GitRevision {
  /// Where a folder lies in a repository.
  private struct Location {
    let root: String
    /// From the root to the folder.
    let prefix: String
  }

  let name: String

  /// The status with which `env` says that there is no such program.
  private static let commandNotFound: Int32 = 127

  /// Calls `body` with a copy of what `path` held at this revision, and the name by which reports call it.
  func withCopy<Value>(of path: String, _ body: (_ copy: String, _ shownAs: String) throws -> Value) throws -> Value {
    let url = URL(fileURLWithPath: path).standardizedFileURL
    let isFolder = FileStatus(of: path)?.isFolder == true
    let folder = isFolder ? url.path : url.deletingLastPathComponent().path
    let file = isFolder ? nil : url.lastPathComponent
    guard let location = try location(of: folder) else {
      throw Problem("--base needs a git repository, and this is not in one", file: path)
    }
    let tree = try tree(in: folder)

    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-\(UUID().uuidString)").path
    return try Leftovers.removingAfterwards(scratch) {
      guard let copy = try checkOut(file, of: tree, at: location, into: scratch) else {
        throw Problem("this is not in \(name), so there is nothing to compare it with", file: path)
      }
      return try body(copy, "\(name):\(path)")
    }
  }

  /// Whether a path from `folder` is one that a commit could hold: it is not ignored, and in no submodule.
  func ownFiles(in folder: String) throws -> (String) -> Bool {
    guard FileStatus(of: folder)?.isFolder == true,
      let list = try git(["ls-files", "-z", "--cached", "--others", "--exclude-standard"], in: folder)
    else { return { _ in true } }
    return Set(list.components(separatedBy: "\0")).contains
  }

  /// Nil outside a repository.
  private func location(of folder: String) throws -> Location? {
    let answer = try git(["rev-parse", "--show-toplevel", "--show-prefix"], in: folder)
    guard let lines = answer?.components(separatedBy: "\n"), lines.count >= 2 else { return nil }
    return Location(root: lines[0], prefix: lines[1])
  }

  /// The hash of this revision's tree.
  private func tree(in folder: String) throws -> String {
    let arguments = ["rev-parse", "--verify", "--quiet", "--end-of-options", "\(name)^{tree}"]
    guard let answer = try git(arguments, in: folder) else {
      throw Problem("git knows no revision \"\(name)\"; in CI, fetch it first, as a shallow clone lacks it")
    }
    return answer.trimmingCharacters(in: .newlines)
  }

  /// Copies one `file` of a folder, or else all of it, by way of an index of its own.
  ///
  /// - Returns: The path of the copy; nil if the tree does not hold it.
  private func checkOut(_ file: String?, of tree: String, at location: Location, into scratch: String) throws -> String?
  {
    func succeeds(_ arguments: [String]) throws -> Bool {
      try git(["-c", "core.sparseCheckout=false"] + arguments, in: location.root, index: "\(scratch)/index") != nil
    }

    let copies = "\(scratch)/files"
    try FileManager.default.createDirectory(atPath: copies, withIntermediateDirectories: true)
    let selection: [String] = file.map { ["--", $0] } ?? ["--all"]
    guard try succeeds(["read-tree", "\(tree):\(location.prefix)"]),
      try succeeds(["checkout-index", "--prefix=\(copies)/"] + selection)
    else { return nil }
    return file.map { "\(copies)/\($0)" } ?? copies
  }

  /// Its output; nil if it failed.
  private func git(_ arguments: [String], in folder: String, index: String? = nil) throws -> String? {
    #if os(macOS) || os(Linux)
      var environment = ProcessInfo.processInfo.environment
      if let index { environment["GIT_INDEX_FILE"] = index }
      let pipe = Pipe()
      let process = Process()
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["git", "-C", folder] + arguments
      process.environment = environment
      process.standardInput = FileHandle.nullDevice
      process.standardOutput = pipe
      process.standardError = FileHandle.nullDevice

      try process.run()
      let output = try pipe.fileHandleForReading.readToEnd() ?? Data()
      process.waitUntilExit()
      switch process.terminationStatus {
      case 0: return String(decoding: output, as: UTF8.self)
      case Self.commandNotFound: throw Problem("--base needs git, which is not installed")
      default: return nil
      }
    #else
      throw Problem("--base needs git, which cannot be run on this platform")
    #endif
  }
}
