import HitRecorder
import HitSimulator
import Testing
import UIKit

/// Who wins a real tap, for each row of the manual's table of recognisers.
@MainActor @Suite(.serialized, .enabled(if: ProcessInfo.processInfo.environment["HITREPLAY_OUTPUT"] != nil))
struct RecognizerTests {
  enum Target: CaseIterable {
    case row, tappableView, button, toggle, stepper, segments, pages
  }

  @Test(arguments: Target.allCases, [false, true])
  func aRivalWinsWhereTheManualSays(target: Target, isOnTarget: Bool) async throws {
    // A tappable view's own recogniser is no rival.
    if target == .tappableView, isOnTarget { return }
    var screens: [Screen] = []
    let report = try await TouchRecorder.tapEveryControl(as: "\(target) \(isOnTarget)") {
      let screen = Screen(target, rivalIsOnTarget: isOnTarget)
      screens.append(screen)
      return screen
    }
    let rivalWins = isOnTarget || target == .row || target == .tappableView
    #expect(!report.tapped.isEmpty)
    #expect(screens.contains(where: \.hasRivalFired) == rivalWins)
    #expect(!rivalWins || !screens.contains(where: \.hasTargetActed))
  }

  /// One target, with a tap recogniser on it or above it.
  private final class Screen: UITableViewController {
    private(set) var hasRivalFired = false
    private(set) var hasTargetActed = false
    private let cell = UITableViewCell()

    convenience init(_ target: Target, rivalIsOnTarget: Bool) {
      self.init(style: .plain)
      tableView.allowsSelection = target == .row
      let view = makeView(target)
      view?.frame = CGRect(x: 20, y: 2, width: 120, height: 40)
      if let view { cell.contentView.addSubview(view) }
      (view as? UIControl)?.addAction(
        UIAction { [weak self] _ in self?.hasTargetActed = true }, for: .primaryActionTriggered)
      (rivalIsOnTarget ? view ?? cell : tableView).addGestureRecognizer(
        UITapGestureRecognizer(target: self, action: #selector(fire)))
    }

    private func makeView(_ target: Target) -> UIView? {
      switch target {
      case .row: return nil
      case .tappableView: return TappableView { [weak self] in self?.hasTargetActed = true }
      case .button: return UIButton()
      case .toggle: return UISwitch()
      case .stepper: return UIStepper()
      case .segments: return UISegmentedControl(items: ["a", "b", "c"])
      case .pages:
        let pages = UIPageControl()
        pages.numberOfPages = 5
        return pages
      }
    }

    @objc private func fire(_ rival: UIGestureRecognizer) {
      // The cell around a control is tapped too, and says nothing of the control.
      let tapped = tableView.hitTest(rival.location(in: tableView), with: nil)
      if tableView.allowsSelection || tapped != cell.contentView { hasRivalFired = true }
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell { cell }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { hasTargetActed = true }
  }

  private final class TappableView: UIView {
    private var act: () -> Void = {}

    convenience init(act: @escaping () -> Void) {
      self.init(frame: .zero)
      self.act = act
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { act() }
  }
}
