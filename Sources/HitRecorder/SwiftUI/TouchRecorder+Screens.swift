#if os(iOS)
  import SwiftUI
  import UIKit

  extension TouchRecorder {
    /// Records a view controller as a named scene once it has come to rest, in a window that it makes and takes away again.
    ///
    /// - Parameters:
    ///   - controller: One that is in a window already is recorded where it is.
    ///   - device: The screen to show it on.
    ///   - name: The scene's name, by which it is paired with the same scene of another build.
    ///   - probes: Whether to ask the real hit test about points in and around each control.
    ///   - recordsText: Whether to record the text of labels, buttons and fields that are not secure.
    ///   - savesScreenshot: Whether to save a picture for the HTML report. It shows all text outside private views.
    ///   - fileID: With `function`, names the session. A helper passes on those of its caller.
    ///   - function: The test.
    public static func capture(
      _ controller: UIViewController, on device: HitDevice, as name: String, probes: Bool = true,
      recordsText: Bool = false, savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) async {
      guard settings != nil else { return }
      let host = HostWindow(showing: controller, on: device)
      defer { host.takeAway() }
      await host.settle(observes: Trials.uiKit.proven(among: [.elements]))
      capture(
        host.root, on: device.name, as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }

    /// Records a view controller from a test that cannot suspend. It runs the run loop, and no other job of the main actor.
    public static func capture(
      _ controller: UIViewController, on device: HitDevice, as name: String, probes: Bool = true,
      recordsText: Bool = false, savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) {
      guard settings != nil else { return }
      let host = HostWindow(showing: controller, on: device)
      defer { host.takeAway() }
      host.settle(observes: Trials.uiKit.proven(among: [.elements]))
      capture(
        host.root, on: device.name, as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }

    /// Records a view controller at a size, with the simulator's safe area and size classes.
    public static func capture(
      _ controller: UIViewController, size: CGSize, as name: String, probes: Bool = true, recordsText: Bool = false,
      savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) {
      capture(
        controller, on: HitDevice(size: size), as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }

    /// Records a SwiftUI view as a named scene, as it does a view controller.
    ///
    /// ```swift
    /// await TouchRecorder.capture(CartView(items: []), on: .smallPhone, as: "cart/empty")
    /// ```
    public static func capture(
      _ view: some View, on device: HitDevice, as name: String, probes: Bool = true, recordsText: Bool = false,
      savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) async {
      await capture(
        UIHostingController(rootView: view), on: device, as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }

    /// Records a SwiftUI view from a test that cannot suspend. A `task` of the view may not have run by then.
    public static func capture(
      _ view: some View, on device: HitDevice, as name: String, probes: Bool = true, recordsText: Bool = false,
      savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) {
      capture(
        UIHostingController(rootView: view), on: device, as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }

    /// Records a SwiftUI view at a size, with the simulator's safe area and size classes.
    public static func capture(
      _ view: some View, size: CGSize, as name: String, probes: Bool = true, recordsText: Bool = false,
      savesScreenshot: Bool = false, fileID: String = #fileID, function: String = #function
    ) {
      capture(
        view, on: HitDevice(size: size), as: name, probes: probes, recordsText: recordsText,
        savesScreenshot: savesScreenshot, fileID: fileID, function: function)
    }
  }
#endif
