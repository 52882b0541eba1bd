import HitChecks
import HitCore
import TestSupport

/// Two builds of a made-up screen: up to five harmless edits apart, and in every other trial one planted fault.
struct Trial {
  enum Fault: CaseIterable {
    case covered, viewInside, hidden, transparent, interactionOff, disabled, collapsed, removed
  }

  enum Result: Hashable {
    case passed, blocked, undetermined
    case caught, faultUndetermined, faultPassed
  }

  let name: String
  let old: Scene
  let new: Scene
  /// In the old scene.
  let brokenControl: Int?

  init(seed: Int, hasText: Bool) throws {
    name = "trial \(seed)"
    var random = SeededRandom(seed: seed)
    var app = MadeUpApp(hasText: hasText, using: &random)
    let old = try Scene(windows: [app.layOut()])
    self.old = old
    let edits = MadeUpApp.Edit.allCases.shuffled(using: &random).prefix(Int.random(in: 1...5, using: &random))
    for edit in edits { app.apply(edit, using: &random) }

    var tree = app.layOut()
    let stillInReach = Set(try Self.controlsInReach(of: Scene(windows: [tree])).map(\.name))
    let candidates = Self.controlsInReach(of: old).filter { stillInReach.contains($0.name) }
    guard seed % 2 == 1, let control = candidates.randomElement(using: &random) else {
      new = try Scene(windows: [tree])
      brokenControl = nil
      return
    }
    let fault = Fault.allCases.randomElement(using: &random) ?? .hidden
    if fault == .removed, !app.isList || !control.name.hasSuffix("accessory") {
      // What is left closes the gap.
      app.bar.removeAll { $0.name == control.name }
      app.tabs.removeAll { $0.name == control.name }
      app.rows.removeAll { $0.name == control.name }
      tree = app.layOut()
    } else {
      Self.plant(fault, on: control.name, in: &tree)
    }
    new = try Scene(windows: [tree])
    brokenControl = control.index
  }

  /// Each side as a recorder would write it, with nine probes inside each target.
  func recorded(_ scene: Scene) -> RecordedScene { scene.recorded(Self.probes(on: scene), as: name) }

  static func probes(on scene: Scene) -> [Touch] {
    let model = Implementation().model(of: scene)
    var probes: [Touch] = []
    for target in scene.views.indices where scene.views[target].role.isTarget {
      for var probe in scene.probes(of: target, hitting: nil) where scene.screen.contains(probe.point) {
        probe.observed = Hit(model.hit(at: probe.point))
        probe.computed = probe.observed
        probes.append(probe)
      }
    }
    return probes
  }

  func result(of findings: [Finding]) -> Result {
    let hasFailed = findings.contains { $0.verdict == .regressed }
    guard let brokenControl else {
      if hasFailed { return .blocked }
      return findings.contains { $0.doubt == .ambiguous } ? .undetermined : .passed
    }
    if hasFailed { return .caught }
    return findings.contains { $0.expected?.index == brokenControl } ? .faultUndetermined : .faultPassed
  }

  private static func controlsInReach(of scene: Scene) -> [(index: Int, name: String)] {
    let walk = Walk(scene)
    return scene.views.indices.compactMap { index in
      guard scene.views[index].role == .control, walk.hit(at: scene.screenFrame(of: index).middle) == index,
        case .text(let name) = scene.views[index].state["truth"]
      else { return nil }
      return (index, name)
    }
  }

  private static func plant(_ fault: Fault, on name: String, in tree: inout ViewTree) {
    guard let position = tree.children.firstIndex(where: { $0.view.state["truth"] == .text(name) }) else {
      for position in tree.children.indices { plant(fault, on: name, in: &tree.children[position]) }
      return
    }
    let frame = tree.children[position].view.placement.frame
    switch fault {
    case .covered: tree.children.append(view("UIView", [frame.min.x, frame.min.y, frame.size.x, frame.size.y]))
    case .viewInside: tree.children[position].children.append(view("UIView", [0, 0, frame.size.x, frame.size.y]))
    case .hidden: tree.children[position].view.isHidden = true
    case .transparent: tree.children[position].view.alpha = 0
    case .interactionOff: tree.children[position].view.isInteractive = false
    case .disabled: tree.children[position].view.isEnabled = false
    case .collapsed: tree.children[position].view.placement.size.y = 0
    case .removed: tree.children.remove(at: position)
    }
  }
}
