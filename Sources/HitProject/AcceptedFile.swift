import Foundation
import HitChecks
import HitCore
import HitDisk
import HitImport

/// The changes that a project has declared intended.
package struct AcceptedFile {
  /// The file's JSON.
  private struct Document: Decodable {
    /// An entry, or what is wrong with it.
    struct Entry: Decodable {
      private struct Identified: Decodable {
        let id: String
      }

      let result: Result<Acceptance, Problem>

      init(from decoder: any Decoder) {
        do {
          result = .success(try Acceptance(from: decoder))
        } catch {
          let entry = (try? Identified(from: decoder)).map { "the entry \"\($0.id)\"" } ?? "this entry"
          let fault = (error as? Problem)?.message ?? #"there must be an object, such as {"id": …}"#
          result = .failure(Problem("in \(entry), \(fault). Correct it, or remove it and accept its finding again"))
        }
      }
    }

    private enum Name: String, CaseIterable {
      case format, accepted
    }

    let entries: [Entry]

    init(from decoder: any Decoder) throws {
      let object = try StrictObject<Name>(from: decoder)
      guard try object.value(.format, "a number") ?? 1 <= AcceptedFile.formatVersion else {
        throw Problem("it has a newer format; update hitreplay")
      }
      guard let entries: [Entry] = try object.value(.accepted, "a list of entries") else {
        throw Problem("this is not \(AcceptedFile.form)")
      }
      self.entries = entries
    }
  }

  package let path: String
  package private(set) var entries: [Acceptance] = []

  package static let defaultFile: String = "hitreplay.accepted.json"
  private static let formatVersion: Int = 2
  private static let form: String = #"an accepted file: {"accepted": [{"id": …}]}"#

  /// The default file need not exist, and nor need one that is about to be written.
  package init(file: String?, defaultPath: String = defaultFile, mayBeNew: Bool = false) throws {
    path = file ?? defaultPath
    let mayBeAbsent = file == nil || mayBeNew
    if mayBeAbsent, FileStatus(of: path) == nil { return }

    let data = try Data(projectFile: path)
    if var conflict = Problem(mergeConflictIn: data) {
      conflict.message += "; keep the entries of both sides, with a comma between each two"
      throw conflict.at(file: path)
    }
    let document = try data.decoded(as: Document.self, file: path, form: Self.form)
    for (position, entry) in document.entries.enumerated() {
      do throws(Problem) {
        entries.append(try entry.result.get())
      } catch {
        let lines = JSONOutline(data, depth: 2).lines
        throw (lines.indices.contains(position) ? error.at(line: lines[position]) : error).at(file: path)
      }
    }
  }

  /// Adds an entry. In its recordings it takes the place of any other with its id, whose reason it keeps if it has none.
  package mutating func add(_ entry: Acceptance) {
    var entry = entry
    let recordings = Set(entry.scopes?.map(\.recording) ?? [])
    entries = entries.compactMap { other in
      guard other.id == entry.id else { return other }
      var rest = other
      rest.scopes?.removeAll { recordings.contains($0.recording) }
      let isReplaced = rest.scopes?.isEmpty ?? (entry.scopes == nil && entry.bounds == other.bounds)
      if isReplaced || rest != other { entry.reason = entry.reason ?? other.reason }
      return isReplaced ? nil : rest
    }
    entries.append(entry)
  }

  /// Returns those that it removed.
  package mutating func remove(where isDropped: (Acceptance) -> Bool) -> [Acceptance] {
    defer { entries.removeAll(where: isDropped) }
    return entries.filter(isDropped)
  }

  /// Puts in the place of each entry what `change` makes of it, or drops it if that is nil.
  mutating func rewrite(_ change: (Acceptance) -> Acceptance?) { entries = entries.compactMap(change) }

  /// One entry on each line, sorted by id, so that branches that accept different findings seldom meet.
  package func contents() throws -> Data {
    let lines = try entries.map { "\n    \(try Self.line(for: $0))" }.sorted().withoutRepeats()
    let text = """
      {
        "format": \(Self.formatVersion),
        "accepted": [\(lines.joined(separator: ","))
        ]
      }

      """
    return Data(text.utf8)
  }

  /// The id and the reason come first, for whoever reviews the file. `JSONEncoder` cannot keep such an order.
  private static func line(for entry: Acceptance) throws -> String {
    let members = try Acceptance.Field.allCases.compactMap { field in
      try entry[field].map {
        "\"\(field.rawValue)\": " + String(decoding: try JSONEncoder.stable().encode($0), as: UTF8.self)
      }
    }
    return "{\(members.joined(separator: ", "))}"
  }
}
