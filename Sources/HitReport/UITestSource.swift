import Foundation
import HitCore
import HitInspect

extension Script {
  /// A Swift file for a UI test target.
  package var uiTestSource: String {
    let device = session.device.map { ", on \($0.inert)" } ?? ""
    let body = launches.map { Self.lines(ofLaunch: $0).joined(separator: "\n") }.joined(separator: "\n\n")
    return """
      // Made by `hitreplay script` from touches that were recorded\(device). Edit it freely.

      import XCTest

      final class \(className): XCTestCase {
        @MainActor func testReplay() {
          continueAfterFailure = false
          let app = XCUIApplication()
          for (name, value) in ProcessInfo.processInfo.environment where name.hasPrefix("HITREPLAY_") {
            app.launchEnvironment[name] = value
          }
          app.launchEnvironment["HITREPLAY_SESSION"] = \(session.name.swiftLiteral)
      \(body)
        }
      }

      \(Self.helpers)

      """
  }

  /// Only ASCII letters and digits of the session's name, after a word that makes it no keyword and no number.
  private var className: String {
    let words = session.name.unicodeScalars.split { !$0.isASCII || !CharacterSet.alphanumerics.contains($0) }
    let name = words.map(String.init).map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    return "Replay\(name.prefix(60))Tests"
  }

  private static func lines(ofLaunch steps: [Step]) -> [String] {
    var lines = ["app.launch()"]
    var scene: String?
    for step in steps {
      if step.scene != scene { lines += ["", "// On \(step.scene.inert)"] }
      scene = step.scene
      if step.keyboardWasUp { lines.append(#"// The keyboard was up. Type here, if need be: app.typeText("…")"#) }
      lines += step.lines
    }
    lines += ["", "// The recorder takes three seconds to see what the last touch did.", "sleep(4)"]
    return lines.map { $0.isEmpty ? "" : "    \($0)" }
  }

  private static let helpers: String = #"""
    extension XCUIApplication {
      /// Waits for a view, and gives a fraction of its frame. Of several views, it takes the one nearest to a point.
      fileprivate func point(
        in identifier: String, x: CGFloat, y: CGFloat, nearest point: CGPoint? = nil, line: UInt = #line
      ) -> XCUICoordinate {
        let matches = descendants(matching: .any).matching(NSPredicate(format: "identifier == %@", identifier))
        var element = matches.firstMatch
        XCTAssertTrue(element.waitForExistence(timeout: 10), "\(identifier) did not appear", line: line)
        if let point {
          let distances = matches.allElementsBoundByIndex.map { match in
            let frame = match.frame
            let distance = hypot(frame.minX + x * frame.width - point.x, frame.minY + y * frame.height - point.y)
            return (match: match, distance: distance)
          }
          element = distances.min { $0.distance < $1.distance }?.match ?? element
        }
        return element.coordinate(withNormalizedOffset: CGVector(dx: x, dy: y))
      }

      /// A position on the screen.
      fileprivate func point(x: CGFloat, y: CGFloat) -> XCUICoordinate {
        coordinate(withNormalizedOffset: .zero).withOffset(CGVector(dx: x, dy: y))
      }
    }

    extension XCUICoordinate {
      fileprivate func drag(dx: CGFloat, dy: CGFloat, after hold: TimeInterval = 0.05, speed: CGFloat? = nil) {
        let end = withOffset(CGVector(dx: dx, dy: dy))
        let velocity = speed.map { XCUIGestureVelocity(rawValue: $0) } ?? .default
        press(forDuration: hold, thenDragTo: end, withVelocity: velocity, thenHoldForDuration: 0)
      }
    }
    """#
}

extension Script.Step {
  fileprivate var lines: [String] {
    switch gesture {
    case .tap: return [statement("tap()")]
    case .doubleTap: return [statement("doubleTap()")]
    case .longPress(let seconds): return [statement("press(forDuration: \(seconds.brief))")]
    case .drag(let drag):
      let caveat = drag.isStraight ? [] : ["// The finger took a longer way than this straight line."]
      return caveat + [statement(drag.call)]
    case .severalFingers(let count): return ["// Not replayed: a gesture of \(count) fingers, \(place.words)."]
    case .cancelled: return ["// Not replayed: a touch that was cancelled, \(place.words)."]
    }
  }

  /// A bare position says nothing to the reader, so it gets the name of what was there.
  private func statement(_ call: String) -> String {
    let statement = "\(place.expression).\(call)"
    guard place.anchor == nil, let title = place.title else { return statement }
    return "\(statement)  // \(title.inert)"
  }
}

extension Script.Place {
  fileprivate var expression: String {
    let position = "x: \(point.x.brief), y: \(point.y.brief)"
    guard let anchor else { return "app.point(\(position))" }
    let fraction = "x: \(anchor.fraction.x.asFraction), y: \(anchor.fraction.y.asFraction)"
    let choice = anchor.hasNamesakes ? ", nearest: CGPoint(\(position))" : ""
    return "app.point(in: \(anchor.identifier.swiftLiteral), \(fraction)\(choice))"
  }

  fileprivate var words: String {
    guard let title else { return "at \(point.brief)" }
    return "at \(point.brief) on \(title.inert)"
  }
}

extension Script.Drag {
  fileprivate var call: String {
    var arguments = ["dx: \(distance.x.brief)", "dy: \(distance.y.brief)"]
    if let hold { arguments.append("after: \(hold.brief)") }
    if let speed { arguments.append("speed: \(speed.rounded().brief)") }
    return "drag(\(arguments.joined(separator: ", ")))"
  }
}

extension Double {
  /// Three decimals are under a point on any phone. It never rounds up to 1, which is outside the view.
  fileprivate var asFraction: String {
    let rounded = (self * 1000).rounded() / 1000
    guard rounded.isFinite else { return String(self) }
    return String(self < 1 ? Swift.min(rounded, 0.999) : rounded)
  }
}
