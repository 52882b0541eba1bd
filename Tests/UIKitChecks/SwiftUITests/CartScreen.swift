#if os(iOS)
  import HitRecorder
  import SwiftUI
  import UIKit

  /// A change to `CartScreen`.
  enum Change: CaseIterable, Sendable {
    case moved, marked
    case removed, disabled
    case clearOverlay, clippedImage, lostContentShape, hitTestingOff

    static let harmless: [Change] = [.moved, .marked]
    static let shownByElements: [Change] = [.removed, .disabled]
    static let shownByGestures: [Change] = [.clearOverlay, .clippedImage, .lostContentShape, .hitTestingOff]
  }

  /// A pay button above a picture, sound or with one change.
  struct CartScreen: View {
    var change: Change?

    var body: some View {
      if change == .marked {
        content.hitScene("cart")
      } else {
        content
      }
    }

    private var content: some View {
      VStack(spacing: 20) {
        Button("Close") {}.accessibilityIdentifier("close")
        if change != .removed { pay }
        picture
      }
      .padding(.top, change == .moved ? 200 : 0)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .overlay {
        if change == .clearOverlay { Color.clear.contentShape(Rectangle()).onTapGesture {} }
      }
    }

    private var pay: some View {
      Button(action: {}, label: { payLabel })
        .buttonStyle(.plain)
        .accessibilityIdentifier("pay")
        .disabled(change == .disabled)
        .allowsHitTesting(change != .hitTestingOff)
    }

    /// Without a content shape, only its two words take taps.
    @ViewBuilder private var payLabel: some View {
      let row = HStack {
        Text("Pay")
        Spacer()
        Text("12.00")
      }
      .frame(width: 300, height: 50)
      if change == .lostContentShape {
        row
      } else {
        row.contentShape(Rectangle())
      }
    }

    /// Filled, it is 300 points high, and takes taps over the button though it is drawn only in its frame.
    private var picture: some View {
      let square = UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image { context in
        context.fill(CGRect(x: 0, y: 0, width: 10, height: 10))
      }
      return Image(uiImage: square).resizable()
        .aspectRatio(contentMode: change == .clippedImage ? .fill : .fit)
        .frame(width: 300, height: 60)
        .clipped()
    }
  }
#endif
