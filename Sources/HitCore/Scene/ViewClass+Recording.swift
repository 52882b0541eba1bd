import Foundation

extension ViewClass {
  /// Whether it is a part of which UIKit builds its own views.
  package var isPrivateToUIKit: Bool { vendor == .privateUIKit }

  /// By substring, since what is typed must stay private under a name that is not known yet.
  package var isKeyboardWindow: Bool { shortName.contains("KeyboardWindow") || shortName.contains("TextEffectsWindow") }
}
