import Foundation

/// One line of the capture format, for writing. Defaults are left out.
package enum CaptureRecord: Encodable, Sendable {
  case session(Session)
  case scene(SceneHeader, Scene)
  /// A touch on the scene written last, which is needed to name its views.
  case touch(Touch, on: Scene)

  package static let formatVersion: Int = 1
  private static let encoder: JSONEncoder = .stable()

  /// With its line break.
  package func line() throws -> Data { try Self.encoder.encode(self) + [UInt8(ascii: "\n")] }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    switch self {
    case .session(let session):
      try fields.encode("session", forKey: .type)
      try fields.encode(Self.formatVersion, forKey: .format)
      try fields.encode(session.name, forKey: .name)
      try fields.encodeIfPresent(session.app, forKey: .app)
      try fields.encodeIfPresent(session.build, forKey: .build)
      try fields.encodeIfPresent(session.device, forKey: .device)
      try fields.encodeIfPresent(session.os, forKey: .os)
    case .scene(let header, let scene):
      try fields.encode("scene", forKey: .type)
      try fields.encode(header.name, forKey: .name)
      try fields.encode(header.source, forKey: .source, unless: .capture)
      try fields.encodeIfPresent(header.file, forKey: .file)
      try fields.encode(scene.windows.map { ViewRecord(index: $0, scene: scene) }, forKey: .windows)
    case .touch(let touch, let scene):
      try fields.encode("touch", forKey: .type)
      try fields.encode(touch.point.x, forKey: .x)
      try fields.encode(touch.point.y, forKey: .y)
      try fields.encode(touch.phase, forKey: .phase, unless: .began)
      try fields.encode(touch.finger, forKey: .finger, unless: 0)
      try fields.encodeIfPresent(touch.time, forKey: .time)
      for case (let field, let hit?) in [(Field.hit, touch.observed), (.computed, touch.computed)] {
        try fields.encode(hit.view.map { Reference(to: $0, in: scene) }, forKey: field)
      }
      if let probe = touch.probe {
        var inner = fields.nestedContainer(keyedBy: Field.self, forKey: .probe)
        try inner.encode(Reference(to: probe.control, in: scene), forKey: .of)
        try inner.encode(probe.slot, forKey: .slot)
      }
    }
  }
}

private struct ViewRecord: Encodable {
  let index: Int
  let scene: Scene

  private struct ForwardRecord: Encodable {
    let to: Reference
    let when: Forward.Condition
  }

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    try encodeIdentity(of: scene.views[index], into: &fields)
    try encodeGeometry(of: scene.views[index], into: &fields)
    try encodeBehaviour(of: scene.views[index], into: &fields)
    guard scene.hasChildren(index) else { return }
    try fields.encode(scene.children(of: index).map { ViewRecord(index: $0, scene: scene) }, forKey: .children)
  }

  private func encodeIdentity(of view: View, into fields: inout KeyedEncodingContainer<Field>) throws {
    try fields.encode(view.kind.name, forKey: .class)
    try fields.encodeIfPresent(view.kind.baseName, forKey: .baseClass)
    try fields.encodeIfPresent(view.id, forKey: .id)
    try fields.encodeIfPresent(view.identifier, forKey: .identifier)
    try fields.encodeIfPresent(view.key, forKey: .key)
    try fields.encodeIfPresent(view.label, forKey: .label)
    try fields.encodeIfPresent(view.controller, forKey: .controller)
    guard let editor = view.editor else { return }
    var notes = fields.nestedContainer(keyedBy: Field.self, forKey: .editor)
    try notes.encode(editor.line, forKey: .line)
    try notes.encode(editor.frame, forKey: .frame, unless: .known)
    try notes.encodeIfPresent(editor.constraints, forKey: .constraints)
  }

  private func encodeGeometry(of view: View, into fields: inout KeyedEncodingContainer<Field>) throws {
    let placement = view.placement
    if case .origin(let origin) = placement.position, placement.offset == .zero {
      try fields.encode([origin.x, origin.y, placement.size.x, placement.size.y], forKey: .frame)
    } else {
      try fields.encode([placement.offset.x, placement.offset.y, placement.size.x, placement.size.y], forKey: .bounds)
      try fields.encode([placement.center.x, placement.center.y], forKey: .center)
    }
    try fields.encode([placement.anchor.x, placement.anchor.y], forKey: .anchor, unless: [0.5, 0.5])
    if !placement.transform.isIdentity { try fields.encode(placement.transform.numbers, forKey: .transform) }
    try fields.encodeIfPresent(view.contentSize.map { [$0.x, $0.y] }, forKey: .contentSize)
    try fields.encodeIfPresent(view.contentInset.map { [$0.top, $0.left, $0.bottom, $0.right] }, forKey: .contentInset)
  }

  private func encodeBehaviour(of view: View, into fields: inout KeyedEncodingContainer<Field>) throws {
    try fields.encode(view.isHidden, forKey: .hidden, unless: false)
    try fields.encode(view.isInteractive, forKey: .interactive, unless: view.kind.isInteractiveByDefault)
    try fields.encode(view.isEnabled, forKey: .enabled, unless: true)
    try fields.encode(view.clips, forKey: .clips, unless: false)
    try fields.encode(view.isAnimating, forKey: .animating, unless: false)
    try fields.encode(view.overridesHitTest, forKey: .overrides, unless: false)
    try fields.encode(view.alpha, forKey: .alpha, unless: 1)
    try fields.encode(view.level, forKey: .level, unless: 0)
    try fields.encodeIfPresent(view.declaredRole, forKey: .role)
    try fields.encode(view.state, forKey: .state, unless: [:])
    try fields.encode(view.shape, forKey: .shape, unless: .bounds)
    try fields.encode(view.routing, forKey: .routing, unless: .normal)
    try fields.encode(view.overflows, forKey: .overflow, unless: false)
    try fields.encode(view.isDraggable, forKey: .draggable, unless: false)
    guard !view.forwards.isEmpty else { return }
    let forwards = view.forwards.map { ForwardRecord(to: Reference(to: $0.target, in: scene), when: $0.condition) }
    try fields.encode(forwards, forKey: .forward)
  }
}

extension KeyedEncodingContainer {
  fileprivate mutating func encode<Value: Encodable & Equatable>(_ value: Value, forKey key: Key, unless usual: Value)
    throws
  {
    if value != usual { try encode(value, forKey: key) }
  }
}
