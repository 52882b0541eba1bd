import HitChecks
import HitCore
import HitInspect

/// Draws the sides of findings until its budget of bytes or of work is spent. Findings share pictures and trees.
struct Gallery {
  /// Which of a finding's sides a scene is.
  private enum Build {
    case before, after
  }

  /// Names one scene of the report.
  private struct SceneKey: Hashable {
    let build: Build
    let scene: SceneReference

    init(_ side: Finding.Side, in build: Build) {
      self.build = build
      scene = side.scene
    }
  }

  /// Names a scene at one set of scroll offsets.
  private struct PictureKey: Hashable {
    let scene: SceneKey
    let scrolled: [ScrollPosition]
  }

  /// What the figures refer to, which the page holds once.
  private(set) var pictures: [Markup] = []
  private(set) var trees: [Markup] = []

  private let report: Report
  private let scenes: CheckedScenes
  private var bytesLeft: Int
  /// Screenshots leave this much, so that a few of them do not cost many findings their pictures.
  private let bytesKeptForDrawings: Int
  /// In hit tests and views loaded. A count, not a clock, so that the same report gives the same page.
  private var workLeft: Int = 3_000_000
  private var models: [SceneKey: SceneModel] = [:]
  private var drawnPictures: [PictureKey: ScenePicture] = [:]
  private var treeNumbers: [SceneKey: Int] = [:]
  /// The targets and culprits of all findings, which a tree must list however long it is.
  private var markedViews: [SceneKey: [Int]] = [:]

  private static let mostModels: Int = 8

  init(for report: Report, scenes: CheckedScenes, bytes: Int) {
    self.report = report
    self.scenes = scenes
    bytesLeft = bytes
    bytesKeptForDrawings = bytes / 4
    for (key, side) in report.findings.flatMap(Self.sides) {
      markedViews[key, default: []] += [side.target, side.culprit].compactMap { $0 }
    }
  }

  /// The figures of a finding; nil if there is no room for them.
  mutating func figures(for finding: Finding) throws -> Markup? {
    guard bytesLeft > 0, workLeft > 0 else { return nil }
    let firstNewPicture = pictures.count
    let firstNewTree = trees.count
    let figures = try Self.sides(of: finding).map { key, side in
      try figure(of: side, in: key, isOfHistory: finding.span != nil)
    }

    let added: [Markup] = figures + Array(pictures[firstNewPicture...]) + Array(trees[firstNewTree...])
    for markup in added { bytesLeft -= markup.byteCount }
    guard bytesLeft >= 0 else {
      pictures.removeSubrange(firstNewPicture...)
      trees.removeSubrange(firstNewTree...)
      return nil
    }
    return "\(each: figures)"
  }

  private static func sides(of finding: Finding) -> [(key: SceneKey, side: Finding.Side)] {
    var sides: [(key: SceneKey, side: Finding.Side)] = []
    if let before = finding.before { sides.append((SceneKey(before, in: .before), before)) }
    if let after = finding.after { sides.append((SceneKey(after, in: .after), after)) }
    return sides
  }

  private mutating func figure(of side: Finding.Side, in key: SceneKey, isOfHistory: Bool) throws -> Markup {
    let model = try model(of: side, in: key)
    let treeNumber = treeNumber(for: key, of: model.scene)
    let (picture, marks) = model.scrolled(to: side.scrolled) {
      let picture = self.picture(for: PictureKey(scene: key, scrolled: side.scrolled), on: model)
      return (picture, Marks(side, in: model.scene, pointName: report.check.replaysTaps ? "tap" : "point"))
    }
    let figure = Figure(
      title: (isOfHistory ? side.scene.session.build.map { "Build \($0)" } : nil) ?? title(of: key.build), side: side,
      canvas: Canvas(model.scene), picture: picture, marks: marks,
      treeNumber: treeNumber)
    return figure.markup
  }

  private func title(of build: Build) -> String {
    if build == .before { return "Before" }
    return report.check.comparesBuilds ? "After" : "Scene"
  }

  // MARK: What findings share

  private mutating func model(of side: Finding.Side, in key: SceneKey) throws -> SceneModel {
    if let known = models[key] { return known }
    if models.count >= Self.mostModels { models.removeAll() }
    let model = try scenes.model(of: side.scene, inBaseline: key.build == .before)
    workLeft -= model.scene.views.count
    models[key] = model
    return model
  }

  private mutating func picture(for key: PictureKey, on model: SceneModel) -> ScenePicture {
    if let known = drawnPictures[key] { return known }
    let screen = ScreenRegions(model, by: .hits)
    workLeft -= screen.hitTestCount + screen.scene.views.count
    let picture = ScenePicture(screen, on: backdrop(for: key), number: pictures.count)
    pictures.append(picture.markup)
    drawnPictures[key] = picture
    return picture
  }

  private func backdrop(for key: PictureKey) -> Backdrop {
    let screenshot = scenes.screenshot(of: key.scene.scene, inBaseline: key.scene.build == .before)
    // A finding has two sides, and is paid for once both are drawn.
    let bytes = (bytesLeft - bytesKeptForDrawings) / 2
    return Backdrop(screenshot, isScrolled: !key.scrolled.isEmpty, bytes: bytes)
  }

  private mutating func treeNumber(for key: SceneKey, of scene: Scene) -> Int {
    if let known = treeNumbers[key] { return known }
    let number = trees.count
    trees.append(TreeListing.template(of: scene, number: number, marked: markedViews[key] ?? []))
    treeNumbers[key] = number
    return number
  }
}
