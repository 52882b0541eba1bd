import Foundation
import HitCore

/// Cuts a file into runs of whole lines, without ever holding more than one run.
struct LineChunks {
  struct Chunk: Sendable {
    let bytes: Data
    let firstLine: Int

    /// Blank lines are passed over, and so is a byte-order mark, which files that were joined have on later lines too.
    func forEachLine(_ body: (_ number: Int, _ line: Data, _ isTerminated: Bool) -> Void) {
      bytes.withUnsafeBytes { all in
        var (start, number) = (0, firstLine)
        while start < all.count {
          let end = all[start...].firstIndex(of: 0x0a) ?? all.count
          let line = all[start..<end].dropFirst(all[start..<end].starts(with: [0xef, 0xbb, 0xbf]) ? 3 : 0)
          if !line.allSatisfy(\.isSpace) { body(number, Data(UnsafeRawBufferPointer(rebasing: line)), end < all.count) }
          (start, number) = (end + 1, number + 1)
        }
      }
    }
  }

  private let input: InputFile
  private var rest: Data = Data()
  private var line: Int = 1

  init(_ input: InputFile) { self.input = input }

  mutating func next() throws -> Chunk? {
    while let more = try input.read() {
      let (breaks, end) = more.withUnsafeBytes { ($0.count { $0 == 0x0a }, $0.lastIndex(of: 0x0a)) }
      guard let end else {
        rest.append(more)
        guard rest.count <= Limits.recordBytes else {
          throw Problem("this line is longer than \(Limits.recordBytes >> 20) MB, which is the limit", line: line)
        }
        continue
      }
      let chunk = Chunk(bytes: rest + more.prefix(end + 1), firstLine: line)
      (rest, line) = (Data(more.dropFirst(end + 1)), line + breaks)
      return chunk
    }
    defer { rest = Data() }
    return rest.isEmpty ? nil : Chunk(bytes: rest, firstLine: line)
  }
}
