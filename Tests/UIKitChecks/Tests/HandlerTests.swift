#if canImport(UIKit)
  import HitCore
  import Testing
  import UIKit

  @testable import HitRecorder

  private final class Knob: UIControl {
    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  }

  private final class Stubborn: UIView {
    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }
  }

  private final class PickyTap: UITapGestureRecognizer {}

  @MainActor private final class Bystander: NSObject, UIGestureRecognizerDelegate, UITableViewDelegate {}

  private class FormController: UIViewController {
    let payButton = UIButton(frame: .zero)
  }

  private final class CartController: FormController {
    weak var couponField: UITextField?
  }

  #if !canImport(ObjectiveC)
    extension Knob: OverridesTracking {}
    extension Stubborn: OverridesShouldBegin {}
    extension Bystander: IgnoresSelection {}
  #endif

  @MainActor @Suite struct HandlerTests {
    private let frame = rect(0, 0, 390, 44)

    private func views(in root: UIView) throws -> [View] {
      try LiveScreen<UIKitToolkit>(windows: [root], observes: .ofScenes.subtracting([.elements, .gestures])).scene.views
    }

    private func recorded(_ recognizer: UIGestureRecognizer) -> [Recognizer] {
      let view = UIView(frame: frame)
      view.addGestureRecognizer(recognizer)
      return UIKitToolkit.recognizers(of: view)
    }

    @Test(arguments: [Technique.recognizers, .actions, .outcomes]) func itPassesItsTrial(technique: Technique) {
      #expect(Trials.uiKit.proven(among: [technique]) == [technique])
    }

    // MARK: Recognisers

    @Test func aTapHasItsSettings() {
      let tap = UITapGestureRecognizer()
      tap.numberOfTapsRequired = 2
      tap.numberOfTouchesRequired = 3
      tap.isEnabled = false
      tap.cancelsTouchesInView = false
      #expect(recorded(tap) == [Recognizer(kind: .tap, taps: 2, touches: 3, isEnabled: false, cancels: false)])
    }

    @Test func whatTakesNoTapOfAFingerIsOther() {
      let remoteOnly = UITapGestureRecognizer()
      remoteOnly.allowedTouchTypes = [NSNumber(value: UITouch.TouchType.indirect.rawValue)]
      #expect(recorded(remoteOnly) == [Recognizer(kind: .other)])
      #expect(recorded(UILongPressGestureRecognizer()) == [Recognizer(kind: .other)])
    }

    @Test func aDelegateOrASubclassMakesItConditional() {
      let delegate = Bystander()
      let tap = UITapGestureRecognizer()
      tap.delegate = delegate
      withExtendedLifetime(delegate) { #expect(recorded(tap).map(\.isConditional) == [true]) }
      #expect(recorded(PickyTap()) == [Recognizer(kind: .tap, isConditional: true)])
    }

    @Test func anOverrideMakesThoseAboveItConditional() throws {
      let page = UIView(frame: frame)
      let neighbour = UIView(frame: frame)
      for view in [page, neighbour] { view.addGestureRecognizer(UITapGestureRecognizer()) }
      for view in [neighbour, Stubborn(frame: frame)] { page.addSubview(view) }
      #expect(try views(in: page).flatMap(\.recognizers).map(\.isConditional) == [true, false])
    }

    @Test func stockViewsHaveNoneOfTheApps() throws {
      let stock = [
        UITableView(frame: frame), UITableViewCell(frame: frame), UITextView(frame: frame), UITextField(frame: frame),
        UIButton(frame: frame), UISegmentedControl(frame: frame), UIToolbar(frame: frame),
      ]
      let window = window(around: stock)
      window.layoutIfNeeded()
      #expect(try views(in: window).filter { !$0.recognizers.isEmpty }.map(\.kind.name) == [])
    }

    @Test func aTapOnACellsContentViewIsTheApps() {
      let cell = UITableViewCell(frame: frame)
      cell.contentView.addGestureRecognizer(UITapGestureRecognizer())
      #expect(UIKitToolkit.recognizers(of: cell.contentView) == [Recognizer(kind: .tap)])
    }

    // MARK: Cells

    @Test func aCellIsSelectableIfItsListAllowsItAndListens() {
      let list = OrderList()
      #expect(UIKitToolkit.isSelectable(list.row))
      list.table.isEditing = true
      #expect(!UIKitToolkit.isSelectable(list.row))
      list.table.isEditing = false
      list.table.allowsSelection = false
      #expect(!UIKitToolkit.isSelectable(list.row))
    }

    @Test func aCellIsNotSelectableIfNothingListens() {
      let list = OrderList()
      let bystander = Bystander()
      list.table.delegate = bystander
      withExtendedLifetime(bystander) { #expect(!UIKitToolkit.isSelectable(list.row)) }
      #expect(!UIKitToolkit.isSelectable(UITableViewCell(frame: frame)))
    }

    // MARK: Controls

    @Test func aButtonListsItsHandlersWithoutTheirTitles() {
      let button = UIButton(frame: frame)
      #expect(UIKitToolkit.actions(of: button) == [])
      button.addTarget(button, action: NSSelectorFromString("pay:"), for: .touchUpInside)
      button.addAction(UIAction(title: "Pay Ada") { _ in }, for: .touchUpInside)
      button.addAction(UIAction(identifier: UIAction.Identifier("dim")) { _ in }, for: .touchDown)
      #expect(UIKitToolkit.actions(of: button) == ["UIAction", "dim", "pay:"])
    }

    @Test func aHandlerCountsOnlyIfATapWouldReachSomeone() {
      let button = UIButton(frame: frame)
      drainingReleases { button.addTarget(NSObject(), action: NSSelectorFromString("freed:"), for: .touchUpInside) }
      button.addTarget(nil, action: NSSelectorFromString("nobodyAnswers:"), for: .touchUpInside)
      button.addAction(UIAction { _ in }, for: .touchCancel)
      button.addAction(UIAction { _ in }, for: .valueChanged)
      #expect(UIKitToolkit.actions(of: button) == [])
    }

    @Test func anIdentifierThatUIKitFillsInIsNotRecordedAsOne() throws {
      let bar = UINavigationBar(frame: frame)
      bar.accessibilityIdentifier = "Ada"
      #expect(try liveScreen([bar]).scene.views[1].identifier == nil)
      #expect(try liveScreen([bar], recordsText: true).scene.views[1].identifier == "Ada")
    }

    @Test func aButtonsTitleMayBeInItsConfiguration() throws {
      let button = UIButton(frame: frame)
      button.configuration = .plain()
      button.configuration?.title = "Pay"
      #expect(try liveScreen([button], recordsText: true).scene.views[1].label == "Pay")
    }

    @Test func aMenuIsAHandlerOnlyIfATapOpensIt() {
      let button = UIButton(frame: frame)
      button.menu = UIMenu(children: [UIAction { _ in }])
      #expect(UIKitToolkit.actions(of: button) == [])
      button.showsMenuAsPrimaryAction = true
      #expect(UIKitToolkit.actions(of: button) == ["UIMenu"])
    }

    @Test func aSegmentsActionIsAHandler() {
      let control = UISegmentedControl(frame: frame)
      control.insertSegment(action: UIAction(title: "All") { _ in }, at: 0, animated: false)
      #expect(UIKitToolkit.actions(of: control) == ["UIAction"])
    }

    @Test func thoseOfAControlThatActsByItselfAreUnknown() {
      #expect(UIKitToolkit.actions(of: Knob(frame: frame)) == nil)
      #expect(UIKitToolkit.actions(of: UITextField(frame: frame)) == nil)
    }

    @Test func anObservedActionStillRunsOnceAndAfterwards() {
      var events: [String] = []
      let button = UIButton(frame: frame)
      button.addAction(UIAction { _ in events.append("ran") }, for: .touchUpInside)
      for _ in 0..<2 { ControlActions.observer = { events.append("saw \($0.name ?? "")") } }
      defer { ControlActions.observer = nil }
      button.sendActions(for: .touchUpInside)
      #expect(events == ["saw UIAction", "ran"])
    }

    @Test func listeningToARecognizerDoesNotHoldIt() {
      weak var freed: UIGestureRecognizer?
      let stop = drainingReleases {
        let tap = UITapGestureRecognizer()
        freed = tap
        return ViewRuntime.observe(tap) {}
      }
      #expect(freed == nil)
      stop()
    }

    // MARK: Outlets

    @Test func aControllersPropertiesNameItsViews() throws {
      OutletReader.isOn = true
      let controller = CartController()
      let root = UIView(frame: frame)
      let field = UITextField(frame: frame)
      controller.view = root
      controller.couponField = field
      for view in [controller.payButton, field] { root.addSubview(view) }
      let outlets = try withExtendedLifetime(controller) { try views(in: root).compactMap(\.outlet) }
      #expect(outlets == ["payButton", "couponField"])
    }
  }
#endif
