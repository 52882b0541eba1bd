import Foundation
import HitCore
import HitDisk
import HitImport

/// The folder into which tests record.
package struct CapturesFolder {
  /// Absolute, since the tests have another working folder.
  package let path: String
  package let shownPath: String

  /// Makes the folder. It refuses one that holds a baseline.
  package init(at path: String) throws {
    shownPath = path
    do {
      try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    } catch {
      throw Problem("cannot make the folder for the captures: \(error.localizedDescription)", file: path)
    }
    self.path = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    if let file = try Folder(at: path).files.first(where: { $0.hasSuffix(InputFile.baselineEnding) }) {
      throw Problem(
        "this is a baseline's file; give \"captures\" a folder of its own", file: Folder.shownPath(of: file, in: path))
    }
  }

  /// The path of each capture, and when it was written.
  package func captures() throws -> [String: Date] {
    let files = try InputFile.all(at: path).filter(\.format.isCapture).map(\.path)
    return Dictionary(
      uniqueKeysWithValues: files.map { file in
        (
          file,
          (try? URL(fileURLWithPath: file).resourceValues(forKeys: [.contentModificationDateKey]))?
            .contentModificationDate ?? .distantPast
        )
      })
  }

  /// Removes the captures, and the screenshots in this folder that they name.
  package func removeCaptures() throws {
    for capture in try captures().keys {
      let folder = URL(fileURLWithPath: capture).deletingLastPathComponent()
      let screenshots = try records(in: capture, mentioning: .screenshot).compactMap { $0.record.screenshot }
        .map { folder.appendingPathComponent($0).resolvingSymlinksInPath() }
        .filter { $0.path.hasPrefix(path + "/") && ["jpg", "jpeg", "png"].contains($0.pathExtension.lowercased()) }
      for file in screenshots.map(\.path) + [capture] where unlink(file) != 0 && errno != ENOENT {
        throw Problem.ofLastCall(writing: file)
      }
    }
  }

  /// Gives the sessions of a build the time of its commit, which the recorder does not know.
  package func stamp(_ captures: [String], ofBuild build: String, with time: Int) throws {
    for capture in captures {
      let sessions = try records(in: capture, mentioning: .build).filter {
        $0.record.build == build && $0.record.buildTime == nil
      }
      guard !sessions.isEmpty, var text = FileManager.default.contents(atPath: capture) else { continue }
      for brace in sessions.reversed().compactMap({ text[$0.line].firstIndex(of: UInt8(ascii: "{")) }) {
        text.insert(contentsOf: "\"\(Field.buildTime.rawValue)\":\(time),".utf8, at: brace + 1)
      }
      try WholeFile.write(text, to: capture, syncs: false)
    }
  }

  /// As much of a record as is needed here.
  private struct Record: Decodable {
    let screenshot: String?
    let build: String?
    let buildTime: Int?
  }

  /// The lines that may have a field, as ranges of the file's bytes. It passes over one that is damaged.
  private func records(in capture: String, mentioning field: Field) throws -> [(line: Range<Int>, record: Record)] {
    let text = try Data(contentsOf: URL(fileURLWithPath: capture))
    let key = Data("\"\(field.rawValue)\"".utf8)
    var records: [(Range<Int>, Record)] = []
    var start = 0
    while let mention = text.range(of: key, in: start..<text.count) {
      let lineFeed = UInt8(ascii: "\n")
      let lineStart = text[..<mention.lowerBound].lastIndex(of: lineFeed).map { $0 + 1 } ?? 0
      let lineEnd = text[mention.upperBound...].firstIndex(of: lineFeed) ?? text.count
      let line = lineStart..<lineEnd
      if let record = try? JSONDecoder().decode(Record.self, from: text[line]) { records.append((line, record)) }
      start = line.upperBound
    }
    return records
  }
}
