import Foundation
import HitCore

/// Reads the numbers of one tap log, which may have decimal points or decimal commas.
struct NumberStyle {
  private let delimiter: UInt8
  /// The decimal mark of the latest number that left no doubt about it.
  private var mark: UInt8?

  private static let point: UInt8 = UInt8(ascii: ".")
  private static let comma: UInt8 = UInt8(ascii: ",")

  init(delimiter: UInt8) { self.delimiter = delimiter }

  mutating func number(_ text: String, in column: TapLogHeader.Column) throws(Problem) -> Double {
    var (marks, lastMark, isPlain) = (0, Self.point, true)
    for byte in text.utf8 where !byte.isDigit {
      switch byte {
      case ".", ",": (marks, lastMark) = (marks + 1, byte)
      case "-", "+", "e", "E": break
      default: isPlain = false
      }
    }
    let spelled = isPlain && marks <= 1 && lastMark == Self.point ? text : Self.respelled(text, mark: lastMark)
    guard let value = spelled.flatMap({ Double($0) }), value.isFinite else {
      let unit = column == .time ? "seconds" : column == .finger ? "digits" : "points"
      throw Problem("\(column) is \(text.quoted), which is not a finite number; give it in \(unit), such as 20")
    }
    if marks > 0, lastMark != mark { try adopt(lastMark, from: text, in: column) }
    return value
  }

  private mutating func adopt(_ found: UInt8, from text: String, in column: TapLogHeader.Column) throws(Problem) {
    guard Self.couldBeThousands(text) else { return mark = found }
    // Spreadsheets part cells with semicolons exactly where the comma is the decimal mark.
    guard mark != nil || (found == Self.comma && delimiter != UInt8(ascii: ";")) else { return }
    throw Problem(
      "\(column) is \(text.quoted), which could have decimals or be in the thousands; "
        + "write numbers without a thousands separator, and all with a decimal point")
  }

  /// `1,024`, but not `161,333`: no screen is that large.
  private static func couldBeThousands(_ text: String) -> Bool {
    let digits = Array(text.utf8.drop { "-" ~= $0 })
    return digits.count == 5 && digits.count(where: \.isDigit) == 4 && !digits[1].isDigit && !("0" ~= digits[0])
  }

  /// As `Double` reads it: with a decimal point, a plain minus and no thousands separator.
  private static func respelled(_ text: String, mark: UInt8) -> String? {
    let text = text.utf8.first == 0xe2 ? text.replacingOccurrences(of: "−", with: "-") : text
    let halves = Array(text.utf8).split(separator: mark, omittingEmptySubsequences: false)
    let groups = halves[0].split(separator: mark == comma ? point : comma, omittingEmptySubsequences: false)
    guard halves.count <= 2, groups.dropFirst().allSatisfy({ $0.count == 3 }) else { return nil }
    let bytes = Array(groups.joined()) + halves.dropFirst().flatMap { [point] + $0 }
    return bytes.allSatisfy { $0.isDigit || "+-.eE".utf8.contains($0) } ? bytes[...].string : nil
  }
}
