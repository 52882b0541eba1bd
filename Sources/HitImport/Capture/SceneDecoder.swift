import HitCore

/// Decodes nested views straight into a flat scene.
struct SceneDecoder {
  private(set) var unknown: Set<String> = []
  private var views: [View] = []
  private var parents: [Int32] = []
  private var forwards: [(view: Int, to: Reference, condition: Forward.Condition)] = []
  private var classes: ViewClassCache = ViewClassCache()

  private static let viewFields: JSONObject.Vocabulary = .init(
    "a view",
    [
      .class, .baseClass, .id, .identifier, .key, .label, .controller, .frame, .bounds, .center, .anchor, .transform,
      .contentSize, .contentInset, .hidden, .alpha, .enabled, .clips, .interactive, .role, .state, .animating,
      .overrides, .level, .children, .shape, .routing, .overflow, .forward, .draggable, .editor,
    ])
  private static let editorFields: JSONObject.Vocabulary = .init("\"editor\"", [.line, .frame, .constraints])
  static let forwardFields: JSONObject.Vocabulary = .init("a forward", [.to, .when])
  private static let blank: View = View(
    kind: ViewClass("UIView"), placement: Placement(frameOrigin: .zero, size: .zero))

  /// The fields that mean something only together.
  private struct Draft {
    var className: String?
    var baseClass: String?
    var isInteractive: Bool?
    var frame: [Double]?
    var bounds: [Double]?
    var center: Vector?
    var anchor: Vector?
    var transform: Affine?
    var children: JSONObject.Key?

    func placement() throws(Problem) -> Placement {
      var placement: Placement
      switch (frame, bounds, center) {
      case (let frame?, nil, nil):
        placement = Placement(frameOrigin: Vector(frame[0], frame[1]), size: Vector(frame[2], frame[3]))
      case (nil, let bounds?, let center?):
        placement = Placement(center: center, size: Vector(bounds[2], bounds[3]), offset: Vector(bounds[0], bounds[1]))
      default: throw Problem("give either \"frame\", or both \"bounds\" and \"center\"")
      }
      (placement.anchor, placement.transform) = (anchor ?? Placement.middleAnchor, transform ?? .identity)
      return placement
    }
  }

  mutating func add(_ object: JSONObject, parent: Int32 = -1, depth: Int = 1) throws {
    guard depth <= Limits.depth else { throw Problem.tooDeep }
    guard views.count < Limits.viewsInScene else { throw Problem.tooManyViews }
    let index = Int32(views.count)
    let children: JSONObject.Key?
    do throws(Problem) {
      children = try appendView(from: object)
    } catch {
      throw Problem("view \(index): \(error.message)")
    }
    parents.append(parent)
    if let children { try object.forEachObject(children) { try add($0, parent: index, depth: depth + 1) } }
  }

  mutating func finish() throws(Problem) -> (Scene, ViewDirectory) {
    let directory = ViewDirectory(views)
    for forward in forwards {
      let target = try directory.index(of: forward.to, in: "the \"forward\" of view \(forward.view)")
      views[forward.view].forwards.append(Forward(target: target, condition: forward.condition))
    }
    return (try Scene(views: views, parents: parents), directory)
  }

  /// Returns the key of its children.
  private mutating func appendView(from object: JSONObject) throws(Problem) -> JSONObject.Key? {
    var (view, draft, strays) = (Self.blank, Draft(), Set<String>())
    try object.read(Self.viewFields, unknown: &strays) { field, key in
      switch field {
      case .class: draft.className = try object.text(key)
      case .baseClass: draft.baseClass = try object.text(key)
      case .interactive: draft.isInteractive = try object.flag(key)
      case .frame: draft.frame = try object.numbers(key, count: 4)
      case .bounds: draft.bounds = try object.numbers(key, count: 4)
      case .center: draft.center = try object.vector(key)
      case .anchor: draft.anchor = try object.vector(key)
      case .transform: draft.transform = try object.numbers(key, count: 6).map(Affine.init)
      case .children: draft.children = key
      case .shape: view.shape = try object.shape(key, unknown: &unknown) ?? .bounds
      case .forward: try object.forEachObject(key) { try addForward($0) }
      case .editor: view.editor = try object.object(key).map { try editorNotes($0) }
      default: try Self.read(field, key, of: object, into: &view)
      }
    }
    if !strays.isEmpty { unknown.formUnion(strays) }
    view.kind = classes.named(draft.className ?? "UIView", base: draft.baseClass)
    view.isInteractive = draft.isInteractive ?? view.kind.isInteractiveByDefault
    view.placement = try draft.placement()
    views.append(view)
    return draft.children
  }

  private static func read(_ field: Field, _ key: JSONObject.Key, of object: JSONObject, into view: inout View) throws {
    switch field {
    case .id: view.id = try object.text(key)
    case .identifier: view.identifier = try object.text(key)
    case .key: view.key = try object.text(key)
    case .label: view.label = try object.text(key)
    case .controller: view.controller = try object.text(key)
    case .contentSize: view.contentSize = try object.vector(key)
    case .contentInset: view.contentInset = try object.numbers(key, count: 4).map(Insets.init)
    case .hidden: view.isHidden = try object.flag(key) ?? false
    case .enabled: view.isEnabled = try object.flag(key) ?? true
    case .clips: view.clips = try object.flag(key) ?? false
    case .animating: view.isAnimating = try object.flag(key) ?? false
    case .overrides: view.overridesHitTest = try object.flag(key) ?? false
    case .overflow: view.overflows = try object.flag(key) ?? false
    case .draggable: view.isDraggable = try object.flag(key) ?? false
    case .alpha: view.alpha = try object.number(key) ?? 1
    case .level: view.level = try object.number(key) ?? 0
    case .role: view.declaredRole = try object.choice(key)
    case .routing: view.routing = try object.choice(key) ?? .normal
    case .state: view.state = try object.value(key) ?? [:]
    default: break
    }
  }

  private mutating func addForward(_ object: JSONObject) throws {
    var (target, condition): (Reference?, Forward.Condition?)
    try object.read(Self.forwardFields, unknown: &unknown) { field, key in
      if field == .to { target = try object.value(key) } else { condition = try object.choice(key) }
    }
    guard let target, let condition else { throw Problem.incompleteForward }
    forwards.append((views.count, target, condition))
  }

  private mutating func editorNotes(_ object: JSONObject) throws -> EditorNotes {
    var notes = EditorNotes(line: 1)
    try object.read(Self.editorFields, unknown: &unknown) { field, key in
      switch field {
      case .line: notes.line = try object.integer(key) ?? 1
      case .frame: notes.frame = try object.choice(key) ?? .known
      default: notes.constraints = try object.text(key)
      }
    }
    return notes
  }
}

extension Problem {
  static let incompleteForward: Problem = Problem("a forward needs \"to\", and \"when\": \"inside\" or \"self\"")
}
