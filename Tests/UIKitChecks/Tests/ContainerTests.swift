// The stand-in cannot play Apple's containers.
#if os(iOS)
  import HitCore
  import HitTesting
  import TestSupport
  import Testing
  import UIKit

  @testable import HitRecorder

  /// A page with a button in its middle, and another in its navigation bar.
  private final class CartPage: UIViewController {
    let pay = UIButton(frame: rect(95, 400, 200, 44))

    override func viewDidLoad() {
      super.viewDidLoad()
      pay.accessibilityIdentifier = "pay"
      view.addSubview(pay)
      navigationItem.rightBarButtonItem = UIBarButtonItem(systemItem: .edit)
    }
  }

  /// How a page is held.
  enum Container: CaseIterable {
    case navigation, tabs, navigationInTabs

    @MainActor func holding(_ page: UIViewController) -> UIViewController {
      switch self {
      case .navigation:
        return UINavigationController(rootViewController: page)
      case .tabs:
        let orders = UIViewController()
        orders.tabBarItem.title = "Orders"
        page.tabBarItem.title = "Cart"
        let tabs = UITabBarController()
        tabs.viewControllers = [page, orders]
        return tabs
      case .navigationInTabs:
        return Container.tabs.holding(Container.navigation.holding(page))
      }
    }
  }

  /// Apple's containers put private views around a page, and from iOS 26 in front of it.
  @MainActor @Suite struct ContainerTests {
    private let page = CartPage()

    private func show(in container: Container) -> UIWindow {
      let window = window(around: [])
      window.rootViewController = container.holding(page)
      // With no host app a window can stay empty, however it is laid out.
      if let root = window.rootViewController?.view, root.superview == nil {
        root.frame = window.bounds
        window.addSubview(root)
      }
      window.layoutIfNeeded()
      return window
    }

    @Test(arguments: Container.allCases) func tapsReachThePageInTheModelToo(container: Container) throws {
      let live = try LiveScreen<UIKitToolkit>(windows: [show(in: container)])
      let pay = try #require(live.scene.views.firstIndex { $0.identifier == "pay" })
      #expect(live.hit(at: live.scene.screenFrame(of: pay).middle) == pay)

      let betweenTheBars = stride(from: 200.5, to: 650, by: 25).map { Vector(195, $0) }
      #expect(live.disagreements(at: betweenTheBars) == [])
      #expect(live.screen.name(forWindow: 0) == "CartPage")
    }

    @Test(arguments: Container.allCases) func everyViewOfAContainerIsApples(container: Container) throws {
      let views = try LiveScreen<UIKitToolkit>(windows: [show(in: container)]).scene.views
      #expect(views.filter { $0.isSystem != true }.map(\.kind.name) == [])
      #expect(views.filter(\.overridesHitTest).map(\.kind.name) == [])
    }

    @Test(arguments: Container.allCases) func aReplayPassesUntilThePageIsCovered(container: Container) throws {
      let window = show(in: container)
      let baseline = CaptureFolder()
      let recorder = Recorder<UIKitToolkit>(session: Session(name: "CartTests"), folder: baseline.url) { print($0) }
      recorder.capture([window], as: "cart")
      func replay() throws { try verifyHits(in: baseline.url.path, scene: "cart", on: window) }
      try replay()

      page.view.addSubview(UIView(frame: page.pay.frame))
      let failure = try #require(throws: HitFailure.self, performing: replay)
      #expect(failure.report.contains(#"UIButton "pay" no longer gets its taps"#))
    }
  }
#endif
