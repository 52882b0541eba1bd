extension ViewClass {
  /// Whether a view's identifier is text. With accessibility loaded, UIKit fills those of navigation bars and of
  /// segments from their titles.
  package var hasTitleAsIdentifier: Bool {
    isNavigationBar || shortName == "UISegment" || shortName == "UISegmentLabel"
  }
}

/// What is left of a scene when its text is taken out.
extension Scene {
  package func withoutText() -> Scene {
    var scene = self
    for index in views.indices {
      let dropsIdentifier = views[index].identifier != nil && views[index].kind.hasTitleAsIdentifier
      scene.update(index) { view in
        view.label = nil
        if dropsIdentifier { view.identifier = nil }
      }
    }
    return scene
  }

  /// Whatever writes a label for people takes it from here.
  package func shownLabel(of index: Int) -> String? { isRedacted ? nil : views[index].label }

  /// Whatever writes an identifier for people takes it from here.
  package func shownIdentifier(of index: Int) -> String? {
    isRedacted && views[index].kind.hasTitleAsIdentifier ? nil : views[index].identifier
  }
}

extension RecordedScene {
  package var withoutText: RecordedScene {
    var recorded = replacing(load: { [load] in try load().withoutText() })
    recorded.session.isRedacted = true
    recorded.screenshot = { nil }
    return recorded
  }
}
