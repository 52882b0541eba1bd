/// The overrides of Apple's and React Native's views, which no project should have to declare.
package struct BuiltInRules: Sendable {
  /// The private classes of Apple's that a run's own observed hits show to let taps through.
  package var learnedPassThroughs: Set<String> = []

  package init() {}

  func apply(to scene: inout Scene) {
    var keyboard: Int?
    for index in scene.views.indices {
      if let open = keyboard, !scene.subtree(of: open).contains(index) { keyboard = nil }
      if keyboard == nil, scene.views[index].kind.isKeyboardContainer { keyboard = index }
      let fillsKeyboard = keyboard.map { Self.isPlainView(index, filling: $0, in: scene) } ?? false
      if fillsKeyboard || letsTapsThrough(index, in: scene), scene.views[index].routing == .normal {
        scene.update(index) { $0.routing = .passThrough }
      }
      // A view that clips has no overflow, whatever this says.
      if scene.views[index].kind.isReactNative || Self.hostsStockControl(index, in: scene) {
        scene.update(index) { $0.overflows = true }
      }
    }
  }

  func letsTapsThrough(_ index: Int, in scene: Scene) -> Bool {
    if scene.views[index].kind.isKeyboardContainer { return true }
    guard scene.views[index].kind.isFloatingBarContainer || !learnedPassThroughs.isEmpty else { return false }
    guard scene.isPrivateToUIKit(index) else { return false }
    return scene.views[index].kind.isFloatingBarContainer
      || learnedPassThroughs.contains(scene.views[index].kind.shortName)
  }

  /// SwiftUI sizes its host by the control's alignment rectangle, out of which the control may stick.
  private static func hostsStockControl(_ index: Int, in scene: Scene) -> Bool {
    scene.views[index].kind.hostsPlatformView
      && scene.children(of: index).contains { scene.views[$0].role == .control && scene.views[$0].kind.vendor != .app }
  }

  private static func isPlainView(_ index: Int, filling container: Int, in scene: Scene) -> Bool {
    scene.views[index].role == .plain && scene.views[index].placement.size == scene.views[container].placement.size
  }
}
