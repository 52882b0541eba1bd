import Foundation
import HitCore
import HitImport

extension RuleSet {
  package static let defaultFile: String = "hitreplay.rules.json"

  /// Without a `file`, the default one in the working folder, if it is there.
  package init(file: String?, warn: (Problem) -> Void) throws {
    guard let path = file ?? (FileStatus(of: Self.defaultFile) == nil ? nil : Self.defaultFile) else {
      self.init()
      return
    }
    self = try RulesReader.read(Data(projectFile: path), file: path, warn: warn)
  }
}

extension Data {
  package init(projectFile path: String) throws(Problem) {
    guard let status = FileStatus(of: path) else { throw Problem("there is no such file", file: path) }
    guard status.size ?? 0 <= Limits.tapLogBytes else {
      throw Problem("the file is too large to be what it should", file: path)
    }
    guard !status.isFolder, let handle = FileHandle(forReadingAtPath: path),
      let data = try? handle.readToEnd() ?? Data()
    else {
      throw Problem("cannot read the file; check that it is one, and its permissions", file: path)
    }
    self = data
  }

  /// `form` says what it should have been. Not as JSON5, in which Foundation refuses a label that holds a NUL.
  package func decoded<Value: Decodable>(as type: Value.Type, file: String, form: String) throws(Problem) -> Value {
    let decoder = JSONDecoder()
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
