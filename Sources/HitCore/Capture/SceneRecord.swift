import Foundation

/// A scene as a capture spells it. `JSONEncoder` writes each view's own fields, and this puts the views in a tree, so
/// that a class comes first and children last.
package struct SceneRecord: Sendable {
  private let header: SceneHeader
  private let scene: Scene
  private let probes: ShortProbes
  private let screenshot: String?

  /// The fields of the record, but for its type and its windows.
  private struct Head: Encodable {
    let name: String
    let source: SceneSource?
    let file: String?
    let screenshot: String?
  }

  /// `screenshot` is a path from the capture's folder.
  package init(_ header: SceneHeader, _ scene: Scene, probes: ShortProbes = ShortProbes(), screenshot: String? = nil) {
    self.header = header
    self.scene = scene
    self.probes = probes
    self.screenshot = screenshot
  }

  /// On one line; or with a view to a line, in the same bytes but for line breaks. They are not indented, so that a view
  /// which is put around others does not change their lines.
  package func json(viewToALine: Bool = false) throws -> Data {
    let encoder = JSONEncoder.stable()
    var json = Data()
    func add(_ text: String) { json.append(contentsOf: text.utf8) }
    func addFields(of object: some Encodable) throws { json += try encoder.encode(object).dropFirst().dropLast() }
    func startLine() {
      if viewToALine { add("\n") }
    }
    /// The views whose list of children has begun, outermost first.
    var open: [Int] = []
    func closeLists(downTo parent: Int?) {
      while open.last != parent {
        startLine()
        add("]}")
        open.removeLast()
      }
    }

    add(#"{"type":"scene","#)
    let source = header.source == .capture ? nil : header.source
    try addFields(of: Head(name: header.name, source: source, file: header.file, screenshot: screenshot))
    add(#","windows":["#)
    for index in scene.views.indices {
      let parent = scene.parent(of: index)
      closeLists(downTo: parent)
      let isFirstInList = index == parent.map { $0 + 1 } ?? 0
      if !isFirstInList { add(",") }
      startLine()
      add(#"{"class":"#)
      json += try encoder.encode(scene.views[index].kind.name)
      add(",")
      try addFields(of: ViewRecord(index: index, scene: scene, probes: probes.words[index]))
      add(scene.hasChildren(index) ? #","children":["# : "}")
      if scene.hasChildren(index) { open.append(index) }
    }
    closeLists(downTo: nil)
    startLine()
    add("]}")
    return json
  }
}
