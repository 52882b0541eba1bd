import SwiftUI

@main
struct SampleApp: App {
  var body: some Scene { WindowGroup { CartView() } }
}

/// One button. Built with the condition BROKEN, it looks the same and takes no tap.
struct CartView: View {
  @State private var isPaid: Bool = false

  var body: some View {
    ZStack {
      Button(isPaid ? "Paid" : "Pay") { isPaid = true }.frame(width: 200, height: 50).accessibilityIdentifier("pay")
      #if BROKEN
        Color.clear.contentShape(Rectangle()).onTapGesture {}.accessibilityHidden(true)
      #endif
    }
  }
}
