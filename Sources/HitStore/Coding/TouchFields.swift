import HitCore

/// A touch as a sequence of fields. `columns`, `write` and `read` keep one order.
enum TouchFields {
  static let columns: [String] = [
    "x", "y", "phase", "finger", "time", "observed", "computed", "probe_of", "probe_slot",
  ]

  static func write(_ touch: Touch, to fields: inout some FieldWriter) {
    fields.put(touch.point)
    fields.put(touch.phase, usually: .began)
    fields.put(touch.finger, usually: 0)
    fields.put(touch.time)
    fields.put(touch.observed.map { Int($0.rawValue) })
    fields.put(touch.computed.map { Int($0.rawValue) })
    fields.put(touch.probe?.control)
    fields.put(touch.probe?.slot)
  }

  @inline(__always)
  static func read(from fields: inout some FieldReader) throws -> Touch {
    guard let point = try fields.vector(), point.isFinite else { throw Problem("a touch has no finite x and y") }
    var touch = try Touch(
      at: point, phase: fields.choice("phase") ?? .began, finger: fields.integer() ?? 0, time: fields.real(),
      observed: fields.integer().map(Hit.init), computed: fields.integer().map(Hit.init))
    guard touch.time?.isFinite != false else { throw Problem("a touch has a time that is not finite") }
    let (control, slot) = try (fields.integer(), fields.integer())
    if let control, let slot { touch.probe = Touch.Probe(control: control, slot: slot) }
    return touch
  }

  static func pack(_ touches: some Sequence<Touch>) -> [UInt8] {
    var packer = Packer()
    for touch in touches { packer.record { write(touch, to: &$0) } }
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
