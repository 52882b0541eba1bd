#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  extension Trials {
    /// Those of this process. A library that brings a technique of its own adds its trial here.
    package static let uiKit = Trials([.ofRecognizers, .ofActions, .ofOutcomes] + Trial.ofSwiftUI) {
      TouchRecorder.log($0)
    }
  }

  // None of these views is ever in a window, so the app does not see them.
  extension Trial {
    fileprivate static let ofRecognizers = Trial(of: .recognizers) {
      let delegate = SelectionListener()
      let table = UITableView(frame: .zero)
      table.delegate = delegate
      let cell = UITableViewCell(frame: .zero)
      table.addSubview(cell)
      let doubleTap = UITapGestureRecognizer()
      doubleTap.numberOfTapsRequired = 2
      table.addGestureRecognizer(doubleTap)

      let recognizers = UIKitToolkit.recognizers(of: table)
      try require(recognizers.contains(Recognizer(kind: .tap, taps: 2)), else: "a tap recogniser was not read")
      try require(recognizers.count == 1, else: "a table's own recognisers were taken for the app's")
      try withExtendedLifetime(delegate) {
        try require(UIKitToolkit.isSelectable(cell), else: "a row that can be selected was not seen to be")
      }
    }

    fileprivate static let ofActions = Trial(of: .actions) {
      try require(UIKitToolkit.actions(of: UIButton(frame: .zero)) == [], else: "a bare button seemed to have handlers")
      try require(UIKitToolkit.actions(of: wiredButton()) == wiredNames, else: "a button's handlers were not listed")
    }

    /// Only a finger can make a recogniser fire, so that half of the technique goes untried.
    fileprivate static let ofOutcomes = Trial(of: .outcomes) {
      var names: [String] = []
      let observer = ControlActions.observer
      defer { ControlActions.observer = observer }
      ControlActions.observer = { names.append($0.name ?? "") }
      wiredButton().sendActions(for: .touchUpInside)
      try require(names.sorted() == wiredNames, else: "a button's actions were not seen as it sent them")
    }

    private static let harmlessMethod: String = "setNeedsLayout"
    private static let wiredNames: [String] = ["UIAction", harmlessMethod]

    /// It has a handler of each kind.
    private static func wiredButton() -> UIButton {
      let button = UIButton(frame: .zero)
      button.addTarget(button, action: NSSelectorFromString(harmlessMethod), for: .touchUpInside)
      button.addAction(UIAction { _ in }, for: .touchUpInside)
      return button
    }
  }

  /// A delegate that makes the trial's row selectable.
  @MainActor
  private final class SelectionListener: NSObject, UITableViewDelegate {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
  }
#endif
