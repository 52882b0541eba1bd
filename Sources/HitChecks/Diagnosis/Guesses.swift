import HitCore

/// Where the model cannot know what UIKit does. Each guess is the rest of a sentence about a view.
extension SceneModel {
  static let guessOfAnimation: String = "was in an animation, so the device may have met it elsewhere"

  func guesses(about index: Int) -> [String] {
    let views = scene.views
    var guesses: [String] = []
    if views[index].overridesHitTest, !views[index].declaresItsHitTest, customType(of: index) == nil {
      guesses.append("overrides hit testing and no rule says how, so the model is guessing")
    }
    if views[index].isAnimating { guesses.append(Self.guessOfAnimation) }
    if views[index].hasLayerTransform {
      guesses.append("has a 3D transform or a sublayerTransform, which the model does not follow")
    }
    if views[index].role == .opaque {
      guesses.append("routes touches inside itself in ways that a snapshot does not show")
    }
    if views[index].kind.isBar { guesses.append("is a bar, and UIKit adjusts the answers of bars by private rules") }
    if Float(views[index].alpha) == 0.01 { guesses.append("has an alpha of exactly 0.01, which UIKit probably skips") }
    if node(index).skip == .flattened {
      guesses.append("has a transform with no inverse, which UIKit may not skip")
    }
    if case .some = views[index].editor, views[index].editor?.frame != .known {
      guesses.append("has no frame that the storyboard vouches for")
    }
    return guesses
  }

  /// The same, and those that concern one point on the screen.
  package func guesses(about index: Int, at point: Vector) -> [String] {
    var guesses = guesses(about: index)
    guard case .path(let path) = scene.views[index].shape, let local = scene.convert(point, into: index) else {
      return guesses
    }
    let around = Box(min: local, max: local).grown(by: 0.01).corners
    if Set(around.map(path.contains)).count > 1 {
      guesses.append("has the point on its outline, which UIKit may count as outside")
    }
    if path.hasOpenSubpath { guesses.append("has an open subpath, which the model closes and UIKit may not") }
    return guesses
  }
}

extension View {
  fileprivate var declaresItsHitTest: Bool { shape != .bounds || routing != .normal || overflows || !forwards.isEmpty }
}
