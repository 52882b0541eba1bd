/// A view that makes a scene of its own.
struct EditorRoot {
  let element: Element
  /// The class of the controller whose view it is.
  let controller: String?

  /// In document order.
  static func all(in document: Element) -> [EditorRoot] {
    let owned = viewOfFilesOwner(in: document)
    var roots: [EditorRoot] = []
    document.walk { element, parent in
      guard let parent else { return true }
      if element.key == "view", element.tag != "nil" {
        roots.append(EditorRoot(element: element, controller: parent["customClass"] ?? parent.uiKitClass))
      } else if parent.tag == "objects", element.isTopLevelView {
        roots.append(EditorRoot(element: element, controller: element["id"] == owned?.id ? owned?.controller : nil))
      } else if element.isBarContent {
        // A controller's title view or bar button stands in a bar that is no part of the controller's view.
        roots.append(EditorRoot(element: element, controller: nil))
      } else {
        return true
      }
      return false
    }
    return roots
  }

  /// In a xib, a controller is the File's Owner and names its view by an outlet. Views load xibs that way too.
  private static func viewOfFilesOwner(in document: Element) -> (id: String, controller: String)? {
    let owner = document.children("objects").flatMap(\.children).first { $0["placeholderIdentifier"] == "IBFilesOwner" }
    guard let id = owner?.connections("outlet", property: "view").first?["destination"],
      let name = owner?["customClass"], !name.hasSuffix("View"), !name.hasSuffix("Cell")
    else { return nil }
    return (id, name)
  }
}
