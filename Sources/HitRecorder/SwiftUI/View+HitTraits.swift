#if os(iOS)
  import SwiftUI
  import UIKit

  @MainActor
  extension View {
    /// Names the scene of the touches that are recorded while this view is in front. It takes no touch.
    public func hitScene(_ name: String) -> some View { marked(with: HitTraits(sceneName: name)) }

    /// Keeps the touches on this view's frame, and the text within it, out of every recording. It takes no touch.
    ///
    /// A sheet that the view presents is not within it, and needs a mark of its own.
    public func hitPrivate() -> some View { marked(with: HitTraits(isPrivate: true)) }

    /// A background changes no layout. A gesture would be simpler, but one on a row disables the buttons in it.
    private func marked(with traits: HitTraits) -> some View {
      background(Marker(traits: traits).allowsHitTesting(false).accessibilityHidden(true))
    }
  }

  /// Puts a `HitMarkerView` where a SwiftUI view stands.
  private struct Marker: UIViewRepresentable {
    let traits: HitTraits

    func makeUIView(context: Context) -> HitMarkerView {
      let view = HitMarkerView()
      view.isUserInteractionEnabled = false
      view.hitTraits = traits
      return view
    }

    func updateUIView(_ view: HitMarkerView, context: Context) { view.hitTraits = traits }
  }

  /// Draws nothing and takes no touch. It is there for the recorder to find.
  private final class HitMarkerView: UIView, HitRecordable {
    var hitTraits = HitTraits()
  }
#endif
