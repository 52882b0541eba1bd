import Foundation

/// Finds the views that a controller or a view holds in its properties. It reads storage, so no getter runs and no
/// lazy property wakes.
///
/// Reflecting a property takes microseconds, so the first object of a class shows which of them can hold a view, and
/// only those are read afterwards.
@MainActor
package enum OutletReader {
  /// Off unless it is asked for, since reflecting an `unowned` property whose object is gone ends the process.
  package static var isOn: Bool = ProcessInfo.processInfo.environment["HITREPLAY_OUTLETS"] == "1"

  /// A stored property whose type is a view's.
  private struct Property {
    /// Among the children of its class's mirror.
    let position: Int
    let name: String
  }

  /// For each class, its own properties and then each superclass's, as far up as there are any.
  private static var known: [ObjectIdentifier: [[Property]]] = [:]
  private static let lazyPrefix: String = "$__lazy_storage_$_"

  /// In the order of their declarations, a subclass's first.
  static func outlets<Toolkit: ViewToolkit>(
    of owner: AnyObject, in toolkit: Toolkit.Type
  ) -> [(name: String, view: Toolkit.Node)] {
    let levels = properties(of: owner, in: toolkit)
    guard !levels.isEmpty else { return [] }

    var outlets: [(name: String, view: Toolkit.Node)] = []
    for (properties, mirror) in zip(levels, mirrors(of: owner)) {
      let children = mirror.children
      for property in properties {
        let child = children[children.index(children.startIndex, offsetBy: property.position)]
        if let view = child.value as? Toolkit.Node { outlets.append((property.name, view)) }
      }
    }
    return outlets
  }

  private static func properties<Toolkit: ViewToolkit>(of owner: AnyObject, in toolkit: Toolkit.Type) -> [[Property]] {
    let ownerClass: AnyClass = type(of: owner)
    if let levels = known[ObjectIdentifier(ownerClass)] { return levels }

    var levels: [[Property]] = []
    // A custom mirror is the app's code, and may list other children each time.
    if Toolkit.isApps(ownerClass), !(ownerClass is any CustomReflectable.Type) {
      for mirror in mirrors(of: owner) {
        guard let level = mirror.subjectType as? AnyClass, Toolkit.isApps(level) else { break }
        levels.append(properties(in: mirror, holding: Toolkit.Node.self))
      }
    }
    while levels.last?.isEmpty == true { levels.removeLast() }
    known[ObjectIdentifier(ownerClass)] = levels
    return levels
  }

  private static func properties<Node>(in mirror: Mirror, holding: Node.Type) -> [Property] {
    mirror.children.enumerated().compactMap { position, child in
      let valueType = type(of: child.value)
      let heldType = (valueType as? any OptionalType.Type)?.wrappedType ?? valueType
      guard heldType is Node.Type, let label = child.label else { return nil }
      let name = label.hasPrefix(lazyPrefix) ? String(label.dropFirst(lazyPrefix.count)) : label
      return Property(position: position, name: name)
    }
  }

  private static func mirrors(of owner: AnyObject) -> some Sequence<Mirror> {
    sequence(first: Mirror(reflecting: owner), next: \.superclassMirror)
  }
}

/// Tells what an optional would hold, even while it is nil.
private protocol OptionalType {
  static var wrappedType: Any.Type { get }
}

extension Optional: OptionalType {
  fileprivate static var wrappedType: Any.Type { Wrapped.self }
}
