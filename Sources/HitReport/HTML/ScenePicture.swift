import HitCore
import HitInspect

/// A scene at one set of scroll offsets, drawn once for all the findings that show it. Each region carries its view,
/// so the page's script reads the hit test's answers from the picture.
struct ScenePicture {
  /// How the regions of one role are coloured and named.
  struct Look {
    let role: Role
    let style: String
    let name: String
  }

  /// Figures refer to it by this.
  let number: Int
  let markup: Markup
  let showsScreenshot: Bool
  /// What was left out, in sentences.
  let omissions: [String]

  private static let bytesOfRegions: Int = 250_000
  private static let mostCaptions: Int = 150
  private static let mostOutlined: Int = 100

  /// By role, so that a view looks the same before and after.
  static let looks: [Look] = [
    Look(role: .control, style: "hue0", name: "control"),
    Look(role: .cell, style: "hue2", name: "cell"),
    Look(role: .tappable, style: "hue5", name: "tappable view"),
    Look(role: .scroll, style: "hue4", name: "scroll view"),
    Look(role: .opaque, style: "hue3", name: "SwiftUI or web view"),
  ]

  /// `screen` is divided by hits.
  init(_ screen: ScreenRegions, on backdrop: Backdrop, number: Int) {
    let scene = screen.scene
    let drawn = RegionPaths(screen, bytes: Self.bytesOfRegions)
    let canvas = drawn.canvas
    let regions = drawn.paths.map { Self.element(for: $0, in: scene) }
    let outlines = screen.unreachedControls.prefix(Self.mostOutlined).map { control in
      Drawing.polygon(canvas.corners(of: control, in: scene), style: "unreached")
    }
    let captions = backdrop.isScreenshot ? [] : Self.captions(for: drawn.paths, in: scene)
    self.number = number
    showsScreenshot = backdrop.isScreenshot
    markup = """
      <g id='picture\(number)' data-origin='\(canvas.screen.min.x) \(canvas.screen.min.y)' \
      data-scale='\(String(canvas.scale))' class='\(showsScreenshot ? "screenshot" : "drawing")'>\
      \(markup: backdrop.markup(on: canvas))\
      \(each: regions)\(each: outlines)\(each: captions)</g>

      """

    var omissions: [String] = []
    if let note = backdrop.note { omissions.append(note) }
    if drawn.omittedCount > 0 { omissions.append("Left blank: \(drawn.omittedCount.counted("region")).") }
    let unoutlined = screen.unreachedControls.count - outlines.count
    if unoutlined > 0 { omissions.append("Not outlined: \(unoutlined.counted("more control")) with no point.") }
    self.omissions = omissions
  }

  private static func element(for path: RegionPath, in scene: Scene) -> Markup {
    guard let hit = path.region.view, let receiver = path.region.receiver else {
      return "<path class='region void' data-name='no view' d='\(trusted: path.data)'/>"
    }
    let look = looks.first { $0.role == scene.views[receiver].role }
    var name = scene.title(of: hit)
    if receiver != hit { name += ", for \(scene.title(of: receiver))" }
    return """
      <path class='region \(look?.style ?? "dead")' data-view='\(hit)' \
      data-name='\(name.clipped(to: 240)) · \(look?.name ?? "plain view")' d='\(trusted: path.data)'/>
      """
  }

  /// One for each receiver, in the roomiest of its regions.
  private static func captions(for paths: [RegionPath], in scene: Scene) -> [Markup] {
    var captions: [Markup] = []
    var captioned: Set<Int> = []
    let roomiestFirst = paths.sorted { $0.captionRoom.area > $1.captionRoom.area }
    for path in roomiestFirst where captions.count < mostCaptions {
      guard let receiver = path.region.receiver, !captioned.contains(receiver) else { continue }
      let text = scene.caption(of: receiver)
      let style = path.region.isDead ? "caption faint haloed" : "caption"
      if let caption = Drawing.caption(text, in: path.captionRoom, fontSize: 14, shortest: 4, style: style) {
        captions.append(caption)
        captioned.insert(receiver)
      }
    }
    return captions
  }
}
