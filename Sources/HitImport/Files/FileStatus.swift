import Foundation

/// `stat`, which unlike `FileManager.attributesOfItem` can follow links, and looks up no user names.
package struct FileStatus: Equatable {
  package let isFolder: Bool
  /// Nil for anything but a regular file.
  package let size: Int?
  private let identity: [UInt64]

  package init?(of path: String, followingLinks: Bool = true) {
    var status = stat()
    guard (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 else { return nil }
    isFolder = status.st_mode & S_IFMT == S_IFDIR
    size = status.st_mode & S_IFMT == S_IFREG ? Int(status.st_size) : nil
    identity = [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)]
  }

  package func isSameFile(as other: FileStatus?) -> Bool { identity == other?.identity }
}
