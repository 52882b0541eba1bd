/// Reads SVG path data into closed outlines: every command, absolute and relative.
struct PathParser {
  private let bytes: [UInt8]
  private var position: Int = 0
  private var curves: [Curve] = []
  private var current: Vector = .zero
  private var subpathStart: Vector = .zero
  /// The control point that a following `S` or `T` mirrors, with the letter that may use it.
  private var smoothing: (command: Character, control: Vector)?

  static func curves(in data: String) throws(Problem) -> [Curve] {
    guard data.utf8.count <= Limits.pathBytes else {
      throw Problem("a path is longer than \(Limits.pathBytes) bytes; simplify it, or use a mask")
    }
    var parser = PathParser(bytes: Array(data.utf8))
    try parser.readCommands()
    guard parser.curves.allSatisfy(\.isFinite) else { throw Problem("a path has a number that is not finite") }
    return parser.curves
  }

  private init(bytes: [UInt8]) { self.bytes = bytes }

  private mutating func readCommands() throws(Problem) {
    if let first = peek(), first != "M", first != "m" { throw expected("M, with which a path starts") }
    while var command = peek() {
      guard "MLHVCSQTAZmlhvcsqtaz".contains(command) else { throw expected("one of the commands MLHVCSQTAZ") }
      position += 1
      repeat {
        try run(command)
        // Further pairs after a move are lines.
        if command == "M" { command = "L" } else if command == "m" { command = "l" }
      } while command != "Z" && command != "z" && peek()?.isLetter == false
    }
    close()
  }

  private mutating func run(_ command: Character) throws(Problem) {
    let base = command.isLowercase ? current : .zero
    let previous = smoothing
    smoothing = nil
    func mirrored(for command: Character, about joint: Vector) -> Vector {
      guard let previous, previous.command == command else { return joint }
      return joint * 2 - previous.control
    }
    switch command {
    case "M", "m":
      close()
      current = try base + pair()
      subpathStart = current
    case "L", "l": line(to: try base + pair())
    case "H", "h": line(to: Vector(try base.x + number(), current.y))
    case "V", "v": line(to: Vector(current.x, try base.y + number()))
    case "C", "c", "S", "s":
      let first = "Cc".contains(command) ? try base + pair() : mirrored(for: "S", about: current)
      let second = try base + pair()
      add(Curve(current, first, second, try base + pair()))
      smoothing = ("S", second)
    case "Q", "q", "T", "t":
      let control = "Qq".contains(command) ? try base + pair() : mirrored(for: "T", about: current)
      add(Curve(quadraticFrom: current, control: control, to: try base + pair()))
      smoothing = ("T", control)
    case "A", "a":
      let (radii, rotation, isLarge, isClockwise, end) = try (pair(), number(), flag(), flag(), base + pair())
      let arc = Arc(
        start: current, end: end, radii: radii, rotationDegrees: rotation, isLarge: isLarge, isClockwise: isClockwise)
      for curve in arc.curves { add(curve) }
    default: close()
    }
  }

  private mutating func add(_ curve: Curve) {
    curves.append(curve)
    current = curve.end
  }

  private mutating func line(to end: Vector) { add(Curve(lineFrom: current, to: end)) }

  private mutating func close() {
    if current != subpathStart { line(to: subpathStart) }
  }

  // MARK: Tokens

  /// The next character that is not a separator.
  private mutating func peek() -> Character? {
    while take(oneOf: " ,\t\r\n\u{c}") {}
    return position < bytes.count ? Character(Unicode.Scalar(bytes[position])) : nil
  }

  @discardableResult
  private mutating func take(oneOf choices: String) -> Bool {
    guard position < bytes.count, choices.utf8.contains(bytes[position]) else { return false }
    position += 1
    return true
  }

  private mutating func number() throws(Problem) -> Double {
    _ = peek()
    let start = position
    take(oneOf: "+-")
    skipDigits()
    if take(oneOf: ".") { skipDigits() }
    if take(oneOf: "eE") {
      take(oneOf: "+-")
      skipDigits()
    }
    guard let value = Double(String(decoding: bytes[start..<position], as: UTF8.self)), value.isFinite else {
      position = start
      throw expected("a finite number")
    }
    return value
  }

  private mutating func skipDigits() {
    while take(oneOf: "0123456789") {}
  }

  private mutating func pair() throws(Problem) -> Vector { try Vector(number(), number()) }

  /// An arc's flags are one character each, and may run into the next number.
  private mutating func flag() throws(Problem) -> Bool {
    let next = peek()
    guard take(oneOf: "01") else { throw expected("an arc flag, 0 or 1") }
    return next == "1"
  }

  private func expected(_ what: String) -> Problem {
    Problem("at character \(position + 1) of a path, expected \(what)")
  }
}
