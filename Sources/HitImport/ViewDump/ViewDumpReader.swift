import Foundation
import HitCore

/// Reads `recursiveDescription`, as LLDB, Chisel's `pviews` and swift-snapshot-testing print it.
package enum ViewDumpReader {
  package static func read(_ data: Data) throws(Problem) -> Reading {
    var dump = ViewDump()
    for entry in Entries(in: try Bytes(file: data).cleanedAfterPasting, openedBy: DumpLine.init) {
      try dump.read(entry)
    }
    return try dump.reading()
  }
}

private struct ViewDump {
  private var outline: Outline<View> = Outline()
  private var classes: ViewClassCache = ViewClassCache()
  private var warnings: Warnings = Warnings()
  /// The depth of a view that was left out, and whose subviews therefore have no known place.
  private var skippedDepth: Int?
  private var cutOffLine: Int?

  mutating func read(_ entry: Entries<DumpLine>.Entry) throws(Problem) {
    let (opening, line) = (entry.opening, entry.line)
    guard !opening.isLayer, opening.depth <= skippedDepth ?? .max else { return }
    skippedDepth = nil
    let description = ViewDescription(entry.text[opening.margin.endIndex...])
    if entry.isLast, description.isCutOff {
      cutOffLine = line
    } else if description["frame"] == nil {
      skippedDepth = opening.depth
      warnings.add(
        "\(description.className.quoted) has no frame, so it and its subviews were left out; "
          + "have its `description` include super's", line: line)
    } else {
      try outline.add(view(from: description, line: line), indent: opening.depth, line: line)
    }
  }

  mutating func reading() throws(Problem) -> Reading {
    guard !outline.items.isEmpty else {
      if let cutOffLine { throw Problem("the only view is cut off; copy the whole dump", line: cutOffLine) }
      throw Problem(
        "no view here has a frame, as with `pviews --short` or `--medium`; use plain `pviews` or `recursiveDescription`",
        line: 1)
    }
    if let cutOffLine { warnings.addCutOff(line: cutOffLine) }
    return Reading(source: .viewDump, parts: [Reading.Part(scene: try outline.scene())], warnings: warnings.all)
  }

  private mutating func view(from description: ViewDescription, line: Int) throws(Problem) -> View {
    let fields = NumericFields(description: description, line: line)
    let kind = classes.named(description.className, base: description["baseClass"]?.string)
    var view = View(kind: kind, placement: try placement(from: fields))
    view.label = description.text
    view.isHidden = description.says("hidden", "YES")
    view.isInteractive = !description.says("userInteractionEnabled", "NO")
    view.isEnabled = !description.says("enabled", "NO") && !description.says("disabled", "")
    view.clips = description.says("clipsToBounds", "YES")
    view.isAnimating = description["animations"] != nil
    view.alpha = try fields.finite("alpha", count: 1)?[0] ?? 1
    view.contentSize = try fields.vector("contentSize")
    view.contentInset = try fields.finite("adjustedContentInset", count: 4).map {
      Insets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3])
    }
    return view
  }

  private mutating func placement(from fields: NumericFields) throws(Problem) -> Placement {
    let name = fields.description.className
    let anchor = try fields.vector("anchorPoint") ?? Placement.middleAnchor
    let offset = try fields.vector("contentOffset") ?? .zero
    let transform = try fields.numbers("transform", count: 6).map { Affine($0[0], $0[1], $0[2], $0[3], $0[4], $0[5]) }
    var placement = try fields.numbers("frame", count: 4).flatMap(Placement.init(frame:))
    if let upright = placement, let transform, !transform.isIdentity {
      let box = BoundingFrame(frame: upright.frame, transform: transform)
      if box.solvedSize == nil, transform.determinant != 0, transform.isFinite {
        warnings.add(
          "\(name.quoted) is turned by 45°, where a dump does not tell its size, and is taken to be square; "
            + "use a capture if taps near it matter", line: fields.line)
      }
      placement = box.placement(anchor: anchor, offset: offset)
    } else {
      placement = placement?.with(anchor: anchor, offset: offset)
    }
    if let placement, placement.isFinite { return placement }
    // UIKit does print these: `CGRect.null` has an infinite origin.
    warnings.add("\(name.quoted) has no finite frame, so no tap reaches it; dump it after layout", line: fields.line)
    return .nowhere
  }
}

private struct NumericFields {
  let description: ViewDescription
  let line: Int

  func numbers(_ key: String, count: Int) throws(Problem) -> [Double]? {
    guard let value = description[key] else { return nil }
    guard let numbers = value.numbers(count) else {
      throw Problem(
        "\(key) is \(value.string.quoted), and should be \(count.counted("number")); copy the dump again, unedited",
        line: line)
    }
    return numbers
  }

  func finite(_ key: String, count: Int) throws(Problem) -> [Double]? {
    try numbers(key, count: count).flatMap { $0.allSatisfy(\.isFinite) ? $0 : nil }
  }

  func vector(_ key: String) throws(Problem) -> Vector? { try finite(key, count: 2).map { Vector($0[0], $0[1]) } }
}

extension Placement {
  /// A capture gives a scrolled view by its centre, so that form is preferred wherever it moves no edge.
  fileprivate func with(anchor: Vector, offset: Vector) -> Placement {
    var byOrigin = self
    (byOrigin.anchor, byOrigin.offset) = (anchor, offset)
    var byCenter = byOrigin
    byCenter.position = .center(byOrigin.center)
    return offset != .zero && byCenter.origin == origin ? byCenter : byOrigin
  }
}
