import Foundation
import HitCore

/// UTF-8 text. Every format's syntax is ASCII, so the readers scan bytes and decode only what they keep.
typealias Bytes = ArraySlice<UInt8>

extension UInt8 {
  static func ~= (pattern: Unicode.Scalar, byte: UInt8) -> Bool { pattern.value == UInt32(byte) }

  var isLineBreak: Bool { self == 0x0a || self == 0x0d }
  var isSpace: Bool { self == 0x20 || self == 0x09 || isLineBreak }
  var isDigit: Bool { self >= 0x30 && self <= 0x39 }
  var isLetter: Bool { self | 0x20 >= 0x61 && self | 0x20 <= 0x7a }
  var isWordCharacter: Bool { isLetter || isDigit || "_" ~= self }
}

extension Data {
  var looksLikeUTF16: Bool { starts(with: [0xff, 0xfe]) || starts(with: [0xfe, 0xff]) }
  var withoutByteOrderMark: Data { starts(with: [0xef, 0xbb, 0xbf]) ? dropFirst(3) : self }

  package func utf8Text() throws(Problem) -> Data {
    guard !looksLikeUTF16 else { throw Problem("this file is UTF-16; save it as UTF-8", line: 1) }
    return withoutByteOrderMark
  }
}

extension Bytes {
  /// The text of a file in a format that is read whole.
  init(file data: Data) throws(Problem) {
    guard data.count <= Limits.recordBytes else {
      throw Problem("this file is larger than \(Limits.recordBytes >> 20) MB, which is the limit; capture a part of it")
    }
    self = Array(try data.utf8Text())[...]
  }

  /// Without what a terminal, an editor or a web page adds to pasted text: colour codes, CRs and no-break spaces.
  var cleanedAfterPasting: Bytes {
    var (clean, rest) = ([UInt8](), self)
    clean.reserveCapacity(count)
    while let byte = rest.popFirst() {
      switch (byte, rest.first) {
      case (0x0d, 0x0a): break
      case (0x0d, _): clean.append(0x0a)
      case (0xc2, 0xa0):
        clean.append(0x20)
        rest = rest.dropFirst()
      case (0x1b, UInt8(ascii: "[")): rest = rest.dropFirst().drop { $0.isDigit || ";" ~= $0 }.dropFirst()
      default: clean.append(byte)
      }
    }
    return clean[...]
  }

  var string: String { String(decoding: self, as: UTF8.self) }

  var trimmed: Bytes {
    let rest = drop(while: \.isSpace)
    return rest.lastIndex { !$0.isSpace }.map { rest[...$0] } ?? rest
  }

  func hasPrefix(_ text: String) -> Bool { starts(with: text.utf8) }
  func hasSuffix(_ text: String) -> Bool { suffix(text.utf8.count).elementsEqual(text.utf8) }
  func includes(_ text: String) -> Bool { find(text) != nil }

  func find(_ text: String) -> Range<Int>? {
    guard let head = text.utf8.first else { return nil }
    var rest = self
    while let start = rest.firstIndex(of: head) {
      if self[start...].hasPrefix(text) { return start..<start + text.utf8.count }
      rest = self[(start + 1)...]
    }
    return nil
  }

  func after(_ text: String) -> Bytes? { find(text).map { self[$0.upperBound...] } }
  func before(_ text: String) -> Bytes? { find(text).map { self[..<$0.lowerBound] } }

  /// The numbers in `(0 0; 390 844)` or `{{0, 0}, {390, 844}}`; nil unless there are `count`, and nothing else.
  func numbers(_ count: Int) -> [Double]? {
    let words = split(maxSplits: count + 1) { $0.isSpace || "(){}[],;".utf8.contains($0) }
    let numbers = words.compactMap { Double($0.string) }
    return words.count == count && numbers.count == count ? numbers : nil
  }
}

extension String {
  var nonEmpty: String? { isEmpty ? nil : self }

  /// For a message: in quotes, on one line, and short.
  var quoted: String {
    let shown = unicodeScalars.prefix(40).map { $0.value < 0x20 ? " " : String($0) }.joined()
    return "\"\(shown)\(unicodeScalars.dropFirst(40).isEmpty ? "" : "…")\""
  }
}
