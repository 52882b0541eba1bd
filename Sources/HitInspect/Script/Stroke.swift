import HitCore

/// One finger, from where it lands to where it was last seen.
struct Stroke {
  let scene: String
  let keyboardWasUp: Bool
  let place: Script.Place
  let start: Touch
  /// The touches after `start`. A log of taps has none.
  private(set) var rest: [Touch] = []
  /// The places of its first and last touch among all of its launch, which tell what fingers were down together.
  private(set) var events: ClosedRange<Int>

  var finger: Int { start.finger }
  var end: Touch { rest.last ?? start }

  /// The real touches of one launch, in the order in which they began.
  static func all(in scenes: [RecordedScene]) throws -> [Stroke] {
    var strokes: [Stroke] = []
    var strokeByFinger: [Int: Int] = [:]
    for (number, event) in try events(in: scenes).enumerated() {
      let touch = event.touch
      if let place = event.place {
        strokeByFinger[touch.finger] = strokes.count
        strokes.append(
          Stroke(
            scene: event.scene, keyboardWasUp: event.keyboardWasUp, place: place, start: touch, events: number...number)
        )
      } else if let index = strokeByFinger[touch.finger] {
        strokes[index].rest.append(touch)
        strokes[index].events = strokes[index].events.lowerBound...number
        if touch.phase != .moved { strokeByFinger[touch.finger] = nil }
      }
    }
    return strokes
  }

  /// A real touch, with all that is needed of its scene.
  private struct Event {
    let touch: Touch
    let scene: String
    let keyboardWasUp: Bool
    /// Only where a finger lands.
    let place: Script.Place?
  }

  private static func events(in scenes: [RecordedScene]) throws -> [Event] {
    var events: [Event] = []
    for recorded in scenes {
      let scene = try recorded.load()
      let receivers = Receivers(scene)
      let keyboardWasUp = scene.showsKeyboard
      try recorded.touches(viewCount: scene.views.count) { touches in
        for touch in touches where touch.probe == nil {
          let place = touch.isTap ? Script.Place(of: touch, in: scene, receivers: receivers) : nil
          events.append(Event(touch: touch, scene: recorded.name, keyboardWasUp: keyboardWasUp, place: place))
        }
      }
    }
    // Touches are stored by scene, and a capture may come back to an earlier one.
    guard events.allSatisfy({ $0.touch.time != nil }) else { return events }
    return events.sorted { $0.touch.time ?? 0 < $1.touch.time ?? 0 }
  }
}

extension Scene {
  /// The keyboard's windows stay when it has gone, with only containers of their own size on the screen.
  fileprivate var showsKeyboard: Bool {
    windows.contains { window in
      guard views[window].kind.isKeyboardWindow else { return false }
      let whole = screenFrame(of: window)
      return subtree(of: window).contains { view in
        let frame = screenFrame(of: view)
        return frame.overlaps(whole) && !frame.contains(whole) && !isHidden(view)
      }
    }
  }
}
