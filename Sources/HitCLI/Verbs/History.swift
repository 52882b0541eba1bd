import HitChecks
import HitCore
import HitHistory
import HitInspect
import HitReport

extension Verb {
  static let history = Verb(
    name: "history", operands: "DB", summary: "Say in which build each control broke, and what broke it",
    examples: [
      ("history app.db --view pay", "When did Pay break?"),
      ("history app.db --format html --output history.html", "A timeline"),
    ], options: [.view, .historyFormat, .scenes, .only, .accepted, .redactReport] + Option.basics
  ) { invocation in
    let arguments = invocation.arguments
    guard arguments.operands.count == 1 else { throw arguments.misuse("name one database") }
    var options = try invocation.options(with: invocation.settings())
    options.accepted = Acceptances(try invocation.acceptedFile().entries)
    guard let lineage = try invocation.source(arguments.operands, options: options).lineage else {
      throw Problem("this is not a database; `import` builds into one first", file: arguments.operands[0])
    }
    guard !options.chosen(among: lineage.archive.scenes).isEmpty else {
      throw Problem("no scene matches --scene and --only")
    }
    let history = try History(lineage, options: options)

    let name = arguments[.view].map(ViewName.init)
    func isChosen(_ finding: Finding) throws -> Bool {
      guard let name, let side = finding.before ?? finding.after, let target = side.target else { return name == nil }
      let scene = try lineage.archive.scenes[side.scene.number - 1].load()
      // A button's title is the label of a view inside it.
      return name.views(in: scene).contains {
        $0 == target || scene.nearest(from: $0) { scene.views[$0].role.isTarget } == target
      }
        || finding.culprit.map(name.matches) == true
    }
    let report = try HistoryReport(history, includes: isChosen)
    if let name, report.isEmpty, try !lineage.archive.scenes.contains(where: { try !name.views(in: $0.load()).isEmpty })
    {
      Console.warn(
        Problem("no view of any build has the id, identifier, outlet or label \"\(arguments[.view] ?? "")\""))
    }
    try invocation.emit(
      report.render(
        HistoryReport.Format(named: arguments[.format] ?? "text", as: "--format"), usesColor: invocation.usesColor))
    return .success
  }
}
