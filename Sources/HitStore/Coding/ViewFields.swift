import HitCore

/// A view as a sequence of fields: its `Head`, and then the rest.
enum ViewFields {
  static let columns = Columns { try visit(.blank, parent: nil, with: &$0) }

  /// The fields that must be read before a view can be made.
  struct Head {
    var parent: Int?
    var className: String?
    var baseClass: String?
    var origin: Vector?
    var center: Vector?
    var size: Vector?

    @inline(__always)
    mutating func visit(with visitor: inout some FieldVisitor) throws {
      try visitor.visit(&parent, "parent")
      try visitor.visit(&className, "class")
      try visitor.visit(&baseClass, "base_class")
      try visitor.visit(&origin, "x", "y")
      try visitor.visit(&center, "center_x", "center_y")
      try visitor.visit(&size, "width", "height")
    }
  }

  /// The other fields. Packed copies hold them in this order, so a migration that adds one deletes the copies.
  @inline(__always)
  static func visitRest(of view: inout View, with visitor: inout some FieldVisitor) throws {
    try visitor.visit(&view.placement.offset.x, "bounds_x", usually: 0)
    try visitor.visit(&view.placement.offset.y, "bounds_y", usually: 0)
    try visitor.visit(&view.placement.anchor.x, "anchor_x", usually: 0.5)
    try visitor.visit(&view.placement.anchor.y, "anchor_y", usually: 0.5)
    try visitor.visit(&view.placement.transform, "transform", usually: .identity)
    try visitor.visit(&view.id, "id")
    try visitor.visit(&view.identifier, "identifier")
    try visitor.visit(&view.key, "key")
    try visitor.visit(&view.label, "label")
    try visitor.visit(&view.controller, "controller")
    try visitor.visit(&view.contentSize, "content_width", "content_height")
    try visitor.visit(&view.contentInset, "content_inset")
    try visitor.visit(&view.isHidden, "hidden", usually: false)
    try visitor.visit(&view.isInteractive, "interactive", usually: true)
    try visitor.visit(&view.isEnabled, "enabled", usually: true)
    try visitor.visit(&view.clips, "clips", usually: false)
    try visitor.visit(&view.isAnimating, "animating", usually: false)
    try visitor.visit(&view.overridesHitTest, "overrides", usually: false)
    try visitor.visit(&view.overflows, "overflow", usually: false)
    try visitor.visit(&view.isDraggable, "draggable", usually: false)
    try visitor.visit(&view.alpha, "alpha", usually: 1)
    try visitor.visit(&view.level, "level", usually: 0)
    try visitor.visit(&view.declaredRole, "role")
    try visitor.visit(&view.routing, "routing", usually: .normal)
    try visitor.visit(&view.shape, "shape", usually: .bounds)
    try visitor.visit(&view.forwards, "forward", usually: [])
    try visitor.visit(&view.state, "state", usually: [:])
    try visitor.visit(&view.isSystem, "system")
    try visitor.visit(&view.isElement, "element", usually: false)
    try visitor.visit(&view.isSelectable, "selectable", usually: false)
    try visitor.visit(&view.outlet, "outlet")
    try visitor.visit(&view.actions, "actions")
    try visitor.visit(&view.recognizers, "recognizers", usually: [])
    try visitor.visit(&view.hasLayerTransform, "layer_transform", usually: false)
    try visitor.visit(&view.isScrollEnabled, "scrolls", usually: true)
    try visit(&view.editor, with: &visitor)
  }

  @inline(__always)
  private static func visit(_ editor: inout EditorNotes?, with visitor: inout some FieldVisitor) throws {
    var line = editor?.line
    var frame = editor?.frame
    var constraints = editor?.constraints
    var isHiddenBySizeClass = editor?.isHiddenBySizeClass ?? false
    var isSizedByCode = editor?.isSizedByCode ?? false
    var onlySide = editor?.onlySideSetByCode?.rawValue
    try visitor.visit(&line, "editor_line")
    try visitor.visit(&frame, "editor_frame")
    try visitor.visit(&constraints, "editor_constraints")
    try visitor.visit(&isHiddenBySizeClass, "editor_hidden_by_size_class", usually: false)
    try visitor.visit(&isSizedByCode, "editor_sized_by_code", usually: false)
    try visitor.visit(&onlySide, "editor_only_side")
    guard let line else { return }
    editor = EditorNotes(line: line, frame: frame ?? .known, constraints: constraints)
    editor?.isHiddenBySizeClass = isHiddenBySizeClass
    editor?.isSizedByCode = isSizedByCode
    editor?.onlySideSetByCode = onlySide.flatMap(EditorNotes.Side.init)
  }

  /// Shows a visitor every field of a view. Reading goes through `SceneBuilder`.
  static func visit(_ view: consuming View, parent: Int?, with visitor: inout some FieldVisitor) throws {
    var head = Head(parent: parent, className: view.kind.name, baseClass: view.kind.baseName, size: view.placement.size)
    switch view.placement.position {
    case .origin(let origin): head.origin = origin
    case .center(let center): head.center = center
    }
    try head.visit(with: &visitor)
    try visitRest(of: &view, with: &visitor)
  }
}
