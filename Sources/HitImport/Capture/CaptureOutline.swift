import Foundation
import HitCore

/// What a small capture of one session holds, found without decoding its views. Most files are the same in both builds, and a
/// command may want only one scene, so most need decoding once or not at all.
package struct CaptureOutline: Sendable {
  package let session: Session
  package private(set) var headers: [SceneHeader] = []
  /// The same for the same records after the session's, whether they are a baseline's list or a recorder's lines. `Hasher` has
  /// a secret seed, so no file can be made to pass for another.
  package let contentKey: Int

  /// The fields of a scene record that come before its views.
  private struct Head: Decodable {
    let type: String
    let name: String
    let source: SceneSource?
    let file: String?
    let screenshot: String?
  }

  private static let mostBytes: Int = 2 << 20
  private static let windowsKey: String = ",\"windows\":"

  /// Nil for a file of any other kind, and for one that is not laid out as hitreplay writes it.
  package init?(_ input: InputFile) {
    guard input.format.isCapture, let size = input.size, size <= Self.mostBytes, let data = input.peek(),
      let records = Self.records(in: Bytes(data), isList: input.format == .captureArray),
      let first = records.first?.first
    else { return nil }
    let decoder = JSONDecoder()
    guard records[0].count == 1, let record = try? decoder.decode(DecodedRecord.self, from: Data(first)),
      record.unknown.isEmpty,
      case .session(let session, hasName: true) = record.content
    else { return nil }
    self.session = session

    var hasher = Hasher()
    for lines in records.dropFirst() {
      for line in lines { line.withUnsafeBytes { hasher.combine(bytes: $0) } }
      hasher.combine(UInt8.lineFeed)
      guard let end = lines[0].firstIndex(ofText: Self.windowsKey) else {
        if lines.count > 1 || lines[0].firstIndex(ofText: "windows") != nil
          || lines[0].firstIndex(ofText: "session") != nil
        {
          return nil
        }
        continue
      }
      // If it ends with its list of windows, no field that names it comes after those.
      guard lines[lines.count - 1].suffix(2).elementsEqual("]}".utf8),
        let head = try? decoder.decode(Head.self, from: Data(lines[0][..<end] + "}".utf8)), head.type == "scene"
      else { return nil }
      // Its screenshot is found from the file's own folder.
      if head.screenshot != nil { hasher.combine(input.path) }
      headers.append(SceneHeader(name: head.name, source: head.source ?? .capture, file: head.file))
    }
    guard !headers.isEmpty else { return nil }
    contentKey = hasher.finalize()
  }

  /// The lines of each record, without the punctuation of a list.
  private static func records(in text: Bytes, isList: Bool) -> [[Bytes]]? {
    guard text.last == .lineFeed else { return nil }
    var lines: [Bytes] = []
    var rest = text
    while let end = rest.firstIndex(ofText: "\n") {
      lines.append(rest[..<end])
      rest = rest[(end + 1)...]
    }
    guard isList else { return lines.map { [$0] } }
    guard lines.count > 2, lines[0].elementsEqual("[".utf8), lines[lines.count - 1].elementsEqual("]".utf8) else {
      return nil
    }

    var records: [[Bytes]] = []
    // A line that ends in a bracket opens a list of views, and one that begins with a bracket closes it.
    var depth = 0
    for line in lines.dropFirst().dropLast() {
      if let last = records.indices.last, let previous = records[last].last {
        // A break anywhere else may part two numbers.
        guard previous.last?.isOne(of: depth > 0 ? "[]{}," : ",") == true else { return nil }
        if depth == 0 { records[last][records[last].count - 1] = previous.dropLast() }
      }
      if depth == 0 { records.append([line]) } else { records[records.count - 1].append(line) }
      if line.last == UInt8(ascii: "[") { depth += 1 }
      if line.first == UInt8(ascii: "]") { depth -= 1 }
      guard depth >= 0 else { return nil }
    }
    return records
  }
}

extension Bytes {
  /// By the C library, which is many times faster than a loop over a slice.
  fileprivate func firstIndex(ofText text: String) -> Int? {
    var text = text
    return withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress else { return nil }
      return text.withUTF8 { needle in
        var offset = 0
        while let found = memchr(start + offset, Int32(needle[0]), bytes.count - offset) {
          offset = UnsafeRawPointer(found) - start
          if bytes[offset...].starts(with: needle) { return startIndex + offset }
          offset += 1
        }
        return nil
      }
    }
  }
}
