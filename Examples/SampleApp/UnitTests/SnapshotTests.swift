import SwiftUI
import XCTest

@testable import SampleApp

final class SnapshotTests: XCTestCase {
  /// Renders as swift-snapshot-testing does.
  @MainActor func testCart() {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 375, height: 667))
    let controller = UIHostingController(rootView: CartView())
    window.rootViewController = controller
    window.isHidden = false
    window.layoutIfNeeded()
    let image = UIGraphicsImageRenderer(bounds: controller.view.bounds).image {
      controller.view.layer.render(in: $0.cgContext)
    }
    XCTAssertEqual(image.size, window.bounds.size)
  }
}
