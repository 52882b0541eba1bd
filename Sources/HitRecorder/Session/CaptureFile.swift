import Foundation
import HitCore

/// The file of one session. It is made by the first record, and is open only during a write, because a test
/// process may have more sessions than it may have open files.
struct CaptureFile {
  let session: Session
  private let folder: URL
  private var url: URL?

  init(session: Session, folder: URL) {
    self.session = session
    self.folder = folder
  }

  mutating func append(_ records: [CaptureRecord]) throws {
    guard !records.isEmpty else { return }
    guard let url else { return try create(with: records) }
    let lines = try lines(of: records)
    let handle = try FileHandle(forWritingTo: url)
    defer { try? handle.close() }
    try handle.seekToEnd()
    try handle.write(contentsOf: lines)
  }

  private func lines(of records: [CaptureRecord]) throws -> Data {
    try Data(records.map { try $0.line() }.joined())
  }

  mutating func delete() throws {
    if let url { try FileManager.default.removeItem(at: url) }
    url = nil
  }

  mutating func create(with records: [CaptureRecord] = []) throws {
    let lines = try lines(of: [.session(session)] + records)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let url = folder.appendingPathComponent(uniqueName())
    try lines.write(to: url, options: .withoutOverwriting)
    self.url = url
  }

  /// The time sorts the launches of one test into their order, and the random part keeps processes apart.
  private func uniqueName() -> String {
    let words = session.name.split { !$0.isSafeInFileName }
    let stem = words.isEmpty ? "session" : words.joined(separator: "-").prefix(100)
    let milliseconds = Int64(Date().timeIntervalSince1970 * 1000)
    let randomPart = UUID().uuidString.prefix(8).lowercased()
    return "\(stem)-\(milliseconds)-\(randomPart).jsonl"
  }
}

extension Character {
  fileprivate var isSafeInFileName: Bool { isASCII && (isLetter || isNumber) }
}
