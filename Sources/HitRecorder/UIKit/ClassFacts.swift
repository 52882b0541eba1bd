#if canImport(UIKit)
  import HitCore
  import UIKit

  /// What follows from the class of a view, a controller or a recogniser. It is worked out once for each.
  @MainActor
  final class ClassFacts {
    let kind: ViewClass
    /// From all its superclasses, where `kind` knows only the nearest of UIKit's.
    let role: Role
    /// These two count only code that is not UIKit's, whose overrides the model stands for.
    let overridesHitTest: Bool
    let handlesTouches: Bool
    let isRecognizerForApps: Bool

    private static var known: [ObjectIdentifier: ClassFacts] = [:]
    private static let publicRecognizers: Set<String> = [
      "UITapGestureRecognizer", "UILongPressGestureRecognizer", "UIPanGestureRecognizer", "UISwipeGestureRecognizer",
      "UIPinchGestureRecognizer", "UIRotationGestureRecognizer", "UIScreenEdgePanGestureRecognizer",
    ]

    static func of(_ type: AnyClass) -> ClassFacts {
      if let facts = known[ObjectIdentifier(type)] { return facts }
      let facts = ClassFacts(type)
      known[ObjectIdentifier(type)] = facts
      return facts
    }

    private init(_ type: AnyClass) {
      let lineage: [AnyClass] = Array(sequence(first: type, next: ViewRuntime.superclass(of:)))
      let (name, isUIKits) = (ClassName.stable(type), ViewRuntime.isUIKitClass(type))
      let base: AnyClass? = name == "UIView" ? nil : lineage.dropFirst().first(where: ViewRuntime.isUIKitClass)
      let replaced = isUIKits ? nil : base.map { ViewRuntime.overrides(in: type, of: $0) }

      kind = ViewClass(name, base: base.map(ClassName.stable))
      role = lineage.map { ViewClass(ClassName.stable($0)).role }.first { $0 != .plain } ?? .plain
      overridesHitTest = replaced?.hitTest ?? false
      handlesTouches = replaced?.touches ?? false
      isRecognizerForApps = !isUIKits || Self.publicRecognizers.contains(name)
    }
  }
#endif
