#if canImport(UIKit) && (os(iOS) || os(Linux))
  import Foundation
  import HitCore
  import UIKit

  extension Recorder where Toolkit == UIKitToolkit {
    /// Hears from now on of what controls send, and of the app's leaving, which cuts the wait for an outcome short.
    package func observeOutcomes(center: NotificationCenter = .default) {
      guard watch != nil else { return }
      ControlActions.observer = { [weak self] action in self?.note(action) }
      for name in [UIApplication.didEnterBackgroundNotification, UIApplication.willTerminateNotification] {
        _ = center.addObserver(forName: name, object: nil, queue: nil) { [weak self] _ in
          ViewRuntime.ifOnMainThread {
            self?.concludeTaps()
            self?.flush()
          }
        }
      }
    }

    /// Records each finger of an event that the app has not yet seen. With `isAlone`, snapshots have only the touched window.
    package func record(_ event: UIEvent, in application: UIApplication, recordsText: Bool, isAlone: Bool = false) {
      guard event.type == .touches, let touches = event.allTouches else { return }
      var fingers: [(sample: FingerSample, touch: UITouch)] = []
      for touch in touches {
        guard let phase = Touch.Phase(touch.phase) else { continue }
        let location = Vector(touch.location(in: nil))
        let sample = FingerSample(
          identity: ObjectIdentifier(touch), phase: phase, location: location, time: touch.timestamp)
        fingers.append((sample, touch))
      }
      // A set has no order, and fingers that land together should get the same numbers in every run.
      fingers.sort { $0.sample.isLeft(of: $1.sample) }
      for (sample, touch) in fingers {
        record(sample, in: touch.window, on: touch.view, recordsText: recordsText) {
          [weak scene = touch.window?.windowScene] in isAlone ? [] : application.allWindows(inFront: scene)
        }
        if sample.phase == .began { listen(to: touch) }
      }
    }

    private func listen(to touch: UITouch) {
      guard let watch else { return }
      for recognizer in touch.gestureRecognizers ?? [] {
        guard let kind = LiveRecognizer(recognizer).actionKind, let view = recognizer.view else { continue }
        // Worked out now, since the app's own target may take the recogniser off its view.
        let action = ObservedAction(view: ObjectIdentifier(view), kind: kind, name: recognizer.name)
        watch.listen(to: ObjectIdentifier(touch)) {
          ViewRuntime.observe(recognizer) { [weak self] in self?.note(action) }
        }
      }
    }
  }

  extension FingerSample {
    fileprivate func isLeft(of other: FingerSample) -> Bool {
      (location.x, location.y) < (other.location.x, other.location.y)
    }
  }

  extension UIApplication {
    /// Every window of every connected scene. Scenes side by side share coordinates, so the one in use goes last.
    fileprivate func allWindows(inFront front: UIWindowScene?) -> [UIView] {
      var scenes = connectedScenes.compactMap { $0 as? UIWindowScene }.filter { $0 !== front }
      scenes.sort { $0.session.persistentIdentifier < $1.session.persistentIdentifier }
      if let front { scenes.append(front) }
      let windows: [UIWindow] = scenes.flatMap { $0.windows }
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
