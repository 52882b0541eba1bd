import Foundation
import HitCore
import HitProject
import HitReport

extension Verb {
  static let initialize = Verb(
    name: "init", operands: "", summary: "Write hitreplay.json, and say what in this repository can be checked",
    examples: [("init", "Once, at the root of the repository")], options: [.output]
  ) { invocation in
    guard invocation.arguments.operands.isEmpty else {
      throw invocation.arguments.misuse("init takes no path; run it in the folder")
    }
    var out = TerminalText(usesColor: invocation.usesColor)
    let existing = Settings.find()
    if let existing {
      out.line("\(existing) is there already, and was left as it is.")
    } else {
      try OutputFile.write(to: Settings.fileName) { write in try write(Data(Settings.template.utf8)) }
      out.line("Wrote \(Settings.fileName).")
    }
    let root = existing.map { Settings.path(".", besideFile: $0) } ?? "."
    SetUpGuide(
      survey: RepositorySurvey(of: root), program: invocation.program, mainBranch: Git(folder: root).mainBranch
    ).write(to: &out)
    try invocation.emit(Data(out.text.utf8))
    return .success
  }
}

extension Settings {
  fileprivate static let template: String = """
    {
      // `hitreplay update` writes it. Commit it.
      "baseline": "\(defaultBaseline)",
      // The tests write them. Keep them out of git.
      "captures": "\(defaultCaptures)",
      // Scenes to leave out, such as "debug/*".
      "ignore": [],
      // What a cause comes to, such as "shrunk": "warn". Each may be "fail", "warn" or "off".
      "causes": {}
    }

    """
}
