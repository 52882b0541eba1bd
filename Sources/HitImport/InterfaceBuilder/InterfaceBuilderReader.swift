import Foundation
import HitCore

/// Reads a storyboard or xib: one scene for each root view.
package enum InterfaceBuilderReader {
  package static func read(_ data: Data) throws(Problem) -> Reading {
    let document = try MarkupParser.root(of: data, elementsPerView: 8, levelsPerView: 4)
    if let reason = refusal(tag: document.tag, runtime: document["targetRuntime"]) {
      throw Problem(reason, line: document.line)
    }
    var builder = SceneBuilder(constraints: ConstraintIndex(document))
    var parts: [Reading.Part] = []
    for root in EditorRoot.all(in: document) {
      let suffix = root.element["id"] ?? String(parts.count + 1)
      parts.append(Reading.Part(suffix: suffix, scene: try builder.scene(from: root)))
    }
    return Reading(source: .interfaceBuilder, parts: parts, warnings: builder.warnings.all)
  }

  /// Why a document with this root element cannot be read, if it cannot.
  static func refusal(tag: String, runtime: String?) -> String? {
    switch (tag, runtime) {
    case ("archive", _): "this xib is in the old <archive> format; open and save it in Xcode, which converts it"
    case ("document", "MacOSX.Cocoa"): "this file is for AppKit, which hit-tests differently; give only UIKit's files"
    case ("document", "watchKit"): "this file is for WatchKit, which has no views; give only UIKit's files"
    case ("document", _): nil
    default: "the root element is \(tag.quoted), not \"document\"; give a storyboard or xib as Xcode saves it"
    }
  }
}

private struct SceneBuilder {
  private let constraints: ConstraintIndex
  private var classes: ViewClassCache = ViewClassCache()
  private var rootIDs: Set<String> = []
  private(set) var warnings: Warnings = Warnings()

  init(constraints: ConstraintIndex) { self.constraints = constraints }

  mutating func scene(from root: EditorRoot) throws(Problem) -> Scene {
    try Self.claimID(of: root.element, in: &rootIDs)
    var ids: Set<String> = []
    var outline = Outline<View>()
    let rootPlacement = try root.element.frame().map { Placement(frameOrigin: .zero, size: $0.size) }
    var waiting = [(item: PlacedElement(element: root.element, placement: rootPlacement), depth: 0, isLost: false)]
    while let (item, depth, isInLostView) = waiting.popLast() {
      let element = item.element
      try Self.claimID(of: element, in: &ids)
      var view = try view(for: item)
      let isLost = isInLostView || item.placement == nil
      if isLost, !isInLostView {
        warnings.add(
          "\(view.kind.name) \(view.id ?? "without an id") has no frame, so its place is unknown; "
            + "open and save the file in Xcode", line: element.line)
      }
      view.editor = notes(on: element, isLost: isLost)
      if depth == 0, let controller = root.controller { (view.controller, view.declaredRole) = (controller, nil) }
      try outline.add(view, indent: depth, line: element.line)
      waiting += try Self.subviews(of: item).reversed().map { ($0, depth + 1, isLost) }
    }
    return try outline.scene()
  }

  private static func claimID(of element: Element, in ids: inout Set<String>) throws(Problem) {
    guard let id = element["id"], !ids.insert(id).inserted else { return }
    throw Problem("two views have the id \(id.quoted), as after a bad merge; remove one", line: element.line)
  }

  private static func subviews(of parent: PlacedElement) throws(Problem) -> [PlacedElement] {
    let filling = parent.placement.map { Placement(frameOrigin: .zero, size: $0.size) }
    var subviews: [PlacedElement] = []
    for element in parent.element.subviews {
      let placement = try element.frame() ?? (element.key == "contentView" ? filling : nil)
      subviews.append(PlacedElement(element: element, placement: placement))
    }
    ListLayout.separate(&subviews)
    return subviews
  }

  private mutating func view(for item: PlacedElement) throws(Problem) -> View {
    let element = item.element
    let custom = element["customClass"]?.nonEmpty
    let kind = classes.named(custom ?? element.uiKitClass, base: custom == nil ? nil : element.uiKitClass)
    var view = View(kind: kind, placement: item.placement ?? .nowhere)
    (view.id, view.identifier, view.label) = (element["id"], element.identifier, element.label)
    view.isHidden =
      element["hidden"] == "YES" || (element["hidesWhenStopped"] == "YES" && element["animating"] != "YES")
    view.isInteractive = element["userInteractionEnabled"] != "NO"
    // A label has `enabled` too, and it only dims the text.
    view.isEnabled = element["enabled"] != "NO" || kind.role != .control
    view.clips = element["clipsSubviews"] == "YES"
    view.alpha = try element.number("alpha") ?? 1
    let hasRecognizer = !element.connections("outletCollection", property: "gestureRecognizers").isEmpty
    if hasRecognizer, kind.role == .plain, element.tag != "window" { view.declaredRole = .tappable }
    return view
  }

  private func notes(on element: Element, isLost: Bool) -> EditorNotes {
    // Xcode leaves a footer's frame stale, and a bar sizes its items anew with each release of iOS.
    let isDoubted = element.isDoubtedByXcode || element.isFooter || element.isBarContent
    return EditorNotes(
      line: element.line, frame: isLost ? .unknown : isDoubted ? .doubted : .known,
      constraints: element.isUnderAutoLayout ? constraints.digest(for: element["id"]) : nil)
  }
}
