import Foundation
import HitChecks
import HitCore
import HitProject
import HitRecorder
import HitSimulator
import TestSupport
import Testing

@MainActor @Suite struct TappingTests {
  private let observes: Set<Technique> = [.recognizers, .actions, .outcomes]
  private let pay = button("pay", [20, 740, 350, 50])

  /// Whatever acts presents a sheet over the whole screen, unless it is `mute`.
  private func tap(_ views: [ViewTree], skipping: [String] = [], mute: String? = nil) async throws -> (
    folder: CaptureFolder, report: TapReport, stage: PretendStage
  ) {
    let stage = PretendStage { try phone(views) }
    stage.didAct = { name, window in if name != mute { window.addSubview(HitView(frame: window.bounds)) } }
    let folder = CaptureFolder()
    let recorder = Recorder<HitViewToolkit>(session: Session(name: "test", observes: observes), folder: folder.url) {
      print($0)
    }
    let tapper = ControlTapper(on: stage, recorder: recorder, observes: observes, recordsText: false)
    return (folder, try await tapper.run(as: "cart", skipping: skipping), stage)
  }

  /// "regressed no-action pay"
  private func findings(from old: CaptureFolder, to new: CaptureFolder) throws -> [String] {
    let sides = try [old, new].map {
      try Source(paths: [$0.url.path], options: CheckOptions()) { Issue.record("\($0)") }
    }
    return try sides[0].check(sides[1], options: CheckOptions()).report.findings.map {
      "\($0.verdict) \($0.doubt?.rawValue ?? $0.cause.rawValue) \($0.expected?.identifier ?? "")"
    }
  }

  private func list(rows: Int, _ change: (inout View) -> Void = { _ in }) -> ViewTree {
    view("UITableView", [0, 100, 390, 600], (0..<rows).map { row("row\($0)", [0, 60 * Double($0), 390, 60]) }, change)
  }

  @Test func eachControlIsTappedOnAFreshScreenThoughTheLastPresentedASheet() async throws {
    let run = try await tap([button("help", [20, 20, 99, 44]), pay])
    #expect(run.stage.acted == ["help", "pay"] && run.stage.tree == nil)
    #expect(try run.folder.outcomes() == ["1 control act; changed", "2 control act; changed"])
    #expect(try run.folder.records("scene").map(\.name) == ["cart"])
  }

  @Test func aLostHandlerAndALostEffectAreFound() async throws {
    let old = try await tap([list(rows: 1), pay]).folder
    #expect(try await findings(from: old, to: tap([list(rows: 1), pay]).folder) == [])
    #expect(
      try await findings(from: old, to: tap([list(rows: 1), button("pay", [20, 740, 350, 50], actions: [])]).folder)
        == ["regressed no-action pay"])
    // No snapshot shows either of these.
    #expect(
      try await findings(from: old, to: tap([list(rows: 1), pay], mute: "row0").folder) == ["regressed no-action row0"])
    #expect(
      try await findings(from: old, to: tap([list(rows: 1), pay], mute: "pay").folder) == ["undetermined no-effect pay"]
    )
  }

  @Test func aStolenTapIsFoundWhereASnapshotCouldOnlyWarn() async throws {
    var rival = Recognizer(kind: .tap)
    rival.isConditional = true
    let new = try await tap([list(rows: 1) { $0.recognizers = [rival] }, pay]).folder
    #expect(try await findings(from: tap([list(rows: 1), pay]).folder, to: new) == ["regressed intercepted row0"])
  }

  @Test func whatIsSkippedIsNamedAndNeverTouched() async throws {
    let views = [
      button("delete", [0, 0, 50, 44]), button("logOut", [60, 0, 50, 44]),
      view("PinPad", [120, 0, 50, 44], [button("one", [0, 0, 50, 44])]),
      view("UIButton", [180, 0, 50, 44]) { $0.isEnabled = false }, button("under", [240, 0, 50, 44]),
      button("logIn", [230, 0, 70, 44]),
      list(rows: 5), pay,
    ]
    let run = try await tap(views, skipping: ["log*"])
    #expect(run.stage.acted == ["row0", "row1", "row2", "pay"] && run.report.tapped.count == 4)
    #expect(
      run.report.skipped.map(\.reason) == [
        .destructive, .listed, .private, .inactive, .unreachable, .listed, .oneOfMany, .oneOfMany,
      ])
    #expect(run.report.description.contains(#"as it is destructive: UIButton "delete""#))
    #expect(try run.folder.outcomes().count == 4)
  }

  @Test func aControlOutOfSightIsScrolledTo() async throws {
    func page(_ actions: [String]) -> ViewTree {
      view("UIScrollView", [0, 0, 390, 844], [button("far", [20, 1900, 350, 50], actions: actions)]) {
        $0.contentSize = Vector(390, 2000)
      }
    }
    let old = try await tap([page(["act"])])
    #expect(old.stage.acted == ["far"])
    #expect(
      try await findings(from: old.folder, to: tap([page(["act"])], mute: "far").folder) == [
        "undetermined no-effect far"
      ])
  }

  @Test func twoRunsDifferOnlyInTheirTimes() async throws {
    var texts: Set<[String]> = []
    for _ in 0..<2 {
      let lines = try await tap([list(rows: 2), pay]).folder.text().split(separator: "\n")
      texts.insert(lines.map { $0.replacing(/"time":[0-9.]+/, with: "") }.map(String.init))
    }
    #expect(texts.count == 1)
  }

  @Test func aScreenOnWhichNothingIsTappedThrows() async throws {
    await #expect(throws: TapFailure.self) { _ = try await tap([pay, scrim]) }
  }

  // MARK: The trial

  private func runTrial(with defect: PretendStage.Defect?) async throws {
    let trial = TouchTrial()
    func frame(_ spot: TouchTrial.Spot) -> [Double] {
      [spot.frame.min.x, spot.frame.min.y, spot.frame.size.x, spot.frame.size.y]
    }
    let stage = PretendStage {
      let buttons = [TouchTrial.Spot.button, .coveredButton, .swiftUIButton, .coveredSwiftUIButton].map {
        button("\($0)", frame($0))
      }
      let covers = [TouchTrial.Spot.coveredButton, .coveredSwiftUIButton].map { view("UIView", frame($0)) }
      let stolen = view("UITableView", frame(.rowUnderRecognizer), [row("rowUnderRecognizer", [0, 0, 240, 50])]) {
        $0.recognizers = [Recognizer(kind: .tap)]
      }
      return try phone(buttons + covers + [row("row", frame(.row)), stolen])
    }
    stage.defect = defect
    stage.didAct = { name, _ in trial.acted.formUnion(TouchTrial.Spot.allCases.filter { "\($0)" == name }) }
    try await trial.run(on: stage) { _ in }
  }

  @Test func theTrialPassesWhereTouchesWork() async {
    await #expect(throws: Never.self) { try await runTrial(with: nil) }
  }

  @Test(
    arguments: zip(
      PretendStage.Defect.allCases,
      [
        "never arrived", "a button did not act", "a covered button acted", "a row did not act", "cancels touches acted",
        "did not see what a tap on a button", "did not see what a tap on a row under",
      ]))
  func theTrialSaysHowTouchesAreBroken(defect: PretendStage.Defect, words: String) async {
    do {
      try await runTrial(with: defect)
      Issue.record("the trial passed")
    } catch {
      #expect("\(error)".contains(words))
    }
  }
}
