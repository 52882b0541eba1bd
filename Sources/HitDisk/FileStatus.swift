import Foundation

/// `stat`, which unlike `FileManager.attributesOfItem` can follow links, and looks up no user names.
package struct FileStatus: Equatable, Sendable {
  package let isFolder: Bool
  /// Nil for anything but a regular file.
  package let size: Int?
  private let device: UInt64
  private let inode: UInt64

  /// Nil where there is no such file, or it is out of reach.
  package init?(of path: String, followingLinks: Bool = true) {
    var status = stat()
    let result = followingLinks ? stat(path, &status) : lstat(path, &status)
    guard result == 0 else { return nil }
    self.init(status)
  }

  /// Nil where it is not open.
  package init?(ofDescriptor descriptor: Int32) {
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { return nil }
    self.init(status)
  }

  private init(_ status: stat) {
    let kind = status.st_mode & S_IFMT
    isFolder = kind == S_IFDIR
    size = kind == S_IFREG ? Int(status.st_size) : nil
    device = UInt64(truncatingIfNeeded: status.st_dev)
    inode = UInt64(status.st_ino)
  }

  package var isRegularFile: Bool { size != nil }

  /// Whether the two are one file, by whatever paths they were reached.
  package func isSameFile(as other: FileStatus?) -> Bool { device == other?.device && inode == other?.inode }
}
