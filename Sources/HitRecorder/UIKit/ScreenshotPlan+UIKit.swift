#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  extension ScreenshotPlan {
    /// Not by `drawHierarchy`, which needs a host app, and may show a private view where an animation has it and its
    /// cover is not.
    @MainActor
    func jpeg(of window: UIView) -> Data {
      let format = UIGraphicsImageRendererFormat()
      format.scale = 2
      format.opaque = true
      format.preferredRange = .standard
      let renderer = UIGraphicsImageRenderer(bounds: window.bounds, format: format)
      return renderer.jpegData(withCompressionQuality: 0.6) { context in
        UIColor.systemBackground.resolvedColor(with: window.traitCollection).setFill()
        context.fill(window.bounds)
        window.layer.render(in: context.cgContext)
        UIColor.gray.setFill()
        for cover in covers {
          context.fill(CGRect(x: cover.min.x, y: cover.min.y, width: cover.size.x, height: cover.size.y))
        }
      }
    }
  }
#endif
