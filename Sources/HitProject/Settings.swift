import Foundation
import HitChecks
import HitCore
import HitDisk
import HitImport

/// A team's `hitreplay.json`: where its baseline and captures are, and what its gate lets pass.
package struct Settings: Sendable {
  /// The file, as a path from the working folder.
  package let file: String
  /// A folder of captures, or a database if it ends in `.db`; as a path from the working folder.
  package let baseline: String
  package let captures: String
  package private(set) var policy: Policy

  package static let fileName: String = "hitreplay.json"
  package static let defaultBaseline: String = "HitBaseline"
  package static let defaultCaptures: String = "captures"

  /// The settings file in `folder` or above it, up to the root of its repository. Outside one, only in `folder`.
  package static func find(from folder: String = ".") -> String? {
    var climbed: [String] = []
    var path = folder
    for _ in URL(fileURLWithPath: folder).resolvingSymlinksInPath().pathComponents {
      climbed.append(path)
      // In a worktree or a submodule, .git is a file.
      if FileStatus(of: joined(path, ".git")) != nil {
        return climbed.map { joined($0, fileName) }.first { FileStatus(of: $0) != nil }
      }
      path = joined(path, "..")
    }
    let own = joined(folder, fileName)
    return FileStatus(of: own) == nil ? nil : own
  }

  /// The path of `name`, which starts at the folder of the settings `file`.
  package static func path(_ name: String, besideFile file: String) -> String {
    joined((file as NSString).deletingLastPathComponent, name)
  }

  package init(file: String) throws(Problem) {
    let document = try Data(projectFile: file).decoded(
      as: Document.self, file: file, form: #"a settings file: {"baseline": …, "captures": …}"#, allowsComments: true)
    self.file = file
    baseline = Self.path(document.baseline, besideFile: file)
    captures = Self.path(document.captures, besideFile: file)
    policy = Policy(
      file: file, ignoredScenes: document.ignore, minimumSize: document.minimumSize,
      minimumDecidedPercent: document.minDecided, causes: document.causes)
    policy.ignoredViews = IgnoredViews(document.ignoreViews)

    // Each would be read as a part of the other, and `update` would write among what it reads.
    let folders = [baseline, captures].map { URL(fileURLWithPath: $0).resolvingSymlinksInPath().pathComponents }
    guard !folders[0].starts(with: folders[1]), !folders[1].starts(with: folders[0]) else {
      throw Problem("\"baseline\" and \"captures\" must be apart, and one is, or holds, the other", file: file)
    }
  }

  /// The folder that holds the file.
  package var folder: String { Self.path(".", besideFile: file) }

  package func apply(to options: inout CheckOptions) {
    options.policy = policy
    if let percent = policy.minimumDecidedPercent { options.minimumDecidedPercent = percent }
  }

  private static func joined(_ folder: String, _ name: String) -> String {
    if name.hasPrefix("/") || folder.isEmpty || folder == "." { return name }
    return name == "." ? folder : (folder as NSString).appendingPathComponent(name)
  }
}

/// The file's JSON.
private struct Document: Decodable {
  let baseline: String
  let captures: String
  let ignore: [String]
  let ignoreViews: [String]
  let minimumSize: Double?
  let minDecided: Double?
  let causes: [String: Policy.Level]

  /// The keys that the file may have.
  private enum Name: String, CaseIterable {
    case baseline, captures, ignore, ignoreViews, minimumSize, minDecided, causes
  }

  init(from decoder: any Decoder) throws {
    let object = try StrictObject<Name>(from: decoder, noun: "setting")
    baseline =
      try object.value(.baseline, "the path of a folder, or of a .db file") { !$0.isEmpty } ?? Settings.defaultBaseline
    captures = try object.value(.captures, "the path of a folder") { !$0.isEmpty } ?? Settings.defaultCaptures
    ignore = try object.value(.ignore, #"a list of scene names, such as ["debug/*"]"#) ?? []
    ignoreViews = try object.value(.ignoreViews, #"a list of classes and identifiers, such as ["Spinner*"]"#) ?? []
    minimumSize = try object.value(.minimumSize, "a number of points from 0 to 1000", where: (0.0...1000).contains)
    minDecided = try object.value(.minDecided, "a percentage from 0 to 100", where: (0.0...100).contains)
    causes = try Self.levels(
      object.value(.causes, #"an object that gives causes "fail", "warn" or "off", such as {"shrunk": "warn"}"#) ?? [:])
  }

  private static func levels(_ names: [String: String]) throws(Problem) -> [String: Policy.Level] {
    var levels: [String: Policy.Level] = [:]
    for (cause, level) in names.sorted(by: <) {
      guard Policy.settableCauses.contains(cause) else {
        throw Problem("\"causes\" has no cause \"\(cause)\"" + Spelling.hint(for: cause, in: Policy.settableCauses))
      }
      levels[cause] = try Policy.Level(named: level, as: "\"\(cause)\"")
    }
    return levels
  }
}
