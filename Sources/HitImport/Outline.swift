import HitCore

/// A tree that is read in pre-order, and held flat so that nothing recurses. It enforces the limits as it grows.
struct Outline<Item> {
  private(set) var items: [Item] = []
  /// -1 for a root.
  private(set) var parents: [Int32] = []
  private var open: [(index: Int32, indent: Int)] = []

  /// The item's parent is the latest one with a smaller indent.
  mutating func add(_ item: Item, indent: Int, line: Int?) throws(Problem) {
    while let last = open.last, last.indent >= indent { open.removeLast() }
    guard open.count < Limits.depth else { throw Problem.tooDeep.at(line: line) }
    guard items.count < Limits.viewsInScene else { throw Problem.tooManyViews.at(line: line) }
    parents.append(open.last?.index ?? -1)
    open.append((Int32(items.count), indent))
    items.append(item)
  }
}

extension Outline<View> {
  func scene() throws(Problem) -> Scene { try Scene(views: items, parents: parents) }
}

extension Placement {
  /// Holds no point.
  static let nowhere: Placement = Placement(frameOrigin: .zero, size: .zero)

  /// From `[x, y, width, height]`; nil if a number is missing or not finite.
  init?(frame: [Double]) {
    guard frame.count == 4 else { return nil }
    self.init(frameOrigin: Vector(frame[0], frame[1]), size: Vector(frame[2], frame[3]))
    guard isFinite, self.frame.isFinite else { return nil }
  }
}

/// Warnings, of which a damaged file could otherwise draw one a line.
struct Warnings {
  private var kept: [Problem] = []
  private var count: Int = 0

  private static let most: Int = 20

  mutating func add(_ message: @autoclosure () -> String, line: Int?) {
    count += 1
    if count <= Self.most { kept.append(Problem(message(), line: line)) }
  }

  mutating func addCutOff(line: Int) { add(Problem.cutOff.message, line: line) }

  var all: [Problem] {
    count > Self.most ? kept + [Problem("and \((count - Self.most).counted("more warning"))")] : kept
  }
}

extension Problem {
  static let cutOff: Problem = Problem("the last line is cut off and was left out; copy the whole text to include it")
}
