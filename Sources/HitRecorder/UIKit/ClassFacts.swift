#if canImport(UIKit) && (os(iOS) || os(Linux))
  import HitCore
  import UIKit

  /// What follows from the class of a view, a controller or a recogniser. It is worked out once for each.
  @MainActor
  final class ClassFacts {
    let kind: ViewClass
    /// From all its superclasses, where `kind` knows only the nearest of UIKit's.
    let role: Role
    let author: Author?
    /// As `View.isSystem`.
    let isSystem: Bool?
    /// Only the app's code counts, since the model stands for Apple's own overrides.
    let overridesHitTest: Bool
    /// Whether code that is not UIKit's takes its touches.
    let handlesTouches: Bool
    /// Whether it is a control that may act on a touch by itself, with no handler.
    let tracksTouches: Bool
    /// Whether code that is not UIKit's says if a recogniser may begin.
    let mayVetoRecognizers: Bool
    /// Of a recogniser's class.
    let origin: LiveRecognizer.Origin
    /// Whether an app could have made a recogniser of this class.
    let isRecognizerForApps: Bool

    private static var known: [ObjectIdentifier: ClassFacts] = [:]

    static func of(_ type: AnyClass) -> ClassFacts {
      if let facts = known[ObjectIdentifier(type)] { return facts }
      let facts = ClassFacts(type)
      known[ObjectIdentifier(type)] = facts
      return facts
    }

    private init(_ type: AnyClass) {
      let name = ClassName.stable(type)
      let isUIKitClass = ViewRuntime.isUIKitClass(type)
      let lineage: [AnyClass] = Array(sequence(first: type, next: ViewRuntime.superclass(of:)))
      // Above `UIView` there are no views.
      let base: AnyClass? = name == "UIView" ? nil : lineage.dropFirst().first(where: ViewRuntime.isUIKitClass)
      kind = ViewClass(name, base: base.map(ClassName.stable))

      let roles = lineage.map { ViewClass(ClassName.stable($0)).role }
      role = roles.first { $0 != .plain } ?? .plain

      let author = Author(image: ViewRuntime.image(of: type))
      self.author = author
      isSystem = author?.systemFlag(for: kind)
      origin = LiveRecognizer.Origin(className: name, author: author)
      isRecognizerForApps = !isUIKitClass || origin == .stock

      func isReplaced(_ method: ViewRuntime.Method) -> Bool {
        guard let base, !isUIKitClass else { return false }
        return ViewRuntime.replaces(method, in: type, inheritedFrom: base)
      }
      // An extension changes a UIKit class itself, so only the method's image gives it away.
      overridesHitTest = [ViewRuntime.Method.hitTest, .pointInside].contains { method in
        guard let methodAuthor = Author(image: ViewRuntime.image(of: method, in: type)) else {
          return author != .apple && isReplaced(method)
        }
        return methodAuthor == .app
      }
      // Here extensions do not count: a library that watches every view's touches makes no view a target.
      handlesTouches = isReplaced(.touchesBegan) || isReplaced(.touchesEnded)
      tracksTouches = handlesTouches || isReplaced(.beginTracking) || isReplaced(.endTracking)
      mayVetoRecognizers = author != .apple && isReplaced(.gestureRecognizerShouldBegin)
    }

    /// Whether UIKit builds its own views of it. An app's class may have such a name, and is not.
    var isPrivateToUIKit: Bool { isSystem != false && kind.isPrivateToUIKit }
  }
#endif
