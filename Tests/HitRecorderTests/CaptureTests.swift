import Foundation
import HitCore
import HitRecorder
import TestSupport
import Testing

@MainActor @Suite struct CaptureTests {
  /// The slots in which the control with this id got the probe.
  private func slotsReaching(_ id: String, in views: [ViewTree]) throws -> [Int] {
    let rig = Rig(try phone(views))
    rig.recorder.capture(rig.tree.windows, as: "cart")
    let probes = try rig.records("touch").filter { $0.probe?.of == .id(id) }
    return probes.filter { $0.hit == .id(id) }.compactMap(\.probe?.slot)
  }

  @Test func thePatternNeverChanges() throws {
    let rig = Rig(try phone([view("UIButton", [100, 200, 100, 50])]))
    rig.recorder.capture(rig.tree.windows, as: "cart")
    let probes = try rig.folder.records("touch")
    #expect(probes.map(\.probe?.slot) == Array(0..<17))
    #expect(probes.prefix(9).map(\.x) == [110, 150, 190, 110, 150, 190, 110, 150, 190])
    #expect(probes.prefix(9).map(\.y) == [205, 205, 205, 225, 225, 225, 245, 245, 245])
    #expect(probes.dropFirst(9).map(\.x) == [150, 95.5, 150, 204.5, 150, 86.5, 150, 213.5])
    #expect(probes.dropFirst(9).map(\.y) == [195.5, 225, 254.5, 225, 186.5, 225, 263.5, 225])
  }

  @Test(arguments: [[20.0, 20, 44, 44], [100.33, 500.67, 200, 31]])
  func slotsAgreeAcrossAMoveAndTellAChangeOfShape(frame: [Double]) throws {
    func slots(_ shape: Shape) throws -> [Int] {
      try slotsReaching("pay", in: [view("UIButton", frame, id: "pay") { $0.shape = shape }])
    }
    #expect(try slots(.bounds) == Array(0..<9))
    #expect(try slots(.ellipse) == [1, 3, 4, 5, 7])
    #expect(try slots(.insets(Insets(all: -10))) == Array(0..<13))
  }

  @Test func aHiddenControlIsProbedAndOneScrolledAwayIsNot() throws {
    let list = view("UIScrollView", [0, 100, 390, 200], [view("UIButton", [50, 400, 44, 44])])
    let rig = Rig(try phone([list, view("UIButton", [50, 20, 44, 44], id: "hidden") { $0.isHidden = true }]))
    rig.recorder.capture(rig.tree.windows, as: "cart")
    #expect(try rig.records("touch").map(\.probe?.of) == Array(repeating: .id("hidden"), count: 17))
  }

  @Test func probingCanBeSwitchedOff() throws {
    let rig = Rig(try phone([view("UIButton", [0, 0, 44, 44])]))
    for name in ["empty", "full"] { rig.recorder.capture(rig.tree.windows, as: name, probes: false) }
    #expect(try rig.folder.records().map(\.name) == ["Cart/test", "empty", "full"])
  }

  @Test func aCaptureHasTheFormatThatItsMarksNeed() throws {
    let rig = Rig(try phone([view("MKMapView", [0, 0, 44, 44]) { $0.isSystem = true }]))
    rig.recorder.capture(rig.tree.windows, as: "map")
    #expect(try rig.folder.text().contains(#""format":3"#))
    #expect(try rig.folder.text().contains(#""system":true"#))
  }

  @Test func aViewSpeaksForItself() throws {
    let rig = Rig(try phone([view("Speaker", [0, 0, 9, 9], id: "row")]))
    let traits = HitTraits(
      key: "order-7", state: ["isOpen": true], shape: .minimum(width: 44, height: 40), routing: .selfOnly,
      isDraggable: true)
    rig.set(traits, on: "row")
    let row = try LiveScreen<HitViewToolkit>(windows: rig.tree.windows).scene.views[1]
    #expect(row.key == "order-7")
    #expect(row.state == ["isOpen": .bool(true)])
    #expect(row.isDraggable)
    #expect(row.shape == .minimum(size: Vector(44, 40)))
    #expect(row.routing == .selfOnly)
  }

  @Test(arguments: 0..<4) func aLiveScreenGivesBackTheSceneAndItsHits(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var scene = try random.tangle()
    for index in scene.views.indices { scene.update(index) { $0.forwards = [] } }
    let tree = HitViewTree(scene)
    let live = try LiveScreen<HitViewToolkit>(windows: scene.windows.map { tree.views[$0] })
    let walk = Walk(scene)
    #expect(live.scene == scene)
    var outlets = OutletCache()
    #expect(HitViewToolkit.takeSnapshot(of: tree.windows, outlets: &outlets) == scene.views.count)
    for _ in 0..<100 {
      let point = random.point(in: scene)
      #expect(live.hit(at: point) == walk.hit(at: point))
    }
  }
}
