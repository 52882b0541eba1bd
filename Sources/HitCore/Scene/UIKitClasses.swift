import Foundation

/// What is known of Apple's view classes from their names alone.
enum UIKitClasses {
  private static let publicRoles: [Role: [String]] = [
    .control: [
      "UIControl", "UIButton", "UIColorWell", "UIDatePicker", "UIPageControl", "UIPasteControl", "UIRefreshControl",
      "UISearchTextField", "UISegmentedControl", "UISlider", "UIStepper", "UISwitch", "UITextField",
    ],
    .cell: ["UITableViewCell", "UICollectionViewCell", "UICollectionViewListCell"],
    .scroll: ["UIScrollView", "UITableView", "UICollectionView", "UITextView"],
    .opaque: ["WKWebView", "UIWebView"],
    .plain: [
      "UIView", "UIWindow", "UILabel", "UIImageView", "UIStackView", "UIVisualEffectView", "UIActivityIndicatorView",
      "UIProgressView", "UIPickerView", "UICalendarView", "UINavigationBar", "UITabBar", "UIToolbar", "UISearchBar",
      "UIInputView", "UICollectionReusableView", "UITableViewHeaderFooterView", "UIListContentView",
      "UIContentUnavailableView",
    ],
  ]

  /// A dump gives no `baseClass` for UIKit's own subclasses, so the usual ones are listed.
  private static let privateRoles: [Role: [String]] = [
    .control: [
      "UITabBarButton", "UINavigationButton", "UIToolbarButton", "UIToolbarTextButton", "UISearchBarTextField",
      "_UIButtonBarButton", "_UIModernBarButton", "_UITabButton", "_UITextFieldClearButton", "_UIStepperButton",
      "UIRoundedRectButton",
    ],
    .scroll: ["UITableViewWrapperView", "UIPickerTableView", "_UIQueuingScrollView", "WKScrollView"],
  ]

  private static let publicNames = Set(publicRoles.values.joined())

  static let roles: [String: Role] = [publicRoles, privateRoles].joined().reduce(into: [:]) { roles, entry in
    for name in entry.value { roles[name] = entry.key }
  }

  /// They cover the screen and never answer with themselves.
  static let keyboardContainers: Set<String> = [
    "UITextEffectsWindow", "UIRemoteKeyboardWindow", "UIInputSetContainerView", "UIEditingOverlayGestureView",
    "UITrackingWindowView",
  ]

  /// From iOS 26 they cover a navigation controller's content, and pass its taps on.
  static let floatingBarContainers: Set<String> = [
    "FloatingBarContainerView", "FloatingBarHostingView", "_UIFloatingBarContainerView", "_UITouchPassthroughView",
  ]

  /// From iOS 26 it holds a navigation bar's buttons, and lies over its title view. That it lets taps through is inferred
  /// from a real tree. Its name may have a suffix.
  static let barButtonContainer: String = "NavigationBarPlatterContainer"

  /// Apple's where they stand directly in one of its private views, though any app could use these names.
  static let namesOfParts: Set<String> = ["DestOutView", "ContentView", "SelectedContentView"]

  static let presentationContainers: Set<String> = ["UITransitionView", "_UIContextMenuContainerView"]
  static let webViews: Set<String> = ["WKWebView", "UIWebView"]
  static let namesOfSpinners: [String] = ["Spinner", "ActivityIndicator", "LoadingIndicator"]
  static let controlsOfStockSize: Set<String> = ["UISwitch", "UISlider", "UIStepper"]

  /// As listed in Apple's "Attaching gesture recognizers to UIKit controls".
  static let controlsThatBeatTaps: Set<String> = [
    "UIButton", "UISwitch", "UIStepper", "UISegmentedControl", "UIPageControl",
  ]

  static let bars: Set<String> = ["UINavigationBar", "UITabBar", "UIToolbar"]

  static func isPassive(_ name: String) -> Bool { name == "UILabel" || name == "UIImageView" }

  /// By substring, since the name may be mangled.
  static func isHostingView(_ name: String) -> Bool {
    name.utf8.contains(UInt8(ascii: "H")) && name.contains("_UIHostingView")
  }

  /// The views in which Flutter and Compose Multiplatform take all touches. Kotlin/Native puts a framework's name
  /// before a class's package, and a number after the class: `Sharedandroidx.compose.ui.window.OverlayInputView9`.
  static func isOtherToolkitsView(_ shortName: String, module: String?) -> Bool {
    guard let module else { return shortName == "FlutterView" }
    return module.hasSuffix("androidx") && ["OverlayInputView", "UserInputView"].contains { shortName.hasPrefix($0) }
  }

  static func vendor(of name: String, module: String?) -> ViewClass.Vendor {
    switch module {
    case "SwiftUI": return .otherFramework
    case "UIKit": return .privateUIKit
    case .some: return .app
    case nil: break
    }
    if floatingBarContainers.contains(name) { return .privateUIKit }
    let letters = name.utf8.drop { $0 == UInt8(ascii: "_") }
    if letters.starts(with: "WK".utf8) { return .otherFramework }
    guard letters.starts(with: "UI".utf8) else { return .app }
    return publicNames.contains(name) ? .publicUIKit : .privateUIKit
  }
}
