// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

open class UIWindow: UIView {
  public struct Level: Sendable {
    public let rawValue: CGFloat
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
  }

  public var windowLevel = Level(rawValue: 0)
  public var rootViewController: UIViewController?
  public internal(set) weak var windowScene: UIWindowScene?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isHidden = true
  }

  public convenience init(windowScene: UIWindowScene) {
    self.init(frame: .zero)
    self.windowScene = windowScene
  }
}

open class UILabel: UIView {
  public var text: String?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }
}

open class UIImageView: UIView {
  public var image: UIImage?
}

open class UINavigationBar: UIView {}
open class UIToolbar: UIView {}
open class UIProgressView: UIView {}

open class UIScrollView: UIView {
  open var isScrollEnabled = true
  public var contentSize: CGSize = .zero
  public var contentInset: UIEdgeInsets = .zero
  public var adjustedContentInset: UIEdgeInsets { contentInset }
}

public enum UITextContentType: Sendable {
  case password, newPassword, oneTimeCode, name
  case creditCardNumber, creditCardSecurityCode
  case creditCardExpiration, creditCardExpirationMonth, creditCardExpirationYear
}

open class UITextField: UIControl {
  public var text: String?
  public var isSecureTextEntry: Bool = false
  public var textContentType: UITextContentType?
}

open class UITextView: UIScrollView {
  public var text: String?
  public var isSecureTextEntry: Bool = false
  public var textContentType: UITextContentType?
}
