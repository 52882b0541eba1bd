import Foundation
import HitCore

// Captured text stays text. Everything here works on Unicode scalars: by `Character`, a CRLF or a combining mark
// would hide what it is joined to.

extension String {
  /// One line that neither a terminal nor a CI runner reading the log will act on. Control characters and marks that
  /// reorder text are spelled out. Runners obey `##[`, `##vso[` and the like anywhere, so `##` is broken up.
  package var inert: String {
    var previous: Unicode.Scalar = " "
    return replacingScalars { scalar in
      defer { previous = scalar }
      if scalar == "#", previous == "#" { return "\\#" }
      return scalar.isActive ? scalar == "\n" ? "\\n" : "\\u{\(String(scalar.value, radix: 16))}" : nil
    }
  }

  /// For the text and the attributes of XML, SVG and HTML.
  package var xmlEscaped: String {
    inert.replacingScalars { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "'": "&#39;"
      default: nil
      }
    }
  }

  /// An invisible joiner keeps GitHub and GitLab from making a mention, a reference, an emoji or a link.
  var markdownEscaped: String {
    let scalars = Array(inert.unicodeScalars)
    var next = 0
    return inert.replacingScalars { scalar in
      next += 1
      let isJoined = next < scalars.count && scalars[next] != " "
      switch scalar {
      case "&", "<", ">": return String(scalar).xmlEscaped
      case "@", "#", ":", "!", "%", "~", "$": return "\\\(scalar)" + (isJoined ? "&#8288;" : "")
      case "." where isJoined && scalars[next].properties.isAlphabetic: return "&#8288;."
      case "\\", "`", "*", "_", "[", "]", "|", "{", "}": return "\\\(scalar)"
      default: return nil
      }
    }
  }

  /// For the message of a GitHub workflow command, or with `inProperty` for one of its properties.
  func workflowEscaped(inProperty: Bool = false) -> String {
    inert.replacingScalars { $0 == "%" ? "%25" : !inProperty ? nil : $0 == ":" ? "%3A" : $0 == "," ? "%2C" : nil }
  }

  /// One word to a shell.
  package var shellQuoted: String {
    let isPlain = unicodeScalars.allSatisfy {
      $0.isASCII && ($0.properties.isAlphabetic || "0123456789_-./,=:+".unicodeScalars.contains($0))
    }
    return isPlain && !isEmpty ? self : "'" + replacingScalars { $0 == "'" ? "'\\''" : nil } + "'"
  }

  private func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
    var result = ""
    for scalar in unicodeScalars {
      if let text = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
    }
    return result
  }
}

extension Unicode.Scalar {
  /// Controls, line separators, marks that change the direction of text, and what XML cannot hold.
  fileprivate var isActive: Bool {
    switch value {
    case 0..<0x20, 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069, 0xfffe, 0xffff: true
    default: false
    }
  }
}

extension Data {
  /// The same JSON, with what a terminal or a CI runner would act on written as escapes. `JSONEncoder` escapes only
  /// the controls below a space.
  package var inertJSON: Data {
    guard withUnsafeBytes({ $0.contains { $0 == UInt8(ascii: "#") || $0 >= 0x7f } }) else { return self }
    var (text, previous) = (String.UnicodeScalarView(), Unicode.Scalar(" "))
    for scalar in String(decoding: self, as: UTF8.self).unicodeScalars {
      if (scalar == "#" && previous == "#") || (scalar.value >= 0x7f && scalar.isActive) {
        text += ("\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst()).unicodeScalars
      } else {
        text.append(scalar)
      }
      previous = scalar
    }
    return Data(String(text).utf8)
  }
}

extension Encodable {
  /// Indented, with sorted keys and a final line break.
  package func reportJSON() throws -> Data { try JSONEncoder.stable(pretty: true).encode(self).inertJSON + [0x0a] }
}
