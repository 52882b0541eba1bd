import Foundation
import HitCore
import HitDisk
import HitImport

/// Where the path of an output really leads. Only the system is asked, since `URL` takes out a ".." or a last slash by
/// spelling alone, and would write to another file than the one that was looked at.
struct Destination {
  /// With no symbolic link left in it, unless it is a stream's.
  let path: String
  /// Whether it is a device, a pipe or an open descriptor such as /dev/stdout, which can only be appended to.
  let isStream: Bool
  private let shownPath: String

  /// As many as Linux follows.
  private static let mostLinks: Int = 40
  private static let endingsOfSideFiles: [String] = ["-journal", "-wal", "-shm"]

  /// Makes the folders on the way.
  init(_ shownPath: String) throws {
    self.shownPath = shownPath
    var current = shownPath
    for _ in 0..<Self.mostLinks {
      let (folder, name) = Self.split(current)
      guard !["", ".", ".."].contains(name), FileStatus(of: current)?.isFolder != true else {
        throw Problem("this names a folder; name a file in it", file: shownPath)
      }
      let realFolder = try Self.resolve(folder: folder, shownAs: shownPath)
      current = realFolder + "/" + name
      let isDescriptor = realFolder == "/dev/fd" || realFolder.hasPrefix("/proc/")
      guard !isDescriptor, let target = try? FileManager.default.destinationOfSymbolicLink(atPath: current) else {
        path = current
        isStream = isDescriptor || FileStatus(of: current).map { $0.size == nil } == true
        return
      }
      current = target.hasPrefix("/") ? target : realFolder + "/" + target
    }
    throw Problem("cannot write the file: its symbolic links go round in a circle", file: shownPath)
  }

  var folder: String { Self.split(path).folder }

  func refuseDatabase() throws(Problem) {
    if Self.isDatabase(path) { throw Problem("this is a database, and will not be written over", file: shownPath) }
    for ending in Self.endingsOfSideFiles where path.hasSuffix(ending) {
      guard Self.isDatabase(String(path.dropLast(ending.count))) else { continue }
      throw Problem("this is a part of a database, and will not be written over", file: shownPath)
    }
  }

  /// What the process has read is an input, and so are `others`, which need not exist yet. "-" is standard input.
  func refuseInputs(and others: [String]) throws(Problem) {
    let refusal = Problem("this is one of the inputs, and will not be written over", file: shownPath)
    guard let file = FileStatus(of: path) else {
      if others.contains(where: wouldBecome) { throw refusal }
      return
    }
    guard file.size != nil else { return }
    let spared = others.map { $0 == "-" ? FileStatus(ofDescriptor: STDIN_FILENO) : FileStatus(of: $0) }
    if FilesRead.shared.contains(file) || spared.contains(where: file.isSameFile) { throw refusal }
  }

  private func wouldBecome(_ other: String) -> Bool {
    let (otherFolder, otherName) = Self.split(other)
    return Self.split(path).name == otherName
      && FileStatus(of: folder)?.isSameFile(as: FileStatus(of: otherFolder)) == true
  }

  private static func isDatabase(_ path: String) -> Bool {
    // Reading from a pipe would wait, or take what is another's.
    guard FileStatus(of: path)?.size != nil else { return false }
    let head = try? FileHandle(forReadingAtPath: path)?.read(upToCount: DatabaseMarks.headBytes)
    return head.map(DatabaseMarks.isDatabase) ?? false
  }

  /// The folder keeps its last slash.
  private static func split(_ path: String) -> (folder: String, name: String) {
    let scalars = path.unicodeScalars
    guard let slash = scalars.lastIndex(of: "/") else { return ("./", path) }
    return (String(scalars[...slash]), String(scalars[slash...].dropFirst()))
  }

  /// With no last slash, so the root is "".
  private static func resolve(folder: String, shownAs shownPath: String) throws(Problem) -> String {
    if FileStatus(of: folder) == nil {
      // If this fails, so does resolving it, which says why.
      try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    guard let bytes = realpath(folder, nil) else { throw .ofLastCall(writing: shownPath) }
    defer { free(bytes) }
    let resolved = String(cString: bytes)
    return resolved == "/" ? "" : resolved
  }
}
