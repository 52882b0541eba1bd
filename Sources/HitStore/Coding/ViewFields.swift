import HitCore

/// A view as a sequence of fields. `columns`, `write` and `read` keep one order.
enum ViewFields {
  static let columns: [String] = [
    "parent", "class", "base_class", "x", "y", "center_x", "center_y", "width", "height", "bounds_x", "bounds_y",
    "anchor_x", "anchor_y", "transform", "id", "identifier", "key", "label", "controller", "content_width",
    "content_height", "content_inset", "hidden", "interactive", "enabled", "clips", "animating", "overrides",
    "overflow", "draggable", "alpha", "level", "role", "routing", "shape", "forward", "state", "editor_line",
    "editor_frame", "editor_constraints",
  ]

  private struct StoredForward: Codable {
    let to: Int
    let when: Forward.Condition
  }

  static func write(_ view: borrowing View, parent: Int?, to fields: inout some FieldWriter) throws {
    fields.put(parent)
    fields.put(view.kind.name)
    fields.put(view.kind.baseName)
    try write(view.placement, to: &fields)
    fields.put(view.id)
    fields.put(view.identifier)
    fields.put(view.key)
    fields.put(view.label)
    fields.put(view.controller)
    fields.put(view.contentSize)
    try fields.put(json: view.contentInset.map { [$0.top, $0.left, $0.bottom, $0.right] })
    fields.put(view.isHidden, usually: false)
    fields.put(view.isInteractive, usually: true)
    fields.put(view.isEnabled, usually: true)
    fields.put(view.clips, usually: false)
    fields.put(view.isAnimating, usually: false)
    fields.put(view.overridesHitTest, usually: false)
    fields.put(view.overflows, usually: false)
    fields.put(view.isDraggable, usually: false)
    fields.put(view.alpha, usually: 1)
    fields.put(view.level, usually: 0)
    fields.put(view.declaredRole?.rawValue)
    fields.put(view.routing, usually: .normal)
    try fields.put(json: view.shape == .bounds ? nil : view.shape)
    try fields.put(
      json: view.forwards.isEmpty ? nil : view.forwards.map { StoredForward(to: $0.target, when: $0.condition) })
    try fields.put(json: view.state.isEmpty ? nil : view.state)
    fields.put(view.editor?.line)
    fields.put(view.editor?.frame.rawValue)
    fields.put(view.editor?.constraints)
  }

  private static func write(_ placement: Placement, to fields: inout some FieldWriter) throws {
    let isCentered = if case .center = placement.position { true } else { false }
    fields.put(isCentered ? nil : placement.origin)
    fields.put(isCentered ? placement.center : nil)
    fields.put(placement.size)
    fields.put(placement.offset, usually: .zero)
    fields.put(placement.anchor, usually: Placement.middleAnchor)
    try fields.put(json: placement.transform.isIdentity ? nil : placement.transform.numbers)
  }

  /// Collects a snapshot's views, one record at a time.
  struct SceneBuilder {
    private var views: [View] = []
    private var parents: [Int32] = []
    private var classes: ViewClassCache = ViewClassCache()

    init(capacity: Int = 0) {
      views.reserveCapacity(min(capacity, Limits.viewsInScene))
      parents.reserveCapacity(views.capacity)
    }

    var count: Int { views.count }

    func scene() throws -> Scene { try Scene(views: views, parents: parents) }

    mutating func read(from fields: inout some FieldReader) throws {
      guard views.count < Limits.viewsInScene else { throw Problem.tooManyViews }
      parents.append(Int32(clamping: try fields.integer() ?? -1))
      let kind = try classes.named(fields.text() ?? "UIView", base: fields.text())
      views.append(View(kind: kind, placement: try Self.placement(from: &fields)))
      try Self.read(&views[views.count - 1], from: &fields)
    }

    private static func placement(from fields: inout some FieldReader) throws -> Placement {
      let (origin, center, size) = try (fields.vector(), fields.vector(), fields.vector())
      guard let size, let position = origin ?? center else { throw Problem("a view has no position or no size") }
      var placement =
        origin == nil ? Placement(center: position, size: size) : Placement(frameOrigin: position, size: size)
      placement.offset = try fields.vector(usually: .zero)
      placement.anchor = try fields.vector(usually: Placement.middleAnchor)
      if let numbers = try fields.json([Double].self, "transform") { placement.transform = try Affine(numbers) }
      return placement
    }

    private static func read(_ view: inout View, from fields: inout some FieldReader) throws {
      if let id = try fields.text() { view.id = id }
      if let identifier = try fields.text() { view.identifier = identifier }
      if let key = try fields.text() { view.key = key }
      if let label = try fields.text() { view.label = label }
      if let controller = try fields.text() { view.controller = controller }
      view.contentSize = try fields.vector()
      if let numbers = try fields.json([Double].self, "content_inset") { view.contentInset = try Insets(numbers) }
      view.isHidden = try fields.flag(usually: false)
      view.isInteractive = try fields.flag(usually: true)
      view.isEnabled = try fields.flag(usually: true)
      view.clips = try fields.flag(usually: false)
      view.isAnimating = try fields.flag(usually: false)
      view.overridesHitTest = try fields.flag(usually: false)
      view.overflows = try fields.flag(usually: false)
      view.isDraggable = try fields.flag(usually: false)
      view.alpha = try fields.real() ?? 1
      view.level = try fields.real() ?? 0
      view.declaredRole = try fields.choice("role")
      view.routing = try fields.choice("routing") ?? .normal
      if let shape = try fields.json(Shape.self, "shape") { view.shape = shape }
      if let forwards = try fields.json([StoredForward].self, "forward") {
        view.forwards = forwards.map { Forward(target: $0.to, condition: $0.when) }
      }
      if let state = try fields.json([String: StateValue].self, "state") { view.state = state }
      let line = try fields.integer()
      let frame: EditorNotes.Frame? = try fields.choice("editor_frame")
      let constraints = try fields.text()
      if let line { view.editor = EditorNotes(line: line, frame: frame ?? .known, constraints: constraints) }
    }
  }
}

extension Scene {
  package func packed() throws -> [UInt8] {
    var packer = Packer()
    for index in views.indices {
      try packer.record { try ViewFields.write(views[index], parent: parent(of: index), to: &$0) }
    }
    return packer.bytes
  }

  package init(packed: [UInt8]) throws {
    self = try Unpacker.read(packed) { unpacker, count in
      var builder = ViewFields.SceneBuilder(capacity: count)
      for _ in 0..<count {
        try unpacker.beginRecord()
        try builder.read(from: &unpacker)
      }
      return try builder.scene()
    }
  }
}
