/// How reports speak of a view.
extension Scene {
  private static let longestName: Int = 60

  /// `Pay (UIButton "checkout.pay")`, or `UIButton CartViewController.payButton`, or `UIView #12` for a view that has
  /// no name.
  package func title(of index: Int) -> String {
    let className = views[index].kind.shortName.clipped(to: Self.longestName)
    let name = (shownIdentifier(of: index) ?? views[index].id).map { "\"\($0.clipped(to: Self.longestName))\"" }
    let view = "\(className) \(outletInEditor(of: index))\(name ?? nameInCode(of: index) ?? "#\(index)")"
    guard let label = shownLabel(of: index), !label.isEmpty else { return view }
    return "\(label.clipped(to: Self.longestName)) (\(view))"
  }

  /// Xcode makes ids up, so the outlet comes first. Its owner may be a cell or a view, and is left out.
  private func outletInEditor(of index: Int) -> String {
    guard case .some = views[index].editor, views[index].identifier == nil, views[index].id != nil else { return "" }
    return views[index].outlet.map { $0.clipped(to: Self.longestName) + " " } ?? ""
  }

  /// The property that holds a view, or else its first handler.
  private func nameInCode(of index: Int) -> String? {
    guard let outlet = views[index].outlet else {
      return views[index].actions?.first.map { "#\(index) for \($0.clipped(to: Self.longestName))" }
    }
    let owner = controller(of: index).map { ViewClass($0).shortName.clipped(to: Self.longestName) + "." }
    return (owner ?? "") + outlet.clipped(to: Self.longestName)
  }

  /// The class of the nearest controller at or above a view.
  package func controller(of index: Int) -> String? {
    nearest(from: index) { views[$0].controller != nil }.flatMap { views[$0].controller }
  }
}
