import HitCore

/// Puts a cause and its culprit into words.
package struct Wording {
  let model: SceneModel
  let target: Int?
  var minimumSize: Double = Policy.usualMinimumSize
  /// Whether a view of this scene is not in the baseline; nil where there is no baseline to speak of.
  var isNew: ((Int) -> Bool)?

  package init(model: SceneModel, target: Int?) {
    self.model = model
    self.target = target
  }

  private var scene: Scene { model.scene }
  private var now: String { isNew == nil ? "" : "now " }

  package func explanation(of blame: Blame, isCertain: Bool = true, isByDevice: Bool = false) -> String {
    guard blame.cause != .removed else { return "it is gone from the new build" }
    guard let culprit = blame.culprit else {
      if blame.cause == .insideBlocked { return "SwiftUI gives the point to no gesture of its own" }
      return "nothing in the scene explains it: hit-test code must \(isNew == nil ? "be the cause" : "have changed")"
    }
    let title = scene.title(of: culprit)
    let who = subject(for: culprit, titled: title)
    let placement = scene.views[culprit].placement
    switch blame.cause {
    case .hidden where scene.views[culprit].isHiddenBySizeClass:
      return "\(who) is hidden in some size classes"
    case .hidden:
      return "\(who) is \(now)hidden"
    case .transparent:
      return "\(who) \(now)has alpha \(scene.views[culprit].alpha), and UIKit skips views below 0.01"
    case .interactionDisabled:
      return "\(who) \(now)has isUserInteractionEnabled off"
    case .controlDisabled:
      return "\(who) is \(now)disabled, so taps fall to what is behind"
    case .collapsed where placement.transform.determinant == 0:
      return "\(who) \(now)has no area: its transform flattens it"
    case .collapsed:
      return "\(who) \(now)has no area: its size is \(placement.size.briefSize)"
    case .outsideAncestor where scene.views[culprit].role == .scroll && !scene.views[culprit].isScrollEnabled:
      return "it lies beyond what \(title) shows, and scrolling is switched off there"
    case .outsideAncestor:
      return "it \(now)sticks out of \(title), which is \(placement.size.briefSize) and asks its children only about "
        + "points inside it"
    case .shapeChanged where culprit != target:
      return "the hit area of \(title) reaches over it"
    case .shapeChanged:
      return isNew == nil ? "its hit area does not reach there" : "its hit area no longer reaches there"
    case .moved:
      return "it has moved away from the point"
    case .routingChanged:
      return "\(who) \(now)\(routing(of: culprit))"
    case .reordered:
      return "\(title) was behind it, and is now in front"
    case .covered:
      return "covered by \(title)\(origin(of: culprit))"
    case .shrunk, .tooSmall:
      return "a finger needs \(Vector(minimumSize, minimumSize).briefSize) pt"
    case .implementationChanged:
      return "nothing in the scene explains it; \(who) overrides hit testing, and is the likeliest cause"
    case .intercepted
    where scene.views[culprit].recognizers.isEmpty && scene.views[culprit].role == .scroll && !isByDevice:
      return "\(title) fills it, and keeps the taps that would select it"
    case .intercepted:
      let place = culprit == target ? nil : scene.controller(of: culprit).map { ", in \($0)," }
      return "a recogniser on \(who)\(place ?? "") \(isCertain ? "takes" : "may take") the tap first"
    case .noAction where isByDevice:
      return "a real tap on it ran no handler"
    case .noAction:
      return scene.views[culprit].role == .cell
        ? "it can no longer be selected" : "it has no handler, and no enabled recogniser, left"
    case .insideBlocked:
      return "SwiftUI gives the point to \(title)"
    case .removed, .unknown:
      return "the cause is not known"
    }
  }

  /// What else a reader should know of a blame: whose code had a say, what may be a flake, and where the model guesses.
  func notes(on blame: Blame, hit: Int?, isByDevice: Bool) -> [String] {
    let culprit = blame.cause == .removed ? nil : blame.culprit
    var notes: [String] = []
    if let culprit, let type = model.customType(of: culprit) {
      notes.append("the Swift type \(type) answers for \(scene.title(of: culprit))")
    }
    let animating = culprit.flatMap { scene.nearest(from: $0) { scene.views[$0].isAnimating } }
    if let animating {
      notes.append(
        "\(scene.title(of: animating)) was animating when it was captured, so this may be a matter of timing")
    }
    guard !isByDevice, !blame.cause.followsTheHitTest else { return notes }
    let onTheWay = (target.map(scene.lineage) ?? []) + (hit.map { scene.branch(to: $0, awayFrom: target) } ?? [])
    for view in onTheWay.sorted() {
      for guess in model.guesses(about: view) where view != animating || guess != SceneModel.guessOfAnimation {
        notes.append("\(scene.title(of: view)) \(guess)")
      }
    }
    return notes
  }

  private func subject(for culprit: Int, titled title: String) -> String {
    if culprit == target { return "it" }
    let isAncestor = target.map(scene.subtree(of: culprit).contains) ?? false
    return isAncestor ? "its ancestor \(title)" : title
  }

  private func routing(of view: Int) -> String {
    switch scene.views[view].routing {
    case .never: "drops every touch"
    case .selfOnly: "keeps every touch from its children"
    case _ where !scene.views[view].forwards.isEmpty: "hands the touch to another view"
    case .passThrough: "lets touches pass through"
    case .normal: "keeps touches that it used to pass on"
    }
  }

  private func origin(of view: Int) -> String {
    switch (isNew?(view) ?? false, scene.controller(of: view)) {
    case (true, let controller?): ", new in \(controller)"
    case (true, nil): ", which is new"
    case (false, let controller?): ", in \(controller)"
    case (false, nil): ""
    }
  }
}

extension Scene {
  /// The subject of a finding.
  func title(ofTarget target: Int?) -> String { target.map(title) ?? "A point on no view" }
}
