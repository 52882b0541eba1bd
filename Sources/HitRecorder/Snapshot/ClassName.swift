import Foundation

enum ClassName {
  /// `Shop.Banner` or `UIButton`, the same in every run and build. Swift's own name for a private class holds an
  /// address, and the generic arguments of a hosting view change with every modifier.
  static func stable(_ type: AnyClass) -> String {
    var (plain, depth) = ("", 0)
    for character in String(reflecting: type).replacingOccurrences(of: "->", with: "") {
      if "<(".contains(character) { depth += 1 }
      if depth == 0 { plain.append(character) }
      if ">)".contains(character) { depth -= 1 }
    }
    let parts = plain.split { $0 == "." || $0 == ":" }
    guard let module = parts.first, let name = parts.last, parts.count > 1 else { return plain }
    return module == "__C" || (module == "UIKit" && name.hasPrefix("UI")) ? String(name) : "\(module).\(name)"
  }
}
