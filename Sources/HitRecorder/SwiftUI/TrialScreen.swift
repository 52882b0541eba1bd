#if os(iOS)
  import HitCore
  import SwiftUI
  import UIKit

  /// The SwiftUI screen on which `elements` and `gestures` are tried.
  package struct TrialScreen: SwiftUI.View {
    package var body: some SwiftUI.View {
      ZStack {
        button(.live).placed(in: TrialButton.live.frame)
        button(.covered).placed(in: TrialButton.covered.frame)
        overlay.placed(in: TrialButton.overlay)
        button(.disabled).disabled(true).placed(in: TrialButton.disabled.frame)
        button(.untouchable).allowsHitTesting(false).placed(in: TrialButton.untouchable.frame)
        NavigationView { button(.nested).navigationBarHidden(true) }.navigationViewStyle(.stack).placed(
          in: TrialButton.nested.frame)
        overlay.placed(in: TrialButton.nested.frame.grown(by: 20))
        ScrollView { button(.scrolled).frame(height: TrialButton.scrolled.frame.size.y) }.placed(
          in: TrialButton.scrolled.frame)
        List { button(.row) }.listStyle(.plain).placed(in: TrialButton.row.frame)
      }
      .ignoresSafeArea()
    }

    private var overlay: some SwiftUI.View {
      Color.clear.contentShape(Rectangle()).onTapGesture {}.accessibilityHidden(true)
    }

    private func button(_ button: TrialButton) -> some SwiftUI.View {
      Button(action: {}, label: { Color.gray })
        .buttonStyle(.plain)
        .accessibilityLabel(Text(verbatim: button.rawValue))
        .accessibilityIdentifier(button.rawValue)
    }

    /// Calls `check` with a view that shows it.
    ///
    /// - Parameters:
    ///   - settles: Whether the run loop may run first.
    ///   - origin: Where in its window the view is.
    ///   - check: Throws what is wrong.
    @MainActor
    package static func show(settles: Bool, at origin: CGPoint = .zero, check: (UIView) throws -> Void) rethrows {
      let size = CGSize(width: TrialButton.screenSize.x, height: TrialButton.screenSize.y)
      let controller = UIHostingController(rootView: TrialScreen())
      let host = HostWindow(
        showing: controller, on: HitDevice(name: "trial", size: size, safeArea: HitDevice.SafeArea()))
      defer { host.takeAway() }
      controller.view.frame.origin = origin
      if settles { host.settle() }
      try check(origin == .zero ? host.root : controller.view)
    }
  }

  extension SwiftUI.View {
    /// With this frame, in a `ZStack` that fills its screen.
    package func placed(in box: Box) -> some SwiftUI.View {
      frame(width: box.size.x, height: box.size.y).position(CGPoint(x: box.middle.x, y: box.middle.y))
    }
  }
#endif
