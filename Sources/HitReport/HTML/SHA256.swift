import Foundation

/// The digest by which a Content-Security-Policy names the one script and style that a page may use.
/// CryptoKit would do, but Linux does not have it.
enum SHA256 {
  private static let primes: [Double] = (2...311).filter { n in !(2..<n).contains { n.isMultiple(of: $0) } }
    .map(Double.init)
  private static let initialState: [UInt32] = primes.prefix(8).map { fractionBits(of: $0.squareRoot()) }
  private static let roundConstants: [UInt32] = primes.map { fractionBits(of: cbrt($0)) }

  static func digest(of text: String) -> Data {
    var message = Array(text.utf8) + [0x80]
    message += Array(repeating: 0, count: (120 - message.count % 64) % 64) + bytes(of: UInt64(text.utf8.count) * 8)
    let words = stride(from: 0, to: message.count, by: 4).map { start in
      message[start..<start + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
    }
    let state = stride(from: 0, to: words.count, by: 16).reduce(initialState) {
      compress(words[$1..<$1 + 16], into: $0)
    }
    return Data(state.flatMap { bytes(of: $0) })
  }

  private static func compress(_ block: ArraySlice<UInt32>, into state: [UInt32]) -> [UInt32] {
    var schedule = Array(block)
    for next in 16..<64 {
      let (early, late) = (schedule[next - 15], schedule[next - 2])
      let first: UInt32 = rotations(of: early, 7, 18) ^ (early >> 3)
      let second: UInt32 = rotations(of: late, 17, 19) ^ (late >> 10)
      schedule.append(schedule[next - 16] &+ first &+ schedule[next - 7] &+ second)
    }
    var working = state
    for (constant, word) in zip(roundConstants, schedule) {
      let (a, b, c, e, f, g) = (working[0], working[1], working[2], working[4], working[5], working[6])
      let choice: UInt32 = (e & f) ^ (~e & g)
      let majority: UInt32 = (a & b) ^ (c & (a ^ b))
      let sum: UInt32 = working[7] &+ rotations(of: e, 6, 11, 25) &+ choice &+ constant &+ word
      working = [sum &+ rotations(of: a, 2, 13, 22) &+ majority, a, b, c, working[3] &+ sum, e, f, g]
    }
    return zip(state, working).map { $0 &+ $1 }
  }

  private static func rotations(of word: UInt32, _ distances: UInt32...) -> UInt32 {
    distances.reduce(0) { (mixed: UInt32, distance: UInt32) in mixed ^ (word >> distance | word << (32 - distance)) }
  }

  private static func fractionBits(of root: Double) -> UInt32 { UInt32((root - root.rounded(.down)) * 0x1p32) }
  private static func bytes(of number: some FixedWidthInteger) -> [UInt8] {
    withUnsafeBytes(of: number.bigEndian) { Array($0) }
  }
}
