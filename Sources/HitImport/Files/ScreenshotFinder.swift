import Foundation
import HitCore
import HitDisk

/// Finds the screenshots of one input. A capture may come from a stranger's pull request, and a report is published,
/// so it finds only pictures, and only in or below the input's own folder.
struct ScreenshotFinder {
  /// Of the input; nil for a pipe.
  let location: String?

  /// The one that a scene names.
  func screenshot(at path: String) throws(Problem) -> Screenshot {
    do throws(Problem) {
      return try Self.screenshot(in: file(at: path))
    } catch {
      throw Problem("the screenshot \"\(path.clipped(to: 200))\" was passed over: \(error.message)")
    }
  }

  /// The PNG that has the input's name, if there is one.
  func namesake() throws(Problem) -> Screenshot? {
    guard let location else { return nil }
    let file = (location as NSString).deletingPathExtension + ".png"
    guard FileStatus(of: file, followingLinks: false) != nil else { return nil }
    return try screenshot(at: (file as NSString).lastPathComponent)
  }

  private func file(at path: String) throws(Problem) -> String {
    guard let location else { throw Problem("a capture that comes through a pipe has no folder") }
    let folder = URL(fileURLWithPath: location).deletingLastPathComponent().path
    // By bytes, as the system reads a path: a combining mark would hide a slash.
    let isRelative = path.utf8.first != UInt8(ascii: "/") && !path.utf8.contains(0)
    guard isRelative, let root = Self.resolved(folder), let file = Self.resolved("\(folder)/\(path)"),
      file.utf8.starts(with: (root == "/" ? root : root + "/").utf8)
    else {
      // One message, so that a report does not tell which files there are elsewhere.
      throw Problem("it leads to no file in or below the input's folder")
    }
    return file
  }

  /// With every symbolic link followed; nil if there is no such file.
  private static func resolved(_ path: String) -> String? {
    guard let bytes = realpath(path, nil) else { return nil }
    defer { free(bytes) }
    return String(validatingCString: bytes)
  }

  private static func screenshot(in file: String) throws(Problem) -> Screenshot {
    let status = FileStatus(of: file, followingLinks: false)
    guard let size = status?.size else { throw Problem("it is not a regular file") }
    let head = try OpenFile(file, shownAs: file).readHead(of: Screenshot.Format.headBytes)
    guard let format = Screenshot.Format(head: head) else { throw Problem("it is neither a PNG nor a JPEG") }
    FilesRead.shared.note(file)
    return Screenshot(format: format, byteCount: size) {
      guard FileStatus(of: file, followingLinks: false) == status else { throw Problem("it has changed", file: file) }
      return try OpenFile(file, shownAs: file).readHead(of: size)
    }
  }
}
