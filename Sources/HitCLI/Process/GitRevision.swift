import Foundation
import HitCore
import HitDisk
import HitImport
import HitProject

/// The files that a branch started from, read without touching the working tree or its index.
struct GitRevision {
  /// As `--base` gave it.
  let name: String

  /// The endings of the files that may have been inputs, though they are gone or broken now.
  private static let endingsOfInputs: Set<String> = ["txt", "xml", "json", "jsonl", "csv", "db"]

  /// Calls `body` with a copy of what `path` held, and the name by which reports call it. Of a folder it copies only what may be
  /// compared with `new`, so that no filter, such as Git LFS, runs on the rest.
  func withCopy<Value>(
    of path: String, beside new: Source, includes: (String) -> Bool = { _ in true },
    _ body: (_ copy: String, _ shownAs: String) throws -> Value
  ) throws -> Value {
    let url = URL(fileURLWithPath: path).standardizedFileURL
    let isFolder = FileStatus(of: path)?.isFolder == true
    let git = Git(folder: isFolder ? url.path : url.deletingLastPathComponent().path)
    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-\(UUID().uuidString)").path
    return try Leftovers.removingAfterwards(scratch) {
      let copies = scratch + "/files/"
      try FileManager.default.createDirectory(atPath: copies, withIntermediateDirectories: true)
      try passingOnFailure(at: path) {
        let root = try git.text("rev-parse", "--show-toplevel")
        let prefix = try git.text("rev-parse", "--show-prefix")
        let start = try start(in: git)
        let held = try git.paths("ls-tree", "-r", "-z", "--name-only", start)
        let files =
          isFolder
          ? try needed(among: held.filter(includes), since: start, in: git, at: path, beside: new)
          : [url.lastPathComponent]
        guard isFolder ? !held.isEmpty || prefix.isEmpty : held.contains(files[0]) else {
          throw Problem("this is not in \(name), so there is nothing to compare it with", file: path)
        }
        // By way of an index of its own, so that the files get the line endings and filters of a checkout.
        for (command, input) in [
          (["read-tree", "\(start):\(prefix)"], []),
          (["checkout-index", "--prefix=\(copies)", "-z", "--stdin"], files),
        ] {
          _ = try Git(folder: root).data(
            ["-c", "core.sparseCheckout=false"] + command, input: Data(input.map { $0 + "\0" }.joined().utf8),
            environment: ["GIT_INDEX_FILE": scratch + "/index"])
        }
      }
      return try body(isFolder ? String(copies.dropLast()) : copies + url.lastPathComponent, "\(name):\(path)")
    }
  }

  /// Whether a path from `folder` is one that a commit could hold: it is not ignored, and in no submodule.
  func ownFiles(in folder: String) throws -> (String) -> Bool {
    guard FileStatus(of: folder)?.isFolder == true else { return { _ in true } }
    let files = try passingOnFailure(at: folder) {
      Set(try Git(folder: folder).paths("ls-files", "-z", "--cached", "--others", "--exclude-standard"))
    }
    return files.contains
  }

  /// The merge base of the revision and HEAD, so that a branch is not blamed for what the other has gained since.
  private func start(in git: Git) throws -> String {
    guard let revision = try? git.text("rev-parse", "--verify", "--quiet", "--end-of-options", name) else {
      throw Problem("git knows no revision \"\(name)\"; in CI, fetch it first, as a shallow clone lacks it")
    }
    if let base = try? git.text("merge-base", revision, "HEAD") { return base }
    Console.warn(
      Problem("\(name) and HEAD have no merge base here, as in a shallow clone, so this compares with \(name) itself"))
    return revision
  }

  private func needed(among files: [String], since start: String, in git: Git, at path: String, beside new: Source)
    throws -> [String]
  {
    let inputs = Set(new.files.map(\.path))
    let changed = Set(try git.paths("diff", "--name-only", "--no-renames", "--relative", "-z", start, "--"))
    return files.filter { file in
      let ending = (file as NSString).pathExtension
      return inputs.contains(Folder.shownPath(of: file, in: path)) || EditorFiles.endings.contains(ending)
        || (changed.contains(file) && Self.endingsOfInputs.contains(ending))
    }
  }

  private func passingOnFailure<Value>(at path: String, _ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch let failure as Git.Failure {
      throw Problem(
        "--base needs a git repository that can be read, and git says: "
          + failure.message.split(whereSeparator: \.isWhitespace).joined(separator: " "), file: path)
    }
  }
}
