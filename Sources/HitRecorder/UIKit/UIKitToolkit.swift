#if canImport(UIKit)
  import Foundation
  import HitCore
  import UIKit

  /// Reads UIKit's views.
  @MainActor
  package enum UIKitToolkit: ViewToolkit {
    package static func subviews(of node: UIView) -> [UIView] { node.subviews }
    package static func superview(of node: UIView) -> UIView? { node.superview }
    package static func hitTest(_ point: CGPoint, in window: UIView) -> UIView? { window.hitTest(point, with: nil) }

    package static func view(for node: UIView) -> View {
      let facts = ClassFacts.of(type(of: node))
      var view = View(kind: facts.kind, placement: placement(of: node))
      view.identifier = node.accessibilityIdentifier
      view.controller = controller(of: node).map { ClassFacts.of(type(of: $0)).kind.shortName }
      (view.isHidden, view.alpha, view.clips) = (node.isHidden, Double(node.alpha), node.clipsToBounds)
      (view.isInteractive, view.overridesHitTest) = (node.isUserInteractionEnabled, facts.overridesHitTest)
      view.isAnimating = node.layer.animationKeys()?.isEmpty == false

      var role = facts.role
      if role == .control, let control = node as? UIControl {
        view.isEnabled = control.isEnabled
      } else if role == .scroll, let scrollView = node as? UIScrollView {
        let inset = scrollView.adjustedContentInset
        view.contentSize = Vector(scrollView.contentSize)
        view.contentInset = Insets(top: inset.top, left: inset.left, bottom: inset.bottom, right: inset.right)
      } else if let window = node as? UIWindow {
        view.level = Double(window.windowLevel.rawValue)
      } else if role == .plain, view.controller == nil, facts.handlesTouches || hasRecognizerOfTheApp(node, facts) {
        role = .tappable
      }
      if role != facts.kind.role { view.declaredRole = role }
      return view
    }

    package static func traits(of node: UIView) -> HitTraits? {
      let controllers = controller(of: node).flatMap { TraitsReader.traits(of: $0) }
      guard var own = TraitsReader.traits(of: node) else { return controllers }
      own.isPrivate = own.isPrivate || controllers?.isPrivate == true
      own.sceneName = own.sceneName ?? controllers?.sceneName
      return own
    }

    package static func text(of node: UIView) -> ViewText? {
      let text: String?
      switch node {
      case let label as UILabel: text = label.text
      case let button as UIButton: text = button.currentTitle
      case let field as UITextField:
        if field.isSecureTextEntry || isSecret(field.textContentType) { return .secret }
        text = field.text
      case let editor as UITextView:
        if editor.isSecureTextEntry || isSecret(editor.textContentType) { return .secret }
        text = editor.text
      default: text = nil
      }
      return text.map(ViewText.plain)
    }

    /// A password field stops being secure while it shows its password.
    private static func isSecret(_ content: UITextContentType?) -> Bool {
      content == .password || content == .newPassword || content == .oneTimeCode || content == .creditCardNumber
    }

    private static func placement(of node: UIView) -> Placement {
      let (bounds, matrix) = (node.bounds, node.transform)
      var placement = Placement(center: Vector(node.center), size: Vector(bounds.size), offset: Vector(bounds.origin))
      // The view has an anchor point of its own only from iOS 16.
      placement.anchor = Vector(node.layer.anchorPoint)
      placement.transform = Affine(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty)
      // A frame is shorter in the file, and here the hit test derives the very same origin.
      if placement.transform.isIdentity, placement.offset == .zero { placement.position = .origin(placement.origin) }
      return placement
    }

    /// The controller of which this is the root view.
    private static func controller(of node: UIView) -> UIViewController? {
      guard let controller = node.next as? UIViewController, controller.viewIfLoaded === node else { return nil }
      return controller
    }

    /// A recogniser does not say who added it. UIKit's own are of private classes, or on private views.
    private static func hasRecognizerOfTheApp(_ node: UIView, _ facts: ClassFacts) -> Bool {
      guard !facts.kind.isPrivateToUIKit, let recognizers = node.gestureRecognizers else { return false }
      return recognizers.contains { ClassFacts.of(type(of: $0)).isRecognizerForApps }
    }
  }
#endif
