#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore

  extension Trial {
    /// What needs no private call. It passes where accessibility is already on, as it is under a UI test.
    static var ofSwiftUI: [Trial] {
      #if os(iOS)
        let elements = Trial(of: .elements) {
          try TrialScreen.show(settles: false) { try ElementTrial<UIKitToolkit>.checkElements(in: $0) }
        }
        return [elements]
      #else
        return []
      #endif
    }
  }
#endif
