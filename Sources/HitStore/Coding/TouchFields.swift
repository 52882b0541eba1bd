import HitCore

/// A touch as a sequence of fields.
enum TouchFields {
  private static let blank = Touch(at: .zero)

  static let columns = Columns { columns in
    var touch = blank
    try visit(&touch, with: &columns)
  }

  /// Packed copies hold the fields in this order, so a new one goes last.
  @inline(__always)
  private static func visit(_ touch: inout Touch, with visitor: inout some FieldVisitor) throws {
    try visitor.visit(required: &touch.point.x, "x")
    try visitor.visit(required: &touch.point.y, "y")
    try visitor.visit(&touch.phase, "phase", usually: .began)
    try visitor.visit(&touch.finger, "finger", usually: 0)
    try visitor.visit(&touch.time, "time")
    try visitor.visit(&touch.observed, "observed")
    try visitor.visit(&touch.computed, "computed")
    try visit(&touch.probe, with: &visitor)
    try visitor.visit(&touch.outcomeHandle, "outcome")
  }

  @inline(__always)
  private static func visit(_ probe: inout Touch.Probe?, with visitor: inout some FieldVisitor) throws {
    var control = probe?.control
    var slot = probe?.slot
    try visitor.visit(&control, "probe_of")
    try visitor.visit(&slot, "probe_slot")
    if let control, let slot { probe = Touch.Probe(control: control, slot: slot) }
  }

  static func write(_ touch: Touch, to writer: inout some FieldWriter) throws {
    var touch = touch
    try visit(&touch, with: &writer)
  }

  @inline(__always)
  static func read(from reader: inout some FieldReader) throws -> Touch {
    var touch = blank
    try visit(&touch, with: &reader)
    guard touch.point.isFinite else { throw Problem("a touch has no finite x and y") }
    if let time = touch.time, !time.isFinite { throw Problem("a touch has a time that is not finite") }
    return touch
  }

  static func pack(_ touches: some Sequence<Touch>) throws -> [UInt8] {
    var packer = Packer()
    for touch in touches {
      try packer.record { try write(touch, to: &$0) }
    }
    return packer.bytes
  }

  static func unpack(_ packed: [UInt8]) throws -> [Touch] {
    try Unpacker.read(packed) { unpacker, count in
      var touches: [Touch] = []
      touches.reserveCapacity(min(count, TouchTable.batchSize))
      for _ in 0..<count {
        try unpacker.beginRecord()
        touches.append(try read(from: &unpacker))
      }
      return touches
    }
  }
}
