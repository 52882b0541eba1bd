import Foundation
import HitCore
import HitDisk

/// The files below a folder. What is hidden is passed over, and so are the copies that merge tools and editors leave.
package struct Folder {
  /// Paths from the root, in a fixed order.
  package private(set) var files: [String] = []
  /// Links to folders, which are not followed as they may lead anywhere, or in a circle.
  private(set) var linksToFolders: [String] = []
  /// Links that lead nowhere.
  private(set) var brokenLinks: [String] = []

  private let enters: (String) -> Bool

  private static let endingsOfCopies: [String] = [".orig", ".rej", ".bak", "~"]
  /// As `git mergetool` names them: Cart_BACKUP_123.json.
  private static let marksOfCopies: [String] = ["_BACKUP_", "_BASE_", "_LOCAL_", "_REMOTE_"]

  /// `enters` is asked about each folder below the root, by its path from there.
  package init(at root: String, enters: @escaping (String) -> Bool = { _ in true }) throws(Problem) {
    self.enters = enters
    try list(root, below: "")
  }

  private static func isLeftOverCopy(_ name: String) -> Bool {
    if endingsOfCopies.contains(where: name.hasSuffix) { return true }
    guard name.utf8.contains(UInt8(ascii: "_")) else { return false }
    let stem = String((name as NSString).deletingPathExtension.reversed().drop(while: \.isNumber).reversed())
    return marksOfCopies.contains(where: stem.hasSuffix)
  }

  private mutating func list(_ root: String, below prefix: String) throws(Problem) {
    let folder = root + "/" + prefix
    let unreadable = Problem("cannot list this folder; check its permissions", file: folder)
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else { throw unreadable }
    for name in names.sorted() where !name.hasPrefix(".") {
      guard let entry = FileStatus(of: folder + name, followingLinks: false) else {
        // Unless it has only just been deleted, the folder may be listed and not entered.
        if errno == ENOENT { continue }
        throw unreadable
      }
      if entry.isFolder {
        if enters(prefix + name) { try list(root, below: prefix + name + "/") }
      } else if let target = FileStatus(of: folder + name) {
        if target.isRegularFile, !Self.isLeftOverCopy(name) { files.append(prefix + name) }
        if target.isFolder { linksToFolders.append(prefix + name) }
      } else {
        brokenLinks.append(prefix + name)
      }
    }
  }

  /// How reports call a file that was found in a folder.
  package static func shownPath(of relative: String, in folder: String) -> String {
    folder == "." ? relative : (folder as NSString).appendingPathComponent(relative)
  }
}
