#if os(iOS)
  import HitCore
  import HitRecorder
  import SwiftUI
  import UIKit

  /// The screen on which real touches are tried.
  final class TouchTrialController: UIViewController, UITableViewDataSource, UITableViewDelegate {
    private let trial: TouchTrial
    private var spotsOfTables: [UITableView: TouchTrial.Spot] = [:]

    init(for trial: TouchTrial) {
      self.trial = trial
      super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
      super.viewDidLoad()
      let swiftUI = UIHostingController(rootView: swiftUISpots)
      addChild(swiftUI)
      swiftUI.view.frame = CGRect(x: 0, y: 0, width: TouchTrial.screenSize.x, height: TouchTrial.screenSize.y)
      view.addSubview(swiftUI.view)
      swiftUI.didMove(toParent: self)

      for spot in [TouchTrial.Spot.button, .coveredButton] {
        view.addSubview(
          UIButton(frame: spot.rectangle, primaryAction: UIAction { [trial] _ in trial.acted.insert(spot) }))
      }
      view.addSubview(UIView(frame: TouchTrial.Spot.coveredButton.rectangle))
      for spot in [TouchTrial.Spot.row, .rowUnderRecognizer] {
        let table = UITableView(frame: spot.rectangle)
        table.dataSource = self
        table.delegate = self
        table.rowHeight = spot.rectangle.height
        if spot == .rowUnderRecognizer {
          table.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(ignoreTap)))
        }
        spotsOfTables[table] = spot
        view.addSubview(table)
      }
    }

    private var swiftUISpots: some SwiftUI.View {
      ZStack {
        ForEach([TouchTrial.Spot.swiftUIButton, .coveredSwiftUIButton], id: \.self) { [trial] spot in
          Button(action: { trial.acted.insert(spot) }, label: { Color.gray }).placed(in: spot.frame)
        }
        Color.clear.contentShape(Rectangle()).onTapGesture {}.placed(
          in: TouchTrial.Spot.coveredSwiftUIButton.frame.grown(by: 8))
      }
      .ignoresSafeArea()
    }

    @objc private func ignoreTap() {}

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell { UITableViewCell() }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      if let spot = spotsOfTables[tableView] { trial.acted.insert(spot) }
    }
  }

  extension TouchTrial.Spot {
    fileprivate var rectangle: CGRect {
      CGRect(x: frame.min.x, y: frame.min.y, width: frame.size.x, height: frame.size.y)
    }
  }
#endif
