import Foundation

/// A view's class, and all that follows from its name. A reference, so that views of one class can share the work.
package final class ViewClass: Equatable, Sendable {
  package let name: String
  /// The nearest UIKit class above it, where the capture says.
  package let baseName: String?
  /// Without module, generic arguments or mangling.
  package let shortName: String
  package let role: Role
  package let isInteractiveByDefault: Bool
  let module: String?
  package let vendor: Vendor
  package let fingerprint: UInt64
  /// The fingerprint of the kind of control that it is, such as a button; nil where that is not known.
  package let family: UInt64?
  /// A navigation bar, a tab bar or a toolbar.
  package let isBar: Bool
  let isKeyboardContainer: Bool
  let isFloatingBarContainer: Bool
  /// Whether it is the view in which SwiftUI puts one of UIKit's.
  let hostsPlatformView: Bool
  /// Its name has no prefix, and is Apple's directly inside one of Apple's private views.
  package let hasNameOfApplesPart: Bool
  /// One of the views in which React Native lays out a component.
  let isReactNative: Bool

  /// Who wrote a class, as far as its name tells.
  package enum Vendor {
    case app
    case publicUIKit
    /// A part of which UIKit builds its own views.
    case privateUIKit
    /// SwiftUI or WebKit.
    case otherFramework
  }

  package init(_ name: String, base baseName: String? = nil) {
    self.name = name
    self.baseName = baseName
    let parts = Self.split(name)
    module = parts.module
    shortName = parts.shortName
    fingerprint = Digest(shortName).value
    role = Self.role(name: name, module: module, shortName: shortName, baseName: baseName)
    isInteractiveByDefault = !UIKitClasses.isPassive(name) && baseName.map(UIKitClasses.isPassive) != true
    vendor = UIKitClasses.vendor(of: shortName, module: module)
    let ancestor = vendor == .publicUIKit ? shortName : baseName
    family = role == .control && ancestor != "UIControl" ? ancestor.map { Digest($0).value } : nil
    isBar = UIKitClasses.bars.contains(name) || baseName.map(UIKitClasses.bars.contains) == true
    isKeyboardContainer = UIKitClasses.keyboardContainers.contains(shortName)
    hostsPlatformView = shortName.hasSuffix("PlatformViewHost")
    isFloatingBarContainer =
      UIKitClasses.floatingBarContainers.contains(shortName) || shortName.hasPrefix(UIKitClasses.barButtonContainer)
    hasNameOfApplesPart = UIKitClasses.namesOfParts.contains(shortName)
    isReactNative = role == .plain && Self.isReactNativeView(shortName)
  }

  package static func == (first: ViewClass, second: ViewClass) -> Bool {
    first.name == second.name && first.baseName == second.baseName
  }

  /// Whether it is a part of which UIKit builds its own views.
  package var isPrivateToUIKit: Bool { vendor == .privateUIKit }

  /// The view in which UIKit presents a sheet or an alert.
  package var isPresentationContainer: Bool { UIKitClasses.presentationContainers.contains(shortName) }

  package var isWebView: Bool { isOrInherits(from: UIKitClasses.webViews) }

  package var isButton: Bool { isOrInherits(from: ["UIButton"]) }
  package var isStack: Bool { isOrInherits(from: ["UIStackView"]) }
  package var isTable: Bool { isOrInherits(from: ["UITableView"]) }
  var isNavigationBar: Bool { isBar && isOrInherits(from: ["UINavigationBar"]) }
  package var isTextView: Bool { shortName == "UITextView" || baseName == "UITextView" }
  package var isTextField: Bool { isOrInherits(from: ["UITextField", "UISearchTextField", "UISearchBarTextField"]) }
  var isHeaderOrFooter: Bool { isOrInherits(from: ["UITableViewHeaderFooterView", "UICollectionReusableView"]) }
  /// The view on which React Native listens for all the touches of a screen.
  package var isReactNativeRoot: Bool {
    ["RCTRootContentView", "RCTRootView", "RCTSurfaceView", "RCTRootComponentView"].contains(shortName)
  }
  package var isList: Bool { isOrInherits(from: ["UITableView", "UICollectionView"]) }

  /// UIKit's activity indicator, or a class of the app's that is named as one.
  package var isSpinner: Bool {
    isOrInherits(from: ["UIActivityIndicatorView"]) || UIKitClasses.namesOfSpinners.contains { shortName.contains($0) }
  }

  /// Whether Apple, and not the app, chose its size.
  package var hasStockSize: Bool { isOrInherits(from: UIKitClasses.controlsOfStockSize) }

  /// Whether it keeps a single tap from the recognisers above it.
  package var beatsTapsAbove: Bool { isOrInherits(from: UIKitClasses.controlsThatBeatTaps) }

  private func isOrInherits(from names: Set<String>) -> Bool {
    names.contains(shortName) || baseName.map(names.contains) == true
  }

  /// The opaque view of Flutter or Compose.
  var isOtherToolkitsView: Bool { UIKitClasses.isOtherToolkitsView(shortName, module: module) }

  /// By substring, since what is typed must stay private under a name that is not known yet.
  package var isKeyboardWindow: Bool { shortName.contains("KeyboardWindow") || shortName.contains("TextEffectsWindow") }

  /// `RCTView` and the root in the old architecture, and the component views in the new.
  private static func isReactNativeView(_ name: String) -> Bool {
    guard name.utf8.starts(with: "RCT".utf8), !name.contains("Scroll") else { return false }
    return ["RCTView", "RCTSafeAreaView", "RCTRootContentView"].contains(name) || name.hasSuffix("ComponentView")
  }

  private static func role(name: String, module: String?, shortName: String, baseName: String?) -> Role {
    if UIKitClasses.isHostingView(name) || baseName.map(UIKitClasses.isHostingView) == true { return .opaque }
    if UIKitClasses.isOtherToolkitsView(shortName, module: module) { return .opaque }
    return UIKitClasses.roles[shortName] ?? baseName.flatMap { UIKitClasses.roles[$0] } ?? .plain
  }

  private static func split(_ name: String) -> (module: String?, shortName: String) {
    if name.utf8.starts(with: "_Tt".utf8), let parts = demangled(name) { return parts }
    guard name.utf8.contains(where: { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "<") }) else { return (nil, name) }
    let parts = name.prefix { $0 != "<" }.split(separator: ".").map(String.init)
    return (parts.count > 1 ? parts.first : nil, parts.last ?? name)
  }

  /// `_TtC4Shop6Banner`, as the Objective-C runtime names Swift classes: a letter for each level of nesting, then
  /// names after their lengths. A `P` introduces the discriminator of a private type.
  private static func demangled(_ name: String) -> (module: String?, shortName: String)? {
    var rest = name.dropFirst(3).drop { $0 == "G" }
    let levels = rest.prefix { "CVO".contains($0) }.count
    rest = rest.dropFirst(levels)
    var names: [String] = []
    while names.count <= levels {
      let isDiscriminator = rest.first == "P"
      let digits = rest.dropFirst(isDiscriminator ? 1 : 0).prefix(while: \.isNumber)
      guard let length = Int(digits) else { return nil }
      let word = rest[digits.endIndex...].prefix(length)
      if !isDiscriminator { names.append(String(word)) }
      rest = rest[word.endIndex...]
    }
    return names.last.map { (names.first, $0) }
  }
}
