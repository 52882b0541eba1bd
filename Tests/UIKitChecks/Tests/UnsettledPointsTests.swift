#if canImport(UIKit)
  import HitCore
  import HitRecorder
  import Testing
  import UIKit

  /// Where the model guesses. A failure on a simulator says which guess to change.
  @MainActor @Suite struct UnsettledPointsTests {
    private let view = UIView(frame: rect(100, 100, 100, 100))
    private let points = [Vector(150, 150), Vector(120, 150), Vector(150, 120), Vector(110, 110), Vector(50, 50)]

    @Test func anAlphaOfExactlyOneHundredthIsSkipped() throws {
      view.alpha = 0.01
      #expect(try liveScreen([view]).disagreements(at: points) == [])
    }

    @Test(arguments: [0.0, 1]) func aTransformWithoutAnInverseIsSkipped(height: Double) throws {
      view.transform = CGAffineTransform(a: 0, b: 0, c: 0, d: height, tx: 0, ty: 0)
      #expect(try liveScreen([view]).disagreements(at: points) == [])
    }

    @Test func aBarAnswersAsAnyOtherView() throws {
      let bar = UIToolbar(frame: rect(0, 400, 390, 44))
      bar.layoutIfNeeded()
      let column = stride(from: 380.5, to: 470, by: 4).map { Vector(100, $0) }
      #expect(try liveScreen([bar]).disagreements(at: column) == [])
    }

    // The stand-in cannot tell what a path holds.
    #if canImport(ObjectiveC)
      @Test(arguments: [false, true]) func aPathIsClosedAndHoldsItsOutline(isClosed: Bool) throws {
        let path = UIBezierPath()
        path.move(to: .zero)
        path.addLine(to: CGPoint(x: 100, y: 0))
        path.addLine(to: CGPoint(x: 100, y: 100))
        if isClosed { path.close() }
        let model = try Path(data: "M0 0L100 0L100 100")
        for point in [Vector(70, 30), Vector(30, 70), Vector(50, 0), Vector(100, 50), Vector(50, 50), Vector(0, 0)] {
          #expect(path.contains(CGPoint(point)) == model.contains(point), "at \(point)")
        }
      }
    #endif
  }
#endif
