import HitCore

/// A view that tells the recorder what it cannot see for itself. A view controller may speak for its root view.
///
/// ```swift
/// extension OrderCell: HitRecordable {
///   var hitTraits: HitTraits { HitTraits(key: order.number, state: ["isOpen": HitValue(isOpen)]) }
/// }
/// ```
@MainActor
public protocol HitRecordable: AnyObject {
  /// Read at every snapshot, so keep it cheap.
  var hitTraits: HitTraits { get }
}

/// What a view says of itself.
public struct HitTraits: Sendable {
  /// Tells a reused cell from its neighbours in every build, as a model's key does.
  public var key: String?
  /// What an override depends on. Rules can match it, and a `HitView` can read it.
  public var state: [String: HitValue]
  /// What its `point(inside:with:)` answers; nil for its bounds.
  public var shape: HitShape?
  /// What its `hitTest(_:with:)` does; nil for what UIKit's does.
  public var routing: HitRouting?
  /// Whether it moves with a finger that began on it.
  public var isDraggable: Bool
  /// Keeps touches, text, keys and state out of the recording, for this view and all inside it.
  public var isPrivate: Bool
  /// Names the scene while this view is in front, in place of its view controller's class.
  public var sceneName: String?

  /// Makes traits. What is left out stays as the recorder sees it.
  public init(
    key: String? = nil, state: [String: HitValue] = [:], shape: HitShape? = nil, routing: HitRouting? = nil,
    isDraggable: Bool = false, isPrivate: Bool = false, sceneName: String? = nil
  ) {
    (self.key, self.state, self.shape, self.routing) = (key, state, shape, routing)
    (self.isDraggable, self.isPrivate, self.sceneName) = (isDraggable, isPrivate, sceneName)
  }

  func apply(to view: inout View) {
    if let key { view.key = key }
    for (name, value) in state { view.state[name] = value.stored }
    if let shape { view.shape = shape.declared }
    if let routing { view.routing = routing.declared }
    if isDraggable { view.isDraggable = true }
  }
}

/// Reads traits. A cast to a protocol is slow, so it remembers the classes for which one fails.
@MainActor
enum TraitsReader {
  private static var silentClasses: Set<ObjectIdentifier> = []

  static func traits(of object: AnyObject) -> HitTraits? {
    let objectsClass = ObjectIdentifier(type(of: object))
    guard !silentClasses.contains(objectsClass) else { return nil }
    if let recordable = object as? any HitRecordable { return recordable.hitTraits }
    silentClasses.insert(objectsClass)
    return nil
  }
}
