/// One view of a snapshot. Its place in the tree is the `Scene`'s to know.
///
/// Scenes hold millions of these, so the one-byte properties stand together, where they need no padding. Taking one out of
/// its array retains a dozen references, so code that runs for every view or tap reads `views[index].field`.
package struct View: Equatable, Sendable {
  package var kind: ViewClass { didSet { updateRole() } }
  package var placement: Placement

  // MARK: Names

  package var id: String?
  package var identifier: String?
  package var key: String?
  package var label: String?
  package var controller: String?
  /// The property of a controller or view that holds it, such as `payButton`.
  package var outlet: String?

  // MARK: Flags

  package var isHidden: Bool = false
  package var isInteractive: Bool
  package var isEnabled: Bool = true
  package var clips: Bool = false
  /// On a scroll view: whether a finger can scroll it.
  package var isScrollEnabled: Bool = true
  package var isAnimating: Bool = false
  /// Its layer has a 3D transform or a `sublayerTransform`, of which `placement` knows nothing.
  package var hasLayerTransform: Bool = false
  package var overridesHitTest: Bool = false
  package var overflows: Bool = false
  package var isDraggable: Bool = false { didSet { if isDraggable != oldValue { updateRole() } } }
  /// Whether its class is Apple's. Nil leaves that to the class's name.
  package var isSystem: Bool?
  /// On a cell: its list lets it be selected, and something listens.
  package var isSelectable: Bool = false
  /// No `UIView`, but something tappable that the accessibility tree lists inside an opaque view.
  package var isElement: Bool = false { didSet { if isElement != oldValue { updateRole() } } }
  package var routing: Routing = .normal
  package var declaredRole: Role? { didSet { if declaredRole != oldValue { updateRole() } } }
  /// Stored, because a computed property of so large a value copies all of it, and this one is read for every view.
  package private(set) var role: Role

  // MARK: Appearance and content

  package var alpha: Double = 1
  package var level: Double = 0
  package var contentSize: Vector?
  package var contentInset: Insets?
  package var state: [String: StateValue] = [:]

  // MARK: Handling touches

  package var shape: Shape = .bounds
  package var forwards: [Forward] = []
  /// The app's own, not UIKit's.
  package var recognizers: [Recognizer] = []
  /// On a control: the names of its handlers. Empty is none, and nil is unknown.
  package var actions: [String]?

  /// Present on views read from a storyboard or xib.
  package var editor: EditorNotes?

  package init(kind: ViewClass, placement: Placement) {
    self.kind = kind
    self.placement = placement
    isInteractive = kind.isInteractiveByDefault
    role = kind.role
  }

  /// A `UIView` of no size, in which every field has its default.
  package static let blank = View(kind: ViewClass("UIView"), placement: Placement(frameOrigin: .zero, size: .zero))

  private mutating func updateRole() {
    if let declaredRole {
      role = declaredRole
    } else if isElement {
      role = .control
    } else if isDraggable, kind.role == .plain {
      role = .tappable
    } else {
      role = kind.role
    }
  }

  /// Whether its children are asked about points outside its own shape.
  @inline(__always)
  package var letsChildrenOverflow: Bool { clips ? false : overflows }

  /// Why the hit test passes over this view and all inside it, wherever the point is.
  @inline(__always)
  package var skip: Skip? {
    if isHidden { return .hidden }
    // A layer keeps its opacity in 32 bits, where 0.01 is a little less than 0.01.
    if Double(Float(alpha)) < 0.01 { return .transparent }
    if !isInteractive { return .interactionDisabled }
    if !isEnabled { return .controlDisabled }
    // With `==`, the compiler would copy the whole view.
    if case .never = routing { return .neverAnswers }
    if placement.transform.determinant == 0 { return .flattened }
    return nil
  }

  var isFinite: Bool {
    if let contentSize, !contentSize.isFinite { return false }
    if let contentInset, !contentInset.isFinite { return false }
    return placement.isFinite && alpha.isFinite && level.isFinite && shape.isFinite
  }
}

/// A reason for the hit test to pass over a view.
package enum Skip: Sendable {
  case hidden, transparent, interactionDisabled, controlDisabled, neverAnswers, flattened
}

/// What a view does with the taps that reach it.
package enum Role: String, CaseIterable, Codable, Sendable {
  case plain, control, cell, scroll, tappable, opaque

  /// Whether a tap on such a view is meant to do something.
  package var isTarget: Bool { self == .control || self == .cell || self == .tappable }
}

/// Who may answer for a point inside a view: it and its children, only they, only it, or neither.
package enum Routing: String, CaseIterable, Codable, Sendable {
  case normal, passThrough, selfOnly
  case never = "none"
}

/// A view hands a touch to another.
package struct Forward: Hashable, Codable, Sendable {
  /// When it does so.
  package enum Condition: String, CaseIterable, Codable, Sendable {
    /// Before the children are asked, if the point is in the target's shape.
    case inside
    /// In place of answering with itself.
    case itself = "self"
  }

  /// As a database spells it, with an index for the target.
  private enum CodingKeys: String, CodingKey {
    case target = "to"
    case condition = "when"
  }

  package var target: Int
  package var condition: Condition

  package init(target: Int, condition: Condition) {
    self.target = target
    self.condition = condition
  }
}

/// A value that the app gave a view, for overrides with a condition.
package enum StateValue: Hashable, Sendable {
  case bool(Bool)
  case number(Double)
  case text(String)
}

/// What Interface Builder says about a view, beyond its geometry.
package struct EditorNotes: Hashable, Sendable {
  /// How far the frame in the file can be believed.
  package enum Frame: String, CaseIterable, Codable, Sendable {
    case known
    /// Xcode marks it misplaced or ambiguous, or is known to leave it stale.
    case doubted
    /// The file gives none.
    case unknown
  }

  /// One side of a view, as a constraint calls it.
  package enum Side: String, CaseIterable, Codable, Sendable {
    case width, height

    package var axis: Axis { self == .width ? .horizontal : .vertical }
  }

  package var line: Int
  package var frame: Frame
  /// Some size class hides it or leaves it out, and another shows it.
  package var isHiddenBySizeClass: Bool = false
  /// An outlet leads to a constraint on its width or height.
  package var isSizedByCode: Bool = false
  /// Nil if outlets lead to both, or to neither.
  package var onlySideSetByCode: Side?
  /// A digest of the constraints that name the view; nil if it is not under Auto Layout.
  package var constraints: String?

  package init(line: Int, frame: Frame = .known, constraints: String? = nil) {
    self.line = line
    self.frame = frame
    self.constraints = constraints
  }
}
