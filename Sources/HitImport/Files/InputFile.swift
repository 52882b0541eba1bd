import Foundation
import HitCore
import HitDisk

/// A file, a pipe or standard input whose format is known. It can be read once, by one thread.
package final class InputFile: @unchecked Sendable {
  /// How far reading has come.
  private enum State {
    /// A folder may hold more files than may be open at once, so a regular file is closed until it is read.
    case closed
    /// A pipe cannot be opened again, so it keeps the bytes by which its format was found.
    case headTaken(OpenFile, head: Data)
    case open(OpenFile)
    /// Only this part of the file is to be read.
    case extracted(Data)
    case finished
  }

  /// As the user would write it.
  package let path: String
  /// The file's name without its ending; below a folder that was given, its path from there.
  package let name: String
  package let format: InputFormat
  package let isInFolder: Bool
  /// Nil for a pipe.
  package let size: Int?
  /// For a database that was named as DB@BUILD.
  package private(set) var build: String?
  /// About what was left out of a file that holds more than one tree.
  private(set) var warning: Problem?

  private let location: String
  private var state: State

  /// What `update` calls its files. One that is damaged is never taken for a bystander, as its session would go unchecked.
  package static let baselineEnding: String = ".hits.json"
  /// The file that lies in a baseline while `update` is writing it.
  package static let markOfUnfinishedUpdate: String = ".unfinished-update"
  private static let pieceBytes: Int = 512 << 10

  /// Every input at or below `path`, in a fixed order. Reports call the files by `shownAs`, if it is given.
  /// `warn` is told of what is passed over in a folder, where it may have been meant. `includes` is asked about each path from a folder.
  package static func all(
    at path: String, shownAs: String? = nil, includes: (String) -> Bool = { _ in true },
    warn: ((Problem) -> Void)? = nil
  ) throws -> [InputFile] {
    let shownPath = shownAs ?? path
    var isFolder: ObjCBool = false
    if path == OpenFile.standardInput {
      return [try InputFile(path, shownAs: "stdin", name: "stdin", isInFolder: false)].compactMap { $0 }
    }
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
      if let database = try oneBuild(at: path) { return [database] }
      throw Problem("there is no such file or folder", file: path)
    }
    if isFolder.boolValue {
      guard FileStatus(of: path + "/" + markOfUnfinishedUpdate) == nil else {
        throw Problem(
          "an update of this baseline is unfinished; run `hitreplay update` again, with the same captures",
          file: shownPath)
      }
      return try all(inFolder: path, shownAs: shownPath, includes: includes, warn: warn)
    }
    let name = (path as NSString).lastPathComponent
    return [try InputFile(path, shownAs: shownPath, name: name, isInFolder: false)].compactMap { $0 }
  }

  /// The database that a path of the form DB@BUILD names. Either part may hold an @ of its own.
  private static func oneBuild(at path: String) throws -> InputFile? {
    for at in path.indices.reversed()
    where path[at] == "@" && FileStatus(of: String(path[..<at]))?.isRegularFile == true {
      guard let input = try all(at: String(path[..<at])).first, input.format == .database else { continue }
      input.build = String(path[at...].dropFirst())
      return input
    }
    return nil
  }

  /// Every input in a baseline, even one that an update was killed in the middle of.
  package static func all(inUnfinishedBaseline path: String) throws -> [InputFile] {
    try all(inFolder: path, shownAs: path, includes: { _ in true }, warn: nil)
  }

  private static func all(
    inFolder path: String, shownAs shownPath: String, includes: (String) -> Bool, warn: ((Problem) -> Void)?
  ) throws -> [InputFile] {
    let folder = try Folder(at: path)
    func shown(_ relative: String) -> String { Folder.shownPath(of: relative, in: shownPath) }
    func mention(_ relatives: [String], _ fact: String) {
      guard let first = relatives.first else { return }
      let more = relatives.count > 1 ? " (and \(relatives.count - 1) more)" : ""
      warn?(Problem("passed over\(more): \(fact)", file: shown(first)))
    }
    if let link = folder.brokenLinks.first(where: { $0.hasSuffix(baselineEnding) && includes($0) }) {
      throw Problem("this link leads to no file", file: shown(link))
    }
    mention(folder.linksToFolders.filter(includes), "a link to a folder is followed only if it is named")

    let files = folder.files.filter(includes)
    var inputs: [InputFile] = []
    var others = folder.brokenLinks.filter(includes)
    for relative in files {
      if let input = try InputFile(path + "/" + relative, shownAs: shown(relative), name: relative, isInFolder: true) {
        inputs.append(input)
      } else {
        others.append(relative)
      }
    }
    if inputs.isEmpty {
      if let bundle = ForeignFile(bundleEnding: (path as NSString).pathExtension) {
        throw bundle.refusal.at(file: shownPath)
      }
      warn?(FolderSurvey(files, in: path).problem.at(file: shownPath))
    } else {
      mention(others.filter { $0.hasSuffix(".jsonl") }, "it is empty, or no capture")
    }
    return inputs
  }

  /// Nil for a file in a folder that is none of ours.
  private init?(_ location: String, shownAs path: String, name: String, isInFolder: Bool) throws {
    self.location = location
    self.path = path
    self.name = (name as NSString).deletingPathExtension
    self.isInFolder = isInFolder
    size = location == OpenFile.standardInput ? nil : FileStatus(of: location)?.size

    let file = try OpenFile(location, shownAs: path)
    var taken = try file.readHead(of: InputFormat.headBytes)
    if name.hasSuffix(Self.baselineEnding), size != nil,
      ![.lfsPointer, .captureLines].contains(InputFormat(head: taken, isNamedByUser: false))
    {
      FilesRead.shared.note(location)
      format = .captureArray
      state = .closed
      return
    }
    let head = FileHead(taken, isInFolder: isInFolder)
    let isBystander =
      !name.hasSuffix(Self.baselineEnding) && head.isBystander(withEnding: (name as NSString).pathExtension)
    if isBystander, !DatabaseMarks.isOursUnmarked(at: location, head: taken) { return nil }
    FilesRead.shared.note(location)
    var document: Data?
    do throws(Problem) {
      let settled = try head.settledFormat()
      if settled == nil || head.mayHoldSpreadRecord { taken += try file.readHead(of: Limits.recordBytes) }
      if let settled {
        if head.mayHoldSpreadRecord { try NamedFile.refuseSpreadRecord(in: taken, format: settled) }
        format = settled
      } else {
        let named = try NamedFile(taken)
        format = named.format
        document = named.document
        warning = named.warning
      }
    } catch {
      throw error.at(file: path)
    }
    if let document {
      state = .extracted(document)
    } else {
      state = size == nil ? .headTaken(file, head: taken) : .closed
    }
  }

  package var isOfBaseline: Bool { format == .captureArray && path.hasSuffix(Self.baselineEnding) }

  /// Where SQLite can open it; nil for a pipe.
  package var seekablePath: String? { size == nil ? nil : location }

  /// All of a regular file that is yet to be read, which can still be read afterwards.
  func peek() -> Data? {
    guard case .closed = state, let size, let file = try? OpenFile(location, shownAs: path) else { return nil }
    return (try? file.read(upTo: size + 1)).flatMap { $0.count == size ? $0 : nil }
  }

  /// The next piece; nil at the end.
  func read() throws -> Data? {
    switch state {
    case .closed:
      state = .open(try OpenFile(location, shownAs: path))
      return try read()
    case .headTaken(let file, let head):
      state = .open(file)
      return head
    case .open(let file):
      let piece = try file.read(upTo: Self.pieceBytes)
      if piece == nil { state = .finished }
      return piece
    case .extracted(let document):
      state = .finished
      return document
    case .finished: return nil
    }
  }

  /// All of it, or a refusal as soon as it is past `limit` bytes.
  package func contents(limit: Int = Limits.recordBytes) throws -> Data {
    let tooLarge = Problem("the file is larger than \(limit >> 20) MB, the limit for its format; split it", file: path)
    if let size, size > limit { throw tooLarge }
    var data = Data()
    while let piece = try read() {
      data += piece
      if data.count > limit { throw tooLarge }
    }
    return data
  }
}
