// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

public struct Selector: Sendable, CustomStringConvertible {
  public let description: String
}

public func NSSelectorFromString(_ name: String) -> Selector { Selector(description: name) }

@MainActor
public final class UIAction {
  public struct Identifier: Sendable {
    public let rawValue: String
    public init(_ rawValue: String) { self.rawValue = rawValue }
  }

  public let identifier: Identifier
  let handler: (UIAction) -> Void

  public init(title: String = "", identifier: Identifier? = nil, handler: @escaping (UIAction) -> Void) {
    self.identifier = identifier ?? Identifier("com.apple.action.dynamic.\(UUID())")
    self.handler = handler
  }
}

@MainActor
public final class UIMenu {
  public init(children: [UIAction]) {}
}

/// With no Objective-C, it tells its observers of a target's action and cannot call it.
open class UIControl: UIView {
  public struct Event: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let touchDown = Event(rawValue: 1)
    public static let touchUpInside = Event(rawValue: 1 << 6)
    public static let touchCancel = Event(rawValue: 1 << 8)
    public static let valueChanged = Event(rawValue: 1 << 12)
    public static let primaryActionTriggered = Event(rawValue: 1 << 13)
    public static let menuActionTriggered = Event(rawValue: 1 << 14)
  }

  public var isEnabled: Bool = true
  public var showsMenuAsPrimaryAction: Bool = false
  public var isContextMenuInteractionEnabled: Bool = false
  private var handlers: [(action: UIAction?, selector: Selector?, event: Event, target: () -> AnyObject?)] = []
  static var selectorObservers: [@MainActor @Sendable (UIControl, String) -> Void] = []
  static var actionObservers: [@MainActor @Sendable (UIControl, UIAction) -> Void] = []

  public func addTarget(_ target: Any?, action: Selector, for event: Event) {
    let object = target.map { $0 as AnyObject }
    handlers.append((nil, action, event, { [weak object] in object }))
  }
  public func addAction(_ action: UIAction, for event: Event) { handlers.append((action, nil, event, { nil })) }

  public func enumerateEventHandlers(_ iterator: (UIAction?, (Any?, Selector)?, Event, inout Bool) -> Void) {
    var stop = false
    for handler in handlers where !stop {
      iterator(handler.action, handler.selector.map { (handler.target(), $0) }, handler.event, &stop)
    }
  }

  public func sendActions(for event: Event) {
    for handler in handlers where handler.event == event {
      if let selector = handler.selector {
        for observer in Self.selectorObservers { observer(self, selector.description) }
      }
      if let action = handler.action {
        for observer in Self.actionObservers { observer(self, action) }
        action.handler(action)
      }
    }
  }

  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    isEnabled ? super.hitTest(point, with: event) : nil
  }
}

open class UIButton: UIControl {
  public struct Configuration {
    public var title: String?
    public static func plain() -> Configuration { Configuration() }
  }

  public var currentTitle: String?
  public var configuration: Configuration?
  public var menu: UIMenu? { didSet { isContextMenuInteractionEnabled = menu != nil } }
}

open class UISegmentedControl: UIControl {
  private var actions: [UIAction] = []
  public var numberOfSegments: Int { actions.count }

  public func insertSegment(action: UIAction, at segment: Int, animated: Bool) { actions.insert(action, at: segment) }
  public func actionForSegment(at segment: Int) -> UIAction? { actions[segment] }
}
