import Foundation
import HitCore

/// The file of one session. It is made by the first record, and is open only during a write, because a test
/// process may have more sessions than it may have open files.
struct CaptureFile {
  let session: Session
  private let folder: URL
  private var url: URL?

  init(session: Session, folder: URL) { (self.session, self.folder) = (session, folder) }

  mutating func append(_ records: [CaptureRecord]) throws {
    guard !records.isEmpty else { return }
    let lines = try Data(records.map { try $0.line() }.joined())
    guard let url else { return try create(with: CaptureRecord.session(session).line() + lines) }
    let handle = try FileHandle(forWritingTo: url)
    defer { try? handle.close() }
    try handle.seekToEnd()
    try handle.write(contentsOf: lines)
  }

  private mutating func create(with lines: Data) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let url = folder.appendingPathComponent(uniqueName)
    try lines.write(to: url, options: .withoutOverwriting)
    self.url = url
  }

  /// The time sorts the launches of one test into their order, and the random part keeps processes apart.
  private var uniqueName: String {
    let words = session.name.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let milliseconds = Int64(Date().timeIntervalSince1970 * 1000)
    let stem = words.isEmpty ? "session" : words.joined(separator: "-").prefix(100)
    return "\(stem)-\(milliseconds)-\(UUID().uuidString.prefix(8).lowercased()).jsonl"
  }
}
