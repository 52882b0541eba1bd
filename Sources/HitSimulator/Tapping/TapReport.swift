import HitCore

/// Which controls of a screen got a real touch, and why the others did not.
public struct TapReport: Sendable, CustomStringConvertible {
  /// Why a control was not tapped.
  public enum Reason: String, Sendable {
    /// Its identifier, or that of a view around it, is among those to skip.
    case listed = "it is among those to skip"
    /// It is in a view that is marked private, or under one.
    case `private` = "it is private"
    /// Its role or one of its actions is destructive.
    case destructive = "it is destructive"
    /// It, or a view around it, is hidden or disabled.
    case inactive = "it is hidden or disabled"
    /// It is in a list, of which a few rows like its own were tapped.
    case oneOfMany = "enough rows like it were tapped"
    /// Every point of it goes to another view. Its probes tell the gate so.
    case unreachable = "no touch would reach it"
    /// The screen was built again, and did not have it in the same place.
    case unsteady = "the screen is not the same each time that it is built"
    /// A touch was sent, and the system gave it to another view.
    case missed = "the touch went to another view"
  }

  /// The controls that got a touch, by their titles in reports.
  public internal(set) var tapped: [String] = []
  /// The others.
  public internal(set) var skipped: [(control: String, reason: Reason)] = []

  /// How many were tapped, and a line for each reason to skip some.
  public var description: String {
    let lines = skipped.map(\.reason).withoutRepeats().map { reason in
      "skipped, as \(reason.rawValue): " + skipped.filter { $0.reason == reason }.map(\.control).joined(separator: ", ")
    }
    return (["tapped \(tapped.count) of \((tapped.count + skipped.count).counted("control"))"] + lines).joined(
      separator: "\n  ")
  }
}

/// Why the controls of a screen could not be tapped.
public struct TapFailure: Error, CustomStringConvertible {
  /// What went wrong, and what to do about it.
  public let description: String

  package init(_ description: String) { self.description = description }
}
