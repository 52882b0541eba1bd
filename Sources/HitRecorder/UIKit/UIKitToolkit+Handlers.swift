#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  extension UIKitToolkit {
    package static func recognizers(of node: UIView) -> [Recognizer] {
      node.gestureRecognizers?.compactMap { LiveRecognizer($0).recorded } ?? []
    }

    package static func mayVetoRecognizers(_ node: UIView) -> Bool { ClassFacts.of(type(of: node)).mayVetoRecognizers }

    /// It asks no delegate about the row, since that would run the app's code.
    package static func isSelectable(_ cell: UIView) -> Bool {
      for ancestor in sequence(first: cell, next: { $0.superview }) {
        if let table = ancestor as? UITableView {
          let isAllowed = table.isEditing ? table.allowsSelectionDuringEditing : table.allowsSelection
          return isAllowed && ViewRuntime.listensForSelection(table.delegate)
        }
        if let grid = ancestor as? UICollectionView {
          let isAllowed = grid.isEditing ? grid.allowsSelectionDuringEditing : grid.allowsSelection
          return isAllowed && ViewRuntime.listensForSelection(grid.delegate)
        }
      }
      return false
    }

    package static func actions(of node: UIView) -> [String]? {
      let facts = ClassFacts.of(type(of: node))
      // Each of these can answer a tap with no handler of the app's.
      if facts.tracksTouches || facts.isPrivateToUIKit || node is UITextField { return nil }
      guard let control = node as? UIControl else { return nil }

      var handlers = control.tapHandlers
      if let segments = control as? UISegmentedControl {
        let actions = (0..<segments.numberOfSegments).compactMap { segments.actionForSegment(at: $0) }
        handlers += actions.map { Handler($0) }
      }
      if control.showsMenuAsPrimaryAction, control.isContextMenuInteractionEnabled { handlers.append(.primaryMenu) }
      return handlers.names
    }
  }

  extension UIControl {
    /// Those that a tap sets off, and that someone would receive. A control keeps the entry of a target that was freed.
    var tapHandlers: [Handler] {
      var tapEvents: UIControl.Event = [.touchDown, .touchUpInside, .primaryActionTriggered, .menuActionTriggered]
      if !(self is UIButton) { tapEvents.insert(.valueChanged) }
      var handlers: [Handler] = []
      enumerateEventHandlers { action, targetAction, events, _ in
        guard !events.isDisjoint(with: tapEvents) else { return }
        if let action { handlers.append(Handler(action)) }
        guard let (receiver, selector) = targetAction else { return }
        let hasTarget = receiver != nil && !(receiver is NSNull)
        if hasTarget || target(forAction: selector, withSender: self) != nil {
          handlers.append(.selector(selector.description))
        }
      }
      return handlers
    }
  }

  extension Handler {
    @MainActor init(_ action: UIAction) { self = .action(identifier: action.identifier.rawValue) }
  }

  extension LiveRecognizer {
    @MainActor init(_ recognizer: UIGestureRecognizer) {
      self.init(origin: ClassFacts.of(type(of: recognizer)).origin)
      if let view = recognizer.view { place = Place(view) }
      if let delegate = recognizer.delegate { delegateAuthor = ClassFacts.of(type(of: delegate)).author ?? .app }
      let finger = NSNumber(value: UITouch.TouchType.direct.rawValue)
      if let tapRecognizer = recognizer as? UITapGestureRecognizer, recognizer.allowedTouchTypes.contains(finger) {
        tap = (tapRecognizer.numberOfTapsRequired, tapRecognizer.numberOfTouchesRequired)
      }
      isEnabled = recognizer.isEnabled
      cancelsTouchesInView = recognizer.cancelsTouchesInView
      delaysTouchesBegan = recognizer.delaysTouchesBegan
    }
  }

  extension LiveRecognizer.Place {
    @MainActor fileprivate init(_ view: UIView) {
      if !ClassFacts.of(type(of: view)).isPrivateToUIKit {
        self = .appsView
      } else if (view.superview as? UITableViewCell)?.contentView === view || UIKitToolkit.controller(of: view) != nil {
        self = .lentView
      } else {
        self = .systemView
      }
    }
  }
#endif
