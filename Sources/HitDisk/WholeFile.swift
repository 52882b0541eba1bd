import Foundation
import HitCore

/// Writes a file so that it appears whole or not at all. Every file that hitreplay writes comes through here, but for a database that SQLite changes in place.
package enum WholeFile {
  /// Hands what a file is to hold to `write`, in as many pieces as it likes.
  package typealias Contents = (_ write: (Data) throws -> Void) throws -> Void

  /// How the names of drafts begin. They are hidden, so no reader takes one for an input.
  package static let draftPrefix: String = ".hitreplay-draft-"

  /// - Parameter syncs: Whether to wait for the disk. Whoever writes many files may leave that to the system.
  package static func write(to path: String, shownAs shownPath: String? = nil, syncs: Bool = true, _ contents: Contents)
    throws
  {
    try make(at: path, shownAs: shownPath ?? path) {
      try append(to: $0, shownAs: shownPath ?? path, syncs: syncs, contents)
    }
  }

  /// Has `body` make a draft in the same folder, where renaming it is atomic. A symbolic link is followed, and folders are made.
  package static func make(at path: String, shownAs shownPath: String, _ body: (_ draft: String) throws -> Void) throws
  {
    let isLink = FileStatus(of: path, followingLinks: false) != FileStatus(of: path)
    let file = isLink ? URL(fileURLWithPath: path).resolvingSymlinksInPath().path : path
    let folder = (file as NSString).deletingLastPathComponent
    // If this fails, so does opening the draft, which says why.
    if FileStatus(of: folder) == nil {
      try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    let draft = (folder as NSString).appendingPathComponent(draftPrefix + UUID().uuidString)
    Leftovers.note(draft)
    defer { Leftovers.forget(draft) }
    do {
      try body(draft)
      guard rename(draft, file) == 0 else { throw Problem.ofLastCall(writing: shownPath) }
    } catch {
      unlink(draft)
      throw error
    }
  }

  package static func write(_ data: Data, to path: String, syncs: Bool = true) throws {
    try write(to: path, syncs: syncs) { try $0(data) }
  }

  /// For a device or a pipe, which cannot be replaced.
  package static func append(to path: String, shownAs shownPath: String, syncs: Bool = false, _ contents: Contents)
    throws
  {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, 0o666)
    guard descriptor >= 0 else { throw Problem.ofLastCall(writing: shownPath) }
    defer { close(descriptor) }
    let handle = FileHandle(fileDescriptor: descriptor)
    try contents { data in
      do {
        try handle.write(contentsOf: data)
      } catch {
        throw Problem("cannot write the file; is the disk full?", file: shownPath)
      }
    }
    if syncs, fsync(descriptor) != 0 { throw Problem.ofLastCall(writing: shownPath) }
  }
}

extension Problem {
  /// Words the failure of the last system call.
  package static func ofLastCall(writing path: String) -> Problem {
    Problem("cannot write the file: \(String(cString: strerror(errno)))", file: path)
  }
}
