import HitCore

/// The constraints that name each view, so that an edit can be told from Xcode laying the file out again.
struct ConstraintIndex {
  private var digests: [String: [UInt64]] = [:]

  init(_ document: Element) {
    document.walk { element, _ in
      let constraints = element.children("constraints").flatMap(\.children)
      let uninstalled = constraints.isEmpty ? [] : element.excluded("constraints")
      for constraint in constraints where constraint["id"].map(uninstalled.contains) != true {
        add(constraint, owner: element["id"] ?? "")
      }
      return true
    }
  }

  /// The same for the same constraints, whatever their ids, their order and the view that holds them.
  func digest(for id: String?) -> String {
    var digest = Digest()
    for value in id.flatMap({ digests[$0] })?.sorted() ?? [] { digest.add(value) }
    return digest.short
  }

  private mutating func add(_ constraint: Element, owner: String) {
    let items = [constraint["firstItem"] ?? owner, constraint["secondItem"] ?? ""]
    var digest = Digest()
    for item in items { digest.add(item) }
    for name in ["firstAttribute", "secondAttribute", "relation", "multiplier"] { digest.add(constraint[name] ?? "") }
    digest.add(constraint["constant"].flatMap { Double($0) } ?? 0)
    digest.add(constraint["priority"].flatMap { Double($0) } ?? 1000)
    for item in Set(items) where !item.isEmpty { digests[item, default: []].append(digest.value) }
  }
}
