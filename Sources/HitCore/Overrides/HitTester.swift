import Foundation

/// A whole hit-test algorithm, in place of UIKit's.
///
/// ```swift
/// struct FrontWindowOnly: HitTester {
///   func hitTest(_ point: CGPoint, in windows: [HitView]) -> HitView? {
///     windows.last.flatMap { $0.hitTest($0.convert(point, from: nil), with: nil) }
///   }
/// }
/// ```
public protocol HitTester: Sendable {
  /// Returns the view that gets a touch. Under `--jobs` it is called on several threads, each with views of its own.
  ///
  /// - Parameters:
  ///   - point: Where the touch began, on the screen.
  ///   - windows: Back to front, with their levels applied.
  /// - Returns: Nil for no view.
  func hitTest(_ point: CGPoint, in windows: [HitView]) -> HitView?
}

/// Hands every scene to a `HitTester`.
package struct TesterEngine: HitTestEngine {
  private let tester: any HitTester

  package init(_ tester: any HitTester) { self.tester = tester }

  package var summary: String { "the Swift hit tester \(type(of: tester))" }

  package func declare(in scene: inout Scene) {}

  package func prepare(_ scene: Scene) -> (any PreparedHitTest)? { Prepared(tester: tester, tree: HitViewTree(scene)) }

  private struct Prepared: PreparedHitTest {
    let tester: any HitTester
    let tree: HitViewTree

    func hit(at point: Vector) -> Int? { tree.index(of: tester.hitTest(CGPoint(point), in: tree.windows)) }

    /// Another algorithm need not ask views at all.
    func steps(at point: Vector) -> [WalkStep] { [] }

    func customType(of view: Int) -> String? { nil }
  }
}
