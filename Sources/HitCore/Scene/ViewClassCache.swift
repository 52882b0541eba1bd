import Foundation

/// Lets the views of a scene share their classes.
package struct ViewClassCache {
  /// By the name's length and first byte. Loading calls this for every view, and hashing all of the name would show.
  private var slots = [[ViewClass]](repeating: [], count: ViewClassCache.slotCount)

  private static let slotCount: Int = 128
  private static let mostInSlot: Int = 16

  private struct Key: Hashable {
    let name: String
    let base: String?
  }

  private static let lock = NSLock()
  /// Guarded by `lock`.
  nonisolated(unsafe) private static var known: [Key: ViewClass] = [:]
  private static let mostKnown: Int = 10_000

  package init() {}

  package mutating func named(_ name: String, base: String? = nil) -> ViewClass {
    let slot = (name.utf8.count * 2 + Int(name.utf8.first ?? 0)) % Self.slotCount
    for kind in slots[slot] where kind.name == name && kind.baseName == base { return kind }
    let kind = Self.shared(name, base: base)
    if slots[slot].count < Self.mostInSlot { slots[slot].append(kind) }
    return kind
  }

  /// Most scenes have the same few classes, and working one out takes longer than decoding a view.
  private static func shared(_ name: String, base: String?) -> ViewClass {
    let key = Key(name: name, base: base)
    if let known = lock.withLock({ known[key] }) { return known }
    let kind = ViewClass(name, base: base)
    lock.withLock { if known.count < mostKnown { known[key] = kind } }
    return kind
  }
}
