import XCTest

final class CheckoutTests: XCTestCase {
  @MainActor func testPay() {
    let app = XCUIApplication()
    app.launch()
    XCTAssertTrue(app.buttons["pay"].waitForExistence(timeout: 10))
    app.buttons["pay"].coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()
    // The recorder writes what a tap did as the app leaves.
    XCUIDevice.shared.press(.home)
  }
}
