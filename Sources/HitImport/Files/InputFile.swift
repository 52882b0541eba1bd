import Foundation
import HitCore

/// A file, a pipe or standard input whose format is known. It can be read once.
package final class InputFile {
  /// As the user would write it.
  package let path: String
  /// The file's name without its ending; below a folder that was given, its path from there.
  package let name: String
  package let format: InputFormat
  package let isInFolder: Bool
  /// Nil for a pipe.
  package let size: Int?

  private let location: String
  private var handle: FileHandle?
  private var head: Data

  private static let headBytes: Int = 64 << 10
  private static let pieceBytes: Int = 512 << 10
  /// What the files that this tool reads are usually called.
  private static let ownEndings: Set<String> = ["db", "sqlite", "jsonl", "storyboard", "xib"]

  /// Every input at or below `path`, in a fixed order. Reports call the files by `shownAs`, if it is given.
  package static func all(at path: String, shownAs: String? = nil) throws -> [InputFile] {
    var isFolder: ObjCBool = false
    guard path == "-" || FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
      throw Problem("there is no such file or folder", file: path)
    }
    let shown = shownAs ?? path
    guard isFolder.boolValue else {
      let name = path == "-" ? "stdin" : (path as NSString).lastPathComponent
      return try [InputFile(path, shownAs: path == "-" ? "stdin" : shown, name: name, isInFolder: false)].compactMap {
        $0
      }
    }
    return try files(in: path, below: "").compactMap { relative in
      let visible = shown == "." ? relative : (shown as NSString).appendingPathComponent(relative)
      return try InputFile(path + "/" + relative, shownAs: visible, name: relative, isInFolder: true)
    }
  }

  /// Hidden files and folders are passed over, and links to folders are not followed.
  private static func files(in root: String, below prefix: String) throws -> [String] {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: root + "/" + prefix) else {
      throw Problem("cannot list this folder; check its permissions", file: root + "/" + prefix)
    }
    return try names.filter { !$0.hasPrefix(".") }.sorted().flatMap { name -> [String] in
      let path = root + "/" + prefix + name
      if FileStatus(of: path, followingLinks: false)?.isFolder == true {
        return try files(in: root, below: prefix + name + "/")
      }
      return FileStatus(of: path)?.size == nil ? [] : [prefix + name]
    }
  }

  /// Nil for a file in a folder that is none of ours.
  private init?(_ location: String, shownAs path: String, name: String, isInFolder: Bool) throws {
    (self.location, self.path, self.isInFolder) = (location, path, isInFolder)
    self.name = (name as NSString).deletingPathExtension
    size = location == "-" ? nil : FileStatus(of: location)?.size
    let handle = try Self.open(location, shownAs: path)
    var head = Data()
    while head.count < Self.headBytes, let more = try Self.read(handle, Self.headBytes - head.count, path) {
      head += more
    }

    let format = InputFormat(head: head, isNamedByUser: !isInFolder)
    if isInFolder {
      let isOwnDatabase = head.dropFirst(68).starts(with: "HitR".utf8)
      let hasOwnEnding = Self.ownEndings.contains((name as NSString).pathExtension)
      // Passing over a damaged capture would quietly check less.
      let isDamaged = hasOwnEnding && (format == .lfsPointer || (format == nil && Self.resemblesCapture(head)))
      let isForeign = format == nil || format == .lfsPointer || (format == .database && !isOwnDatabase)
      if isForeign, !isDamaged { return nil }
    }
    guard let format, format != .lfsPointer else { throw Self.refusal(of: head, format).at(file: path) }
    self.format = format
    // A folder may hold more files than may be open at once, so only a pipe stays open.
    (self.handle, self.head) = size == nil ? (handle, head) : (nil, Data())
  }

  private static func resemblesCapture(_ head: Data) -> Bool {
    [#""windows""#, #""type""#, #""scene""#].allSatisfy { head.range(of: Data($0.utf8)) != nil }
  }

  private static func refusal(of head: Data, _ format: InputFormat?) -> Problem {
    if format == .lfsPointer { return Problem("this is a Git LFS pointer, not the file itself; run `git lfs pull`") }
    if head.withoutByteOrderMark.allSatisfy(\.isSpace) { return Problem("the file is empty") }
    if resemblesCapture(head) {
      return Problem("a capture is JSON from its first line on; remove what comes before the first record", line: 1)
    }
    return Problem(
      "this is not a hitreplay database, a capture, a tap log, a view dump, a storyboard or an accessibility tree",
      line: 1)
  }

  /// The next piece; nil at the end.
  func read() throws -> Data? {
    defer { head = Data() }
    if !head.isEmpty { return head }
    let handle = try handle ?? Self.open(location, shownAs: path)
    let piece = try Self.read(handle, Self.pieceBytes, path)
    self.handle = piece == nil ? .nullDevice : handle
    return piece
  }

  /// All of it, or a refusal as soon as it is past `limit` bytes.
  package func contents(limit: Int = Limits.recordBytes) throws -> Data {
    var data = Data()
    while size ?? 0 <= limit, data.count <= limit, let piece = try read() { data += piece }
    guard max(size ?? 0, data.count) <= limit else {
      throw Problem("the file is larger than \(limit >> 20) MB, the limit for its format; split it", file: path)
    }
    return data
  }

  /// Where SQLite can open it; nil for a pipe.
  package var seekablePath: String? { size == nil ? nil : location }

  private static func open(_ location: String, shownAs path: String) throws -> FileHandle {
    guard let handle = location == "-" ? .standardInput : FileHandle(forReadingAtPath: location) else {
      throw Problem("cannot open the file; check its permissions", file: path)
    }
    return handle
  }

  private static func read(_ handle: FileHandle, _ count: Int, _ path: String) throws -> Data? {
    do {
      return try handle.read(upToCount: count).flatMap { $0.isEmpty ? nil : $0 }
    } catch {
      throw Problem("cannot read the file: \(error.localizedDescription)", file: path)
    }
  }
}
