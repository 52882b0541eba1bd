// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Without the Objective-C runtime, a class has to say what it overrides.
public protocol OverridesHitTest {}
public protocol OverridesTouches {}

/// In place of the recorder's own type of this name.
public enum ViewRuntime {
  @MainActor
  public static func observeEvents(_ observer: @escaping @MainActor @Sendable (UIApplication, UIEvent) -> Void) {
    UIApplication.observers.append(observer)
  }

  public static func superclass(of type: AnyClass) -> AnyClass? { _getSuperclass(type) }

  public static func isUIKitClass(_ type: AnyClass) -> Bool { String(reflecting: type).hasPrefix("UIKit.") }

  public static func overrides(in type: AnyClass, of base: AnyClass) -> (hitTest: Bool, touches: Bool) {
    (type is any OverridesHitTest.Type, type is any OverridesTouches.Type)
  }
}
