/// A pattern in which `*` stands for any run of characters.
package struct Wildcard: Hashable, Sendable {
  package let pattern: String
  private let bytes: [UInt8]

  package init(_ pattern: String) { (self.pattern, bytes) = (pattern, Array(pattern.utf8)) }

  package func matches(_ text: String?) -> Bool {
    guard var text else { return false }
    return text.withUTF8 { text in
      var (at, next) = (0, 0)
      var retry: (star: Int, at: Int)?
      while at < text.count {
        if next < bytes.count, bytes[next] == UInt8(ascii: "*") {
          (retry, next) = ((next, at), next + 1)
        } else if next < bytes.count, bytes[next] == text[at] {
          (at, next) = (at + 1, next + 1)
        } else if let last = retry {
          (retry, at, next) = ((last.star, last.at + 1), last.at + 1, last.star + 1)
        } else {
          return false
        }
      }
      return bytes[next...].allSatisfy { $0 == UInt8(ascii: "*") }
    }
  }
}
