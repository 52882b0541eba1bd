import HitCore

/// Tells a modal, behind which nothing is meant to be tapped, from any other cover over a whole window.
struct WindowCovers {
  /// What a cover means for the targets under it.
  enum Kind {
    /// A window, a presentation's container or a controller's root view, with targets of its own.
    case modal
    /// It has something to tap, and may be meant as one.
    case possibleModal
    /// It leaves nothing to tap, or does not cover the window.
    case obstacle
  }

  private let scene: Scene
  /// By the outermost view of each cover.
  private var visibleRoles: [Int: Set<Role>] = [:]
  private var contentAreas: [Int: Double] = [:]

  /// In square points. The smallest alert takes 28,000, a toast 18,000 and a floating button 3,000.
  private static let smallArea: Double = 22_000

  init(in scene: Scene) {
    self.scene = scene
  }

  /// Of the cover over `target` of which `hit` is a part.
  mutating func kind(at hit: Int?, over target: Int) -> Kind {
    guard let hit else { return .obstacle }
    let window = scene.screenFrame(of: scene.window(of: target))
    let branch = scene.branch(to: hit, awayFrom: target)
    // Something must really cover the window; what it holds may stand beside it, in a wrapper that lets touches pass.
    let covering = branch.lastIndex { view in
      scene.views[view].routing != .passThrough && scene.screenFrame(of: view).grown(by: 0.5).contains(window)
    }
    guard let covering else { return .obstacle }
    let roles = roles(in: branch[0])
    guard roles.contains(where: \.isTarget) else { return roles.contains(.opaque) ? .possibleModal : .obstacle }
    guard branch[...covering].contains(where: canPresent) else { return .possibleModal }
    // UIKit wraps the root of every window in a presentation's container, so there it is no sign of a modal.
    let isPresented =
      scene.parent(of: branch[0]) != nil && branch.contains { scene.views[$0].kind.isPresentationContainer }
    return isPresented || !holdsOnlySomethingSmall(branch[0]) ? .modal : .possibleModal
  }

  /// Whether all that a cover shows, beside the views that fill the window, is as small as a toast.
  private mutating func holdsOnlySomethingSmall(_ root: Int) -> Bool {
    if let known = contentAreas[root] { return known < Self.smallArea }
    let scene = scene
    let content = Set(scene.subtree(of: root).filter { !scene.fillsMostOfWindow($0) || scene.views[$0].role.isTarget })
    let outermost = content.sorted().filter {
      !scene.isHidden($0) && scene.parent(of: $0).map(content.contains) != true
    }
    let area = outermost.reduce(0) { $0 + scene.screenFrame(of: $1).area }
    contentAreas[root] = area
    return area < Self.smallArea
  }

  private func canPresent(_ view: Int) -> Bool {
    scene.parent(of: view) == nil || scene.views[view].controller != nil
      || scene.views[view].kind.isPresentationContainer
  }

  private mutating func roles(in root: Int) -> Set<Role> {
    if let known = visibleRoles[root] { return known }
    let visible = scene.subtree(of: root).dropFirst().filter { !scene.isHidden($0) }
    let roles = Set(visible.map { scene.views[$0].role })
    visibleRoles[root] = roles
    return roles
  }
}

extension Scene {
  /// Whether a field is one of several that lie wholly under one control of their own container, which focuses them.
  func isCodeEntry(_ field: Int, under cover: Int) -> Bool {
    guard views[field].kind.isTextField, views[cover].role == .control, let container = parent(of: cover),
      !fillsMostOfWindow(container)
    else { return false }
    let frame = screenFrame(of: cover).grown(by: 0.5)
    let fields = subtree(of: container).filter { views[$0].kind.isTextField && frame.contains(screenFrame(of: $0)) }
    return fields.count > 1 && fields.contains(field)
  }
}
