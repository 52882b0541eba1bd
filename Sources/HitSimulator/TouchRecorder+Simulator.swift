#if os(iOS)
  import Foundation
  import HitCore
  import HitRecorder

  extension TouchRecorder {
    private static var hasAddedTrials: Bool = false

    /// Lets `capture` and `verifyHits` see inside SwiftUI, and returns what works on this system.
    ///
    /// ```swift
    /// print(TouchRecorder.enableSwiftUI())
    /// ```
    ///
    /// Call it before a test makes its views. The first call switches accessibility on until the process exits, and
    /// tries each technique on a small screen with known answers, which takes up to five seconds. One that fails is
    /// not used, and the log says why. Off a simulator it makes no private call.
    @discardableResult
    public static func enableSwiftUI() -> SwiftUISupport {
      if isOnSimulator, !hasAddedTrials {
        hasAddedTrials = true
        Trials.uiKit.add(Trial(of: .elements) { try tryElements() })
        Trials.uiKit.add(Trial(of: .gestures) { try tryGestures() })
      }
      return SwiftUISupport(proven: Trials.uiKit.proven(among: [.elements, .gestures]))
    }

    static var isOnSimulator: Bool {
      #if targetEnvironment(simulator)
        true
      #else
        false
      #endif
    }

    private static func tryElements() throws {
      try Automation.switchOnUntilExit()
      // The system may take a moment to load its accessibility code into the process.
      try Trial.retrying(until: Date(timeIntervalSinceNow: 5)) {
        try TrialScreen.show(settles: true) { try ElementTrial<UIKitToolkit>.checkElements(in: $0) }
      }
    }

    private static func tryGestures() throws {
      try Trial.require(Trials.uiKit.proven(among: [.elements]) == [.elements], else: "it needs elements")
      UIKitToolkit.gestureRouter = try ContextHitTest()
      try TrialScreen.show(settles: true) { try ElementTrial<UIKitToolkit>.checkGestures(in: $0) }
    }
  }
#endif
