import Foundation
import HitCore

/// All that the recorder needs of a tree of live views. UIKit is one such toolkit, and `HitView` another.
@MainActor
package protocol ViewToolkit {
  associatedtype Node: AnyObject

  /// Back to front.
  static func subviews(of node: Node) -> [Node]
  static func superview(of node: Node) -> Node?
  /// Without its text or its traits.
  static func view(for node: Node) -> View
  static func traits(of node: Node) -> HitTraits?
  static func text(of node: Node) -> ViewText?
  /// The real hit test, with no event, at a point in the window's bounds.
  static func hitTest(_ point: CGPoint, in window: Node) -> Node?
}

package enum ViewText {
  case plain(String)
  /// Neither this view's text nor that of any view inside it may be read.
  case secret
}

/// Lets the recorder run where there is no UIKit.
package enum HitViewToolkit: ViewToolkit {
  package static func subviews(of node: HitView) -> [HitView] { node.subviews }
  package static func superview(of node: HitView) -> HitView? { node.superview }

  package static func view(for node: HitView) -> View {
    var view = node.declared
    view.label = nil
    return view
  }

  package static func traits(of node: HitView) -> HitTraits? { TraitsReader.traits(of: node) }
  package static func text(of node: HitView) -> ViewText? { node.declared.label.map(ViewText.plain) }
  package static func hitTest(_ point: CGPoint, in window: HitView) -> HitView? { window.hitTest(point, with: nil) }

  /// All that a touch costs the calling thread before its hit test, for benchmarks. Returns the number of views.
  package static func takeSnapshot(of windows: [HitView]) -> Int {
    LiveTree<Self>(windows: windows, recordsText: false).snapshot.views.count
  }
}
