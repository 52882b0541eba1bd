import Foundation
import HitDisk
import HitImport

/// What a repository has that hitreplay can check, or ride on.
package struct RepositorySurvey {
  /// A kind of file, in the order in which `init` speaks of them.
  package enum Sign: CaseIterable {
    case storyboards, viewDumps, snapshotTests, previews, uiTests, swiftUI, reactNative
    case xcodeProject, package, tuist, cocoaPods
  }

  /// For each sign, the files that show it, as paths from the folder that was surveyed.
  package private(set) var files: [Sign: [String]] = [:]

  /// Other people's code, and what a build leaves behind.
  private static let foreignFolders: Set<String> = [
    "Pods", "Carthage", "node_modules", "DerivedData", "build", "vendor",
  ]
  /// Imports and the first tests stand near the top of a file.
  private static let bytesRead: Int = 64 << 10

  package init(of root: String) {
    let folder = try? Folder(at: root) { relative in
      let path = "\(root)/\(relative)"
      let isSubmodule = FileStatus(of: path + "/.git") != nil
      return !Self.foreignFolders.contains((relative as NSString).lastPathComponent) && !isSubmodule
        && FileManager.default.isReadableFile(atPath: path)
    }
    for file in folder?.files ?? [] {
      for sign in Self.signs(in: "\(root)/\(file)", named: (file as NSString).lastPathComponent) {
        files[sign, default: []].append(file)
      }
    }
  }

  private static func signs(in path: String, named name: String) -> [Sign] {
    lazy var head = (try? FileHandle(forReadingAtPath: path)?.read(upToCount: bytesRead)) ?? Data()
    func holds(_ marks: String...) -> Bool { marks.contains { head.range(of: Data($0.utf8)) != nil } }
    let projects: [String: Sign] = ["project.pbxproj": .xcodeProject, "Package.swift": .package, "Podfile": .cocoaPods]
    if let sign = projects[name] { return [sign] }
    switch (name as NSString).pathExtension {
    case "storyboard", "xib": return holds("iOS.CocoaTouch") && !holds(#"launchScreen="YES""#) ? [.storyboards] : []
    case "txt":
      return (try? InputFile.all(at: path).first?.format) == .viewDump && path.contains("__Snapshots__")
        ? [.viewDumps] : []
    case "m": return holds("XCUIApplication") ? [.uiTests] : holds("FBSnapshotVerify") ? [.snapshotTests] : []
    case "swift":
      let signs: KeyValuePairs<Sign, Bool> = [
        .snapshotTests: holds("assertSnapshot", "FBSnapshotVerify", "haveValidSnapshot", "import Nimble_Snapshots"),
        .uiTests: holds("XCUIApplication("), .swiftUI: holds("import SwiftUI"),
        .previews: holds("#Preview", "PreviewProvider"),
        .tuist: name == "Project.swift" && holds("import ProjectDescription"),
      ]
      return signs.filter(\.value).map(\.key)
    default: return name == "package.json" && holds(#""react-native":"#) ? [.reactNative] : []
    }
  }
}
