import Foundation
import HitCore
import HitDisk
import HitImport

// Reading the files that a team keeps in its repository.

extension RuleSet {
  package static let defaultFile: String = "hitreplay.rules.json"

  /// Without a `file`, the one at `defaultPath`, if it is there.
  package init(file: String?, defaultPath: String = defaultFile, warn: (Problem) -> Void) throws {
    if file == nil, FileStatus(of: defaultPath) == nil {
      self.init()
      return
    }
    let path = file ?? defaultPath
    self = try RulesReader.read(Data(projectFile: path), file: path, warn: warn)
  }
}

extension Data {
  /// The whole of a file that should be small, such as rules or a report.
  package init(projectFile path: String) throws(Problem) {
    guard let status = FileStatus(of: path) else { throw Problem("there is no such file", file: path) }
    FilesRead.shared.note(path)
    if let size = status.size, size > Limits.tapLogBytes {
      throw Problem("the file is too large to be what it should", file: path)
    }
    let unreadable = Problem("cannot read the file; check that it is one, and its permissions", file: path)
    guard !status.isFolder, let handle = FileHandle(forReadingAtPath: path) else { throw unreadable }
    do {
      self = try handle.readToEnd() ?? Data()
    } catch {
      throw unreadable
    }
  }

  /// `form` says what it should have been. Comments need JSON5, in which Foundation refuses a label that holds a NUL.
  package func decoded<Value: Decodable>(as type: Value.Type, file: String, form: String, allowsComments: Bool = false)
    throws(Problem) -> Value
  {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = allowsComments
    do {
      return try decoder.decode(type, from: utf8Text())
    } catch let problem as Problem {
      throw problem.at(file: file)
    } catch DecodingError.dataCorrupted(let context) where context.codingPath.isEmpty {
      throw JSONOutline(self, depth: 2).syntaxProblem(by: decoder).at(file: file)
    } catch {
      throw Problem("this is not \(form)", file: file)
    }
  }
}
