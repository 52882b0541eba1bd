import Foundation
import HitCore

/// A record, with the line on which it starts.
typealias NumberedRecord = (line: Int, record: DecodedRecord)

/// The records on a run of lines. It depends on no other run, so any thread can make it.
struct DecodedChunk: Sendable {
  private(set) var records: [NumberedRecord] = []
  /// A last line that stops short, as when the app was killed while it wrote.
  private(set) var cutOffLine: Int?
  let byteCount: Int

  private static let notJSON = Problem(
    "not valid JSON; a capture has one whole record on each line, ended by LF or CRLF, with no NaN or Infinity")

  init(_ chunk: LineChunks.Chunk) {
    byteCount = chunk.bytes.count
    let decoder = JSONDecoder()
    var run: [(number: Int, text: Data)] = []
    chunk.forEachLine { number, line, isTerminated in
      if isTerminated, ProbeLine.mayBe(line) { return run.append((number, line)) }
      addProbes(on: run, decoder: decoder)
      run = []
      let mayBeCutOff = !isTerminated && number > 1
      if let record = Self.record(on: line, mayBeCutOff: mayBeCutOff, decoder: decoder) {
        records.append((number, record))
      } else {
        cutOffLine = number
      }
    }
    addProbes(on: run, decoder: decoder)
  }

  /// Lines that only look like probes are read one by one, which also says what is wrong with them.
  private mutating func addProbes(on run: [(number: Int, text: Data)], decoder: JSONDecoder) {
    guard !run.isEmpty else { return }
    if let probes = ProbeLine.all(on: run.map(\.text), decoder: decoder) {
      for (line, probe) in zip(run, probes) { records.append((line.number, DecodedRecord(.touch(TouchDraft(probe))))) }
      return
    }
    for (number, line) in run {
      if let record = Self.record(on: line, mayBeCutOff: false, decoder: decoder) {
        records.append((number, record))
      }
    }
  }

  /// Nil for a line that is cut off.
  private static func record(on line: Data, mayBeCutOff: Bool, decoder: JSONDecoder)
    -> DecodedRecord?
  {
    if holdsTooManyViews(line) { return DecodedRecord(.failure(.tooManyViews)) }
    if let record = try? decoder.decode(DecodedRecord.self, from: line) { return record }
    let problem = JSONOutline(line, depth: 0).syntaxProblem(by: decoder)
    if problem.message == Problem.tooDeep.message { return DecodedRecord(.failure(.tooDeep)) }
    return mayBeCutOff ? nil : DecodedRecord(.failure(notJSON))
  }

  /// Decoding millions of views only to refuse them would take a gigabyte. Every view has one frame or one centre.
  private static func holdsTooManyViews(_ line: Data) -> Bool {
    let shortestView = #"{"frame":[0,0,0,0]}"#
    guard line.count > Limits.viewsInScene * shortestView.utf8.count else { return false }
    return line.withUnsafeBytes { bytes in
      let listStarts = bytes.indices.lazy.filter { bytes[$0] == UInt8(ascii: "[") }
      let viewCount = listStarts.count { endsWithPlacementKey(bytes[..<$0]) }
      return viewCount > Limits.viewsInScene
    }
  }

  private static func endsWithPlacementKey(_ text: Slice<UnsafeRawBufferPointer>) -> Bool {
    let backwards = text.suffix(16).reversed().lazy.filter { !$0.isSpace }
    return backwards.starts(with: #""frame":"#.utf8.reversed())
      || backwards.starts(with: #""center":"#.utf8.reversed())
  }
}
