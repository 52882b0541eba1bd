import Foundation
import HitCore

/// All that the recorder needs of a tree of live views. UIKit is one such toolkit, and `HitView` another.
@MainActor
package protocol ViewToolkit {
  associatedtype Node: AnyObject

  /// Back to front.
  static func subviews(of node: Node) -> [Node]
  static func superview(of node: Node) -> Node?
  /// Without its text, its traits or its handlers.
  static func view(for node: Node) -> View
  static func traits(of node: Node) -> HitTraits?
  static func text(of node: Node) -> ViewText?
  /// The real hit test, with no event, at a point in the window's bounds.
  static func hitTest(_ point: CGPoint, in window: Node) -> Node?

  /// The controller of which this is the root view.
  static func controller(of node: Node) -> AnyObject?
  /// Whether a class of view or controller is the app's, and not the toolkit's.
  static func isApps(_ type: AnyClass) -> Bool

  /// Only the app's own.
  static func recognizers(of node: Node) -> [Recognizer]
  /// Whether it runs the app's code to say if a recogniser may begin.
  static func mayVetoRecognizers(_ node: Node) -> Bool
  /// Whether its list lets it be selected, and something listens.
  static func isSelectable(_ cell: Node) -> Bool
  /// The names of a control's handlers. Nil if it may act without any.
  static func actions(of control: Node) -> [String]?

  /// Whether it has an animation that will end.
  static func isInTransition(_ node: Node) -> Bool

  /// Lists what is inside opaque views.
  static var accessibility: (any AccessibilityTree)? { get }
  /// Answers for points inside SwiftUI.
  static var gestureRouter: (any GestureRouter)? { get }
}

extension ViewToolkit {
  /// A toolkit need not animate.
  package static func isInTransition(_ node: Node) -> Bool { false }
}

/// What a view shows in writing.
package enum ViewText {
  case plain(String)
  /// Neither this view's text nor that of any view inside it may be read.
  case secret
}
