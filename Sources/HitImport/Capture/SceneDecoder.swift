import HitCore

/// Decodes the nested views of a capture straight into a flat scene.
struct SceneDecoder {
  /// The fields that mean something only together, or that come to something only later.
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
      if let anchor { placement.anchor = anchor }
      if let transform { placement.transform = transform }
      return placement
    }
  }

  /// A forward whose target may not have been read yet.
  private struct PendingForward {
    let view: Int
    let target: Reference
    let condition: Forward.Condition
  }

  /// Complaints about fields that the format does not have.
  private(set) var unknown: Set<String> = []
  private(set) var probes = ShortProbes()
  private var views: [View] = []
  private var parents: [Int32] = []
  private var forwards: [PendingForward] = []
  private var classes = ViewClassCache()

  /// The fields of a view that are not in `ViewField.all`.
  private static let compoundFields: [Field] = [
    .class, .baseClass, .interactive, .frame, .bounds, .center, .anchor, .transform, .children, .forward, .editor,
    .probes,
  ]
  private static let properties: [Field: ViewField.Property] = Dictionary(
    uniqueKeysWithValues: ViewField.all.map { ($0.name, $0.property) })
  private static let viewFields = JSONObject.Vocabulary("a view", compoundFields + properties.keys)
  private static let editorFields = JSONObject.Vocabulary(
    "\"editor\"", [.line, .frame, .constraints, .hiddenBySizeClass, .sizedByCode, .onlySide])
  private static let recognizerFields = JSONObject.Vocabulary(
    "a recogniser", [.kind, .taps, .touches, .enabled, .cancels, .conditional])
  static let forwardFields = JSONObject.Vocabulary("a forward", [.to, .when])

  /// Adds a window, or a child of `parent`, with all that is inside it.
  mutating func add(_ object: JSONObject, parent: Int? = nil, depth: Int = 1) throws {
    guard depth <= Limits.depth else { throw Problem.tooDeep }
    guard views.count < Limits.viewsInScene else { throw Problem.tooManyViews }
    let index = views.count
    let children: JSONObject.Key?
    do throws(Problem) {
      children = try appendView(from: object)
    } catch {
      throw Problem("view \(index): \(error.message)")
    }
    parents.append(Int32(parent ?? -1))
    guard let children else { return }
    try object.forEachObject(children) { try add($0, parent: index, depth: depth + 1) }
  }

  mutating func finish() throws(Problem) -> Scene {
    lazy var directory = ViewDirectory(views)
    for forward in forwards {
      let target = try directory.index(of: forward.target, in: "the \"forward\" of view \(forward.view)")
      views[forward.view].forwards.append(Forward(target: target, condition: forward.condition))
    }
    return try Scene(views: views, parents: parents)
  }

  /// Returns the key of its children.
  private mutating func appendView(from object: JSONObject) throws(Problem) -> JSONObject.Key? {
    var view = View.blank
    var draft = Draft()
    // Apart from `unknown`, to which the objects inside the view add meanwhile.
    var unknownInView: Set<String> = []
    try object.read(Self.viewFields, unknown: &unknownInView) { field, key in
      switch field {
      case .class: draft.className = try object.text(key)
      case .baseClass: draft.baseClass = try object.text(key)
      case .interactive: draft.isInteractive = try object.flag(key)
      case .frame: draft.frame = try object.numbers(key, count: 4)
      case .bounds: draft.bounds = try object.numbers(key, count: 4)
      case .center: draft.center = try object.vector(key)
      case .anchor: draft.anchor = try object.vector(key)
      case .transform: draft.transform = try object.numbers(key, count: 6).map(Affine.init)
      case .probes: probes.words[views.count] = try object.text(key)
      case .children: draft.children = key
      case .forward: try object.forEachObject(key) { try addForward($0) }
      case .editor: view.editor = try object.object(key).map { try editorNotes($0) }
      default:
        if let property = Self.properties[field] { try read(property, at: key, of: object, into: &view) }
      }
    }
    if !unknownInView.isEmpty { unknown.formUnion(unknownInView) }
    view.kind = classes.named(draft.className ?? "UIView", base: draft.baseClass)
    view.isInteractive = draft.isInteractive ?? view.kind.isInteractiveByDefault
    view.placement = try draft.placement()
    views.append(view)
    return draft.children
  }

  private mutating func read(
    _ property: ViewField.Property, at key: JSONObject.Key, of object: JSONObject, into view: inout View
  ) throws {
    /// `null` leaves the default.
    func set<Value>(_ path: WritableKeyPath<View, Value>, to value: Value?) {
      if let value { view[keyPath: path] = value }
    }
    switch property {
    case .text(let path): view[keyPath: path] = try object.text(key)
    case .texts(let path): view[keyPath: path] = try object.value(key)
    case .optionalFlag(let path): view[keyPath: path] = try object.flag(key)
    case .size(let path): view[keyPath: path] = try object.vector(key)
    case .insets(let path): view[keyPath: path] = try object.numbers(key, count: 4).map(Insets.init)
    case .role(let path): view[keyPath: path] = try object.choice(key)
    case .flag(let path): set(path, to: try object.flag(key))
    case .number(let path): set(path, to: try object.number(key))
    case .routing(let path): set(path, to: try object.choice(key))
    case .state(let path): set(path, to: try object.value(key))
    case .shape(let path): set(path, to: try object.shape(key, unknown: &unknown))
    case .recognizers(let path): set(path, to: try recognizers(at: key, of: object))
    }
  }

  private mutating func recognizers(at key: JSONObject.Key, of object: JSONObject) throws -> [Recognizer]? {
    // A recogniser decodes itself, and would pass over a mistyped field in silence.
    try object.forEachObject(key) { recognizer in
      try recognizer.read(Self.recognizerFields, unknown: &unknown) { _, _ in }
    }
    return try object.value(key)
  }

  private mutating func addForward(_ object: JSONObject) throws {
    var target: Reference?
    var condition: Forward.Condition?
    try object.read(Self.forwardFields, unknown: &unknown) { field, key in
      switch field {
      case .to: target = try object.value(key)
      default: condition = try object.choice(key)
      }
    }
    guard let target, let condition else { throw Problem.incompleteForward }
    forwards.append(PendingForward(view: views.count, target: target, condition: condition))
  }

  private mutating func editorNotes(_ object: JSONObject) throws -> EditorNotes {
    var notes = EditorNotes(line: 1)
    try object.read(Self.editorFields, unknown: &unknown) { field, key in
      switch field {
      case .line: notes.line = try object.integer(key) ?? 1
      case .frame: notes.frame = try object.choice(key) ?? .known
      case .hiddenBySizeClass: notes.isHiddenBySizeClass = try object.flag(key) ?? false
      case .onlySide: notes.onlySideSetByCode = try object.choice(key)
      case .sizedByCode: notes.isSizedByCode = try object.flag(key) ?? false
      default: notes.constraints = try object.text(key)
      }
    }
    return notes
  }
}

extension Problem {
  static let incompleteForward = Problem("a forward needs \"to\", and \"when\": \"inside\" or \"self\"")
}
