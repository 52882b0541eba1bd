import HitCore

/// One step of the matcher, and so the reason for which two views were paired.
package struct Pass: Equatable, Sendable {
  package let name: String
  /// Whether it goes by where a view stands among others like it, which a new one can throw off.
  var isByPlace: Bool = false

  /// Ids are unique, so equal ones pair wherever their views stand.
  static let id = Pass(name: "id")
  static let outlet = Pass(name: "outlet")
  /// The view and its siblings are as they were.
  static let unchanged = Pass(name: "unchanged")
  /// A row with no name has kept its place in its list.
  static let rowOrder = Pass(name: "row's order")
  /// It has not, and holds the controls that it did.
  static let rowContent = Pass(name: "row's content")
  /// By its place it would have shrunk, and a look-alike has its size.
  static let size = Pass(name: "class and size", isByPlace: true)
}

/// A pass that looks for partners among the views that share a signature.
struct SignaturePass: Sendable {
  /// Nil for a view of which the pass has nothing to say.
  typealias Signature = @Sendable (Traits) -> Fingerprint?

  let pass: Pass
  let signature: Signature

  init(_ name: String, signature: @escaping Signature) {
    pass = Pass(name: name)
    self.signature = signature
  }
}

extension SignaturePass {
  /// Each pairs a view whose signature no sibling shares. The strongest evidence comes first.
  static let byName: [SignaturePass] = [
    // A key is the app's own name for what an item shows.
    SignaturePass("key") { $0.key },
    // A list keeps spare cells, hidden, with what they last showed.
    SignaturePass("visible key") { $0.isHidden ? nil : $0.key },
    // A header and a row may have the key of the same record.
    SignaturePass("key and class") { $0.key.with($0.kind ^ ($0.identifier ?? 0)) },
    // Not for items: every row of a list may have the same identifier.
    SignaturePass("identifier") { $0.isItem ? nil : $0.identifier },
    // A property holds the same view until someone rewires it.
    SignaturePass("outlet") { $0.isItem ? nil : $0.outlet },
    // A control is what it does.
    SignaturePass("actions") { $0.actions },
    // A name that occurs once in each scene also identifies the cell or card around it.
    SignaturePass("landmarks") { $0.content.landmarks.with($0.kind) },
    // The same, for a control or cell whose class was renamed.
    SignaturePass("landmarks and role") { $0.role == .plain ? nil : $0.content.landmarks.with($0.role.fingerprint) },
    // A row keeps its title while the rest of what it holds changes.
    SignaturePass("first landmark") {
      $0.content.firstLandmark.with($0.isItem ? $0.role.fingerprint : $0.kind ^ $0.size)
    },
    // Siblings that share an identifier differ in their class or text.
    SignaturePass("identifier and text") { $0.identifier.with($0.kind ^ ($0.caption ?? 0)) },
    // A label that repeats in the scene may still be the only one among its siblings.
    SignaturePass("label") { $0.label.with($0.kind) },
    // A row has no label of its own, and goes by the first inside it.
    SignaturePass("row's text") { $0.isItem && !$0.isHidden ? $0.caption.with($0.kind) : nil },
  ]

  /// Each arranges wrappers by place before they are opened: repeated cards are best told apart while they are whole.
  static let forWrappers: [SignaturePass] = [
    // It may hold something new, and has kept its size.
    SignaturePass("wrapper's size") { $0.isWrapper ? Digest.mix($0.kind, $0.size) : nil },
    // It may have grown, and holds what it did.
    SignaturePass("wrapper's content") { $0.isWrapper ? Digest.mix($0.kind, $0.content.classes) : nil },
  ]

  /// Each arranges by place the views that share a signature. The narrowest groups come first.
  static let byPlace: [SignaturePass] = [
    // An identifier that repeats still keeps its views apart from the others.
    SignaturePass("identifier and place") { $0.identifier.with($0.kind) },
    // So does a text that repeats.
    SignaturePass("text and place") { $0.caption.with($0.kind) },
    // Nothing else is known of a nameless view.
    SignaturePass("class and place") { $0.kind },
  ]

  /// The same, for views whose class may have been renamed.
  static let forRenamedClasses: [SignaturePass] = [
    // A button that became a subclass is still a button.
    SignaturePass("UIKit class and place") { $0.family },
    // One that became a control of the app's own is still a control.
    SignaturePass("role and place") { $0.role == .plain ? nil : $0.role.fingerprint },
    // A renamed view has kept its size and what it holds.
    SignaturePass("size and content") { Digest.mix($0.isWrapper ? $0.content.classes : $0.role.fingerprint, $0.size) },
    // Or only what it holds.
    SignaturePass("content") { Digest.mix($0.isWrapper ? $0.content.classes : 0, $0.role.fingerprint) },
    // Or only its size.
    SignaturePass("size") { $0.size ^ $0.role.fingerprint },
  ]

  /// Each pairs, anywhere in the scene, a view that went to another parent.
  static let forMovedViews: [SignaturePass] = [
    // Only it has that name.
    SignaturePass("moved landmark") { $0.landmark },
    // It stands exactly where it stood.
    SignaturePass("same frame") { Digest.mix($0.kind ^ ($0.caption ?? 0), $0.layout.min.fingerprint ^ $0.size &* 3) },
  ]
}
