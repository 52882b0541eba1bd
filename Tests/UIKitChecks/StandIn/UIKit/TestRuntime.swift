// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// In place of HitHooks' own type of this name.
@MainActor
public enum TestRuntime {
  public static let isInTestProcess: Bool = true
  public static let isUITestRunner: Bool = false
  private static var observer: (willBegin: @MainActor () -> Void, didEnd: @MainActor (UIView?) -> Void)?

  public static func observeTests(
    willBegin: @escaping @MainActor () -> Void, running: @escaping @MainActor (String?) -> Void
  ) {
    Task { willBegin() }
  }
  public static func observeLaunches(_ change: @escaping @MainActor ([String: String]) -> [String: String]) -> Bool {
    false
  }

  public static func observeRenders(
    willBegin: @escaping @MainActor () -> Void, didEnd: @escaping @MainActor (UIView?) -> Void
  ) {
    // As on a system where the hooks are never called.
    guard ProcessInfo.processInfo.environment["STAND_IN_HAS_NO_HOOKS"] == nil else { return }
    observer = (willBegin, didEnd)
  }

  static func rendering(_ view: UIView?, _ body: () -> Void) {
    observer?.willBegin()
    body()
    observer?.didEnd(view)
  }
}
