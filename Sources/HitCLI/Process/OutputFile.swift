import Foundation
import HitCore
import HitImport

/// A file that appears whole or not at all.
enum OutputFile {
  /// Refuses to write over a database, or over any of `inputs`.
  static func write(
    to path: String, sparing inputs: [String] = [], _ body: (_ write: (Data) throws -> Void) throws -> Void
  ) throws {
    let existing = FileStatus(of: path)
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if let existing, existing.size == nil || path.hasPrefix("/dev/") { return try fill(path, shownAs: path, body) }
    let isDatabase = (try? FileHandle(forReadingAtPath: path)?.read(upToCount: 15)) == Data("SQLite format 3".utf8)
    guard !isDatabase, !inputs.contains(where: { existing?.isSameFile(as: FileStatus(of: $0)) == true }) else {
      throw Problem(
        "this is \(isDatabase ? "a database" : "one of the inputs"), and will not be written over", file: path)
    }

    let destination = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let folder = destination.deletingLastPathComponent()
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let draft = folder.appendingPathComponent(".hitreplay-\(UUID().uuidString)").path
    try Interruption.removingAfterwards(draft) {
      try fill(draft, shownAs: path, body)
      guard rename(draft, destination.path) == 0 else { throw failure(path) }
    }
  }

  private static func fill(_ path: String, shownAs shown: String, _ body: ((Data) throws -> Void) throws -> Void) throws
  {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, 0o666)
    guard descriptor >= 0 else { throw failure(shown) }
    let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    try body { data in
      do { try handle.write(contentsOf: data) } catch {
        throw Problem("cannot write the file; is the disk full?", file: shown)
      }
    }
    // A device has nothing to sync.
    guard fsync(descriptor) == 0 || path == shown else { throw failure(shown) }
  }

  private static func failure(_ path: String) -> Problem {
    Problem("cannot write the file: \(String(cString: strerror(errno)))", file: path)
  }
}
