#if canImport(UIKit) && (os(iOS) || os(Linux))
  import Foundation
  import HitCore
  import UIKit

  /// Reads UIKit's views.
  @MainActor
  package enum UIKitToolkit: ViewToolkit {
    package static func subviews(of node: UIView) -> [UIView] { node.subviews }
    package static func superview(of node: UIView) -> UIView? { node.superview }
    package static func hitTest(_ point: CGPoint, in window: UIView) -> UIView? { window.hitTest(point, with: nil) }
    package static func isApps(_ type: AnyClass) -> Bool { ClassFacts.of(type).author == .app }

    package static func view(for node: UIView) -> View {
      let facts = ClassFacts.of(type(of: node))
      var view = View(kind: facts.kind, placement: placement(of: node))
      view.identifier = node.accessibilityIdentifier
      // With accessibility loaded, an image view goes by the name of its asset, and a new icon would make it another view.
      if view.identifier != nil, view.identifier == (node as? UIImageView)?.image?.accessibilityIdentifier {
        view.identifier = nil
      }
      view.controller = controller(of: node).map { ClassFacts.of(type(of: $0)).kind.shortName }
      view.isHidden = node.isHidden
      view.alpha = Double(node.alpha)
      view.clips = node.clipsToBounds
      view.isInteractive = node.isUserInteractionEnabled
      view.isSystem = facts.isSystem
      view.overridesHitTest = facts.overridesHitTest
      view.isAnimating = node.layer.animationKeys()?.isEmpty == false
      view.hasLayerTransform = hasTransformBeyondPlacement(node.layer)

      // The role is asked first, since it is cheaper than a cast.
      var role = facts.role
      if role == .control, let control = node as? UIControl {
        view.isEnabled = control.isEnabled
      } else if role == .scroll, let scrollView = node as? UIScrollView {
        let inset = scrollView.adjustedContentInset
        view.isScrollEnabled = scrollView.isScrollEnabled
        view.contentSize = Vector(scrollView.contentSize)
        view.contentInset = Insets(top: inset.top, left: inset.left, bottom: inset.bottom, right: inset.right)
      } else if let window = node as? UIWindow {
        view.level = Double(window.windowLevel.rawValue)
      } else if role == .plain, view.controller == nil, isHandledByTheApp(node, facts) {
        role = .tappable
      }
      if role != facts.kind.role { view.declaredRole = role }
      ReactNativeView(node)?.apply(to: &view)
      return view
    }

    package static func isInTransition(_ node: UIView) -> Bool {
      let animations = node.layer.animationKeys()?.compactMap(node.layer.animation) ?? []
      // A spinner repeats without end, and an animation that is not removed stays on its layer for good.
      return animations.contains { $0.repeatCount <= 1 && $0.repeatDuration == 0 && $0.isRemovedOnCompletion }
    }

    /// A root view's own traits win over its controller's, but either can make it private.
    package static func traits(of node: UIView) -> HitTraits? {
      let controllerTraits = controller(of: node).flatMap { TraitsReader.traits(of: $0) }
      guard var traits = TraitsReader.traits(of: node) else { return controllerTraits }
      if let controllerTraits {
        traits.isPrivate = traits.isPrivate || controllerTraits.isPrivate
        traits.sceneName = traits.sceneName ?? controllerTraits.sceneName
      }
      return traits
    }

    package static func text(of node: UIView) -> ViewText? {
      let text: String?
      switch node {
      case let label as UILabel: text = label.text
      case let button as UIButton: text = button.currentTitle ?? button.configuration?.title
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

    /// A password field stops being secure while it shows its password, and a card's fields seldom are.
    private static func isSecret(_ content: UITextContentType?) -> Bool {
      guard let content else { return false }
      return secretContent.contains(content)
    }

    private static let secretContent: Set<UITextContentType> = {
      var types: Set<UITextContentType> = [.password, .newPassword, .oneTimeCode, .creditCardNumber]
      if #available(iOS 17, *) {
        types.formUnion([
          .creditCardSecurityCode, .creditCardExpiration, .creditCardExpirationMonth, .creditCardExpirationYear,
        ])
      }
      return types
    }()

    private static func placement(of node: UIView) -> Placement {
      let bounds = node.bounds
      var placement = Placement(center: Vector(node.center), size: Vector(bounds.size), offset: Vector(bounds.origin))
      // The view has an anchor point of its own only from iOS 16.
      placement.anchor = Vector(node.layer.anchorPoint)
      // A view's `transform` is undefined under a 3D one, so this reads what the layer does within the screen's plane.
      let matrix = node.layer.transform
      placement.transform = Affine(matrix.m11, matrix.m12, matrix.m21, matrix.m22, matrix.m41, matrix.m42)
      // A frame is shorter in the file, and here the hit test derives the very same origin.
      if placement.transform.isIdentity, placement.offset == .zero { placement.position = .origin(placement.origin) }
      return placement
    }

    /// A placement holds no depth or perspective, and nothing that moves a view's subviews without it.
    private static func hasTransformBeyondPlacement(_ layer: CALayer) -> Bool {
      !CATransform3DIsAffine(layer.transform) || !CATransform3DIsIdentity(layer.sublayerTransform)
    }

    package static func controller(of node: UIView) -> AnyObject? {
      guard let controller = node.next as? UIViewController, controller.viewIfLoaded === node else { return nil }
      return controller
    }

    /// Whether the app takes the view's touches, in its class or with a recogniser.
    private static func isHandledByTheApp(_ node: UIView, _ facts: ClassFacts) -> Bool {
      if facts.handlesTouches { return true }
      // A recogniser does not say who added it. UIKit's own are of private classes, or on private views.
      guard !facts.isPrivateToUIKit, let recognizers = node.gestureRecognizers else { return false }
      return recognizers.contains { ClassFacts.of(type(of: $0)).isRecognizerForApps }
    }
  }
#endif
