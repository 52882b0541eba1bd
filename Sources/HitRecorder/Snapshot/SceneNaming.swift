import HitCore

extension Screen {
  /// The name that the app gave, else the class of the frontmost view controller, else that of the window.
  func name(forWindow window: Int) -> String {
    let views = scene.subtree(of: window)
    let roots = views.filter { scene.views[$0].controller != nil && scene.isDrawn($0) }
    // A presented controller's view is drawn after its presenter's, and not inside it.
    var front = roots.last.flatMap { last in roots.first { scene.subtree(of: $0).contains(last) } } ?? window

    let named = sceneNames.filter { (front..<views.upperBound).contains($0.key) && scene.isDrawn($0.key) }
    if let given = named.max(by: { $0.key < $1.key }) { return given.value }

    while let content = roots.last(where: { isMainContent($0, of: front) }) { front = content }
    return scene.views[front].controller ?? scene.views[window].kind.shortName
  }

  /// The page in a navigation or tab controller is, and a banner in that page is not.
  private func isMainContent(_ view: Int, of container: Int) -> Bool {
    guard view != container, scene.subtree(of: container).contains(view) else { return false }
    let room = scene.screenFrame(of: container)
    return scene.screenFrame(of: view).intersection(room).area > room.area / 2
  }
}
