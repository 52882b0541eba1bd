import Foundation
import HitCore
import TestSupport
import Testing

@testable import HitStore

/// No property can be added and then lost. The first test fails until the samples give it a value, and the others
/// until that value is stored, packed, exported and read.
@Suite struct EveryFieldTests {
  private let recognizer = Recognizer(
    kind: .other, taps: 2, touches: 3, isEnabled: false, cancels: false, isConditional: true)
  private let action = Outcome.Action(by: 1, kind: .gesture, name: "pay:")
  private let session: Session = {
    var session = Session(
      name: "run", app: "Shop", build: "7", device: "iPhone", os: "26", variant: "de", observes: Set(Technique.allCases)
    )
    (session.isNamed, session.isRedacted, session.renamedFrom) = (false, true, "walk")
    return session
  }()

  private var editor: EditorNotes {
    var notes = EditorNotes(line: 3, frame: .doubted, constraints: "c0ffee")
    notes.isHiddenBySizeClass = true
    notes.isSizedByCode = true
    notes.onlySideSetByCode = .height
    return notes
  }

  private var fullView: View {
    var placement = Placement(center: Vector(1, 2), size: Vector(3, 4), offset: Vector(5, 6))
    placement.anchor = Vector(0.25, 0.75)
    placement.transform = Affine(1, 2, 3, 4, 5, 6)
    var view = View(kind: ViewClass("Shop.PayButton", base: "UIButton"), placement: placement)
    view.id = "pay"
    view.identifier = ""
    view.key = "row-1"
    view.label = "Pay \0 今'; --"
    view.controller = "CartController"
    view.outlet = "payButton"
    view.isHidden = true
    view.isInteractive = false
    view.isEnabled = false
    view.clips = true
    view.isScrollEnabled = false
    view.isAnimating = true
    view.hasLayerTransform = true
    view.overridesHitTest = true
    view.overflows = true
    view.isDraggable = true
    view.isSystem = false
    view.isSelectable = true
    view.isElement = true
    view.routing = .selfOnly
    view.declaredRole = .cell
    view.alpha = 0.5
    view.level = 1000
    view.contentSize = Vector(7, 8)
    view.contentInset = Insets(top: 1, left: 2, bottom: 3, right: 4)
    view.state = ["open": .bool(true), "count": .number(1), "title": .text("1")]
    view.shape = .ellipse
    view.forwards = [Forward(target: 0, condition: .itself)]
    view.recognizers = [recognizer, Recognizer(kind: .tap)]
    view.actions = []
    view.editor = editor
    return view
  }

  /// No one touch can have everything: only a real tap has an outcome.
  private var fullTouches: [Touch] {
    [
      Touch(
        at: Vector(1, 2), finger: 3, time: 1.5, observed: Hit(1), computed: .noView,
        outcome: Outcome(actions: [action], changed: true)),
      Touch(at: .zero, phase: .ended, probe: Touch.Probe(control: 1, slot: 4)),
    ]
  }

  private func sample() throws -> Loaded {
    let host = view("_UIHostingView<Cart>", [0, 0, 390, 844], [ViewTree(fullView), ViewTree(.blank)])
    return Loaded(session: session, scene: try Scene(windows: [host]), touches: fullTouches)
  }

  private func stored(_ sample: Loaded) throws -> Scratch {
    let scratch = try Scratch()
    try scratch.store(sample.scene, sample.touches, session: sample.session)
    return scratch
  }

  @Test func theSamplesGiveEveryStoredPropertyAValue() {
    #expect(properties(of: [fullView], stillAsIn: .blank) == [])
    #expect(properties(of: [fullView.placement], stillAsIn: View.blank.placement) == [])
    #expect(properties(of: [recognizer], stillAsIn: Recognizer(kind: .tap)) == [])
    #expect(properties(of: [editor], stillAsIn: EditorNotes(line: 1)) == [])
    #expect(properties(of: fullTouches, stillAsIn: Touch(at: .zero)) == [])
    #expect(properties(of: fullTouches.compactMap(\.outcome), stillAsIn: Outcome(changed: false)) == [])
    #expect(properties(of: [action], stillAsIn: Outcome.Action(by: 0, kind: .control)) == [])
    #expect(
      properties(of: [session], stillAsIn: Session(name: "")) == ["buildTime", "isLast", "failedTrials"],
      "these are a build's, or a capture's")
  }

  @Test func packedCopiesHoldThem() throws {
    #expect(try stored(sample()).loaded() == [sample()])
  }

  @Test func rowsHoldThem() throws {
    let scratch = try stored(sample())
    try scratch.dropPackedCopies()
    #expect(try scratch.loaded() == [sample()])
  }

  @Test func aCaptureHoldsThem() throws {
    let sample = try sample()
    var records: [CaptureRecord] = [.session(sample.session), .scene(SceneHeader(name: "scene"), sample.scene)]
    records += sample.touches.flatMap { CaptureRecord.records(of: $0, on: sample.scene) }
    let scratch = try Scratch()
    try scratch.write("export.jsonl", Data(records.flatMap { try $0.line() }))
    try scratch.importFile("export.jsonl") { Issue.record("\($0)") }
    #expect(try scratch.loaded() == [sample])
  }

  @Test func anImportOfOneDatabaseIntoAnotherKeepsThem() throws {
    let scratch = try Scratch()
    try scratch.write("shard.db", stored(sample()).data("s.db"))
    try scratch.importFile("shard.db")
    #expect(try scratch.loaded() == [sample()])
  }

  private func properties<Value>(of samples: [Value], stillAsIn blank: Value) -> [String] {
    var untouched = Array(Mirror(reflecting: blank).children)
    for sample in samples {
      let values = Mirror(reflecting: sample)
      untouched.removeAll { name, usual in
        guard let name, let value = values.descendant(name), let usual = usual as? any Equatable else { return false }
        return !usual.equals(value)
      }
    }
    return untouched.compactMap(\.label)
  }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { other as? Self == .some(self) }
}
