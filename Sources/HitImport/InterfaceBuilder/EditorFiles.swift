import Foundation
import HitCore
import HitDisk

/// The storyboards and xibs at or below a path that give no scene, each with its reason. All are read in full to find
/// them, so this is for when something is amiss.
package struct EditorFiles {
  /// Those that cannot be read, by the names that their sessions would have.
  package private(set) var broken: [(name: String, problem: Problem)] = []
  /// Those that are sound, and hold no view of UIKit's.
  package private(set) var withoutViews: [Problem] = []

  package static let endings: Set<String> = ["storyboard", "xib"]

  /// The files are called as `InputFile` calls them.
  package init(at path: String, shownAs shownPath: String, includes: (String) -> Bool) {
    guard FileStatus(of: path)?.isFolder == true else {
      add(path, shownAs: shownPath, name: (path as NSString).lastPathComponent)
      return
    }
    for relative in (try? Folder(at: path).files) ?? [] where includes(relative) {
      add(path + "/" + relative, shownAs: Folder.shownPath(of: relative, in: shownPath), name: relative)
    }
  }

  /// What keeps a file from being opened says nothing about the file, and is left for the run to report.
  private mutating func add(_ location: String, shownAs file: String, name: String) {
    guard Self.endings.contains((location as NSString).pathExtension),
      let size = FileStatus(of: location)?.size, size <= Limits.recordBytes,
      let data = FileManager.default.contents(atPath: location),
      InputFormat(head: data, isNamedByUser: true) != .lfsPointer
    else { return }
    do {
      guard let reason = try InterfaceBuilderReader.reasonForNoViews(in: data) else { return }
      withoutViews.append(Problem(reason, file: file))
    } catch {
      broken.append(((name as NSString).deletingPathExtension, error.at(file: file)))
    }
  }
}
