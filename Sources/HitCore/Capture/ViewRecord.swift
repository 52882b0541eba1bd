/// A view as a capture spells it, but for its class and its children.
struct ViewRecord: Encodable {
  let index: Int
  let scene: Scene
  /// In the short form.
  let probes: String?

  private typealias Fields = KeyedEncodingContainer<Field>

  /// A forward whose target is a reference.
  private struct ForwardRecord: Encodable {
    let to: Reference
    let when: Forward.Condition
  }

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    let view = scene.views[index]
    try fields.encodeIfPresent(probes, forKey: .probes)
    try fields.encodeIfPresent(view.kind.baseName, forKey: .baseClass)
    try fields.encode(view.isInteractive, forKey: .interactive, unless: view.kind.isInteractiveByDefault)
    try encode(view.placement, into: &fields)
    for field in ViewField.all {
      if let value = field.value(view) { try fields.encode(value, forKey: field.name) }
    }
    if !view.forwards.isEmpty {
      let forwards = view.forwards.map { ForwardRecord(to: Reference(to: $0.target, in: scene), when: $0.condition) }
      try fields.encode(forwards, forKey: .forward)
    }
    if let editor = view.editor {
      var notes = fields.nestedContainer(keyedBy: Field.self, forKey: .editor)
      try notes.encode(editor.line, forKey: .line)
      try notes.encode(editor.frame, forKey: .frame, unless: .known)
      try notes.encodeIfPresent(editor.constraints, forKey: .constraints)
      try notes.encode(editor.isHiddenBySizeClass, forKey: .hiddenBySizeClass, unless: false)
      try notes.encode(editor.isSizedByCode, forKey: .sizedByCode, unless: false)
      try notes.encodeIfPresent(editor.onlySideSetByCode, forKey: .onlySide)
    }
  }

  private func encode(_ placement: Placement, into fields: inout Fields) throws {
    let size = placement.size
    if case .origin(let origin) = placement.position, placement.offset == .zero {
      try fields.encode([origin.x, origin.y, size.x, size.y], forKey: .frame)
    } else {
      try fields.encode([placement.offset.x, placement.offset.y, size.x, size.y], forKey: .bounds)
      try fields.encode([placement.center.x, placement.center.y], forKey: .center)
    }
    if placement.anchor != Placement.middleAnchor {
      try fields.encode([placement.anchor.x, placement.anchor.y], forKey: .anchor)
    }
    if !placement.transform.isIdentity { try fields.encode(placement.transform.numbers, forKey: .transform) }
  }
}
