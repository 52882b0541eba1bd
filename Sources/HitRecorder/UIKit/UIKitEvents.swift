#if canImport(UIKit)
  import Foundation
  import HitCore
  import UIKit

  extension Recorder where Toolkit == UIKitToolkit {
    func record(_ event: UIEvent, in application: UIApplication, recordsText: Bool) {
      guard event.type == .touches, let touches = event.allTouches else { return }
      var samples: [(sample: FingerSample, window: UIWindow?)] = []
      for touch in touches {
        guard let phase = Touch.Phase(touch.phase) else { continue }
        let location = Vector(touch.location(in: nil))
        let sample = FingerSample(
          identity: ObjectIdentifier(touch), phase: phase, location: location, time: touch.timestamp)
        samples.append((sample, touch.window))
      }
      // A set has no order, and fingers that land together should get the same numbers in every run.
      samples.sort { ($0.sample.location.x, $0.sample.location.y) < ($1.sample.location.x, $1.sample.location.y) }
      for (sample, window) in samples {
        record(sample, in: window, recordsText: recordsText) {
          UIKitToolkit.windows(of: application, inFront: window?.windowScene)
        }
      }
    }
  }

  extension UIKitToolkit {
    /// Every window of every connected scene. Scenes side by side share coordinates, so the one in use goes last.
    package static func windows(of application: UIApplication, inFront front: UIWindowScene?) -> [UIView] {
      let others = application.connectedScenes.compactMap { $0 as? UIWindowScene }.filter { $0 !== front }
        .sorted { $0.session.persistentIdentifier < $1.session.persistentIdentifier }
      let windows: [UIWindow] = others.flatMap { $0.windows } + (front?.windows ?? [])
      return windows
    }
  }

  extension Touch.Phase {
    /// Nil for a finger at rest and for a pointer that hovers.
    fileprivate init?(_ phase: UITouch.Phase) {
      switch phase {
      case .began: self = .began
      case .moved: self = .moved
      case .ended: self = .ended
      case .cancelled: self = .cancelled
      default: return nil
      }
    }
  }
#endif
