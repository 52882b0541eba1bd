import HitChecks
import HitCore
import HitImport

/// One side of a comparison of a repository's files. A commit must not be stopped because it repairs a storyboard, or
/// because it changes only one that has no iOS view.
package struct ComparedFiles {
  /// Which side it is.
  package enum Age {
    case old, new
  }

  package let source: Source
  /// The storyboards and xibs that were not compared, where that needs saying.
  private var passedOver: [Problem] = []
  /// Nil for a side that is no repository's.
  private var path: String?
  private var includes: (String) -> Bool = { _ in true }

  private static let mostNamed: Int = 10

  package init(_ source: Source) { self.source = source }

  /// `read` is called a second time, with fewer files, if a storyboard that can be done without made it fail.
  /// `warn` is told what a folder holds in which nothing is of use.
  package init(
    _ age: Age, at path: String, shownAs: String? = nil, includes: @escaping (String) -> Bool = { _ in true },
    warn: (Problem) -> Void = { _ in },
    read: ([InputFile]) throws -> Source
  ) throws {
    self.path = path
    self.includes = includes
    let shownPath = shownAs ?? path
    var survey: Problem?
    let attempt = Result { try read(InputFile.all(at: path, shownAs: shownPath, includes: includes) { survey = $0 }) }
    if case .success(let whole) = attempt, !whole.scenes.isEmpty {
      source = whole
      return
    }
    let files = EditorFiles(at: path, shownAs: shownPath, includes: includes)
    let broken = age == .old ? files.broken.map { Self.noteOfBroken($0.problem) } : []
    let withoutViews = files.withoutViews.map { Problem("not compared: \($0.message)", file: $0.file) }
    let names = Set((broken + withoutViews).compactMap(\.file))
    if names.contains(shownPath) {
      source = try read([])
    } else if case .failure(let problem as Problem) = attempt, problem.file.map(names.contains) == true {
      source = try read(
        InputFile.all(at: path, shownAs: shownPath, includes: includes).filter { !names.contains($0.path) })
    } else {
      source = try attempt.get()
    }
    passedOver = source.scenes.isEmpty ? broken + withoutViews : broken
    if let survey, passedOver.isEmpty { warn(survey) }
  }

  /// Adds what was passed over to a report of this old side and `new`, and lets it pass if that is why a side is empty.
  package func explaining(_ result: CheckResult, with new: ComparedFiles) throws -> CheckResult {
    var result = result
    result.report = try explaining(result.report, with: new)
    return result
  }

  private func explaining(_ report: Report, with new: ComparedFiles) throws -> Report {
    if report.findings.contains(where: { $0.doubt == .sceneMissing }) { try new.refuseBrokenFiles(formerly: source) }
    var report = report
    // Of two sides without views, one says it all.
    let notes = passedOver.filter { note in !new.passedOver.contains { $0.message == note.message } } + new.passedOver
    report.warnings += notes.prefix(Self.mostNamed).map(Warning.input)
    if notes.count > Self.mostNamed {
      report.warnings.append(.input(Problem("\((notes.count - Self.mostNamed).counted("more file")) not compared")))
    }
    guard isOnlyEditorFiles, new.isOnlyEditorFiles else { return report }
    report.obstacles.removeAll { obstacle in
      switch obstacle {
      case .noScenes, .newBuildIsEmpty: true
      default: false
      }
    }
    return report
  }

  /// A side that has no files at all is more likely a wrong path.
  private var isOnlyEditorFiles: Bool {
    source.scenes.isEmpty ? !passedOver.isEmpty : source.scenes.allSatisfy { !$0.header.source.tells(.frames) }
  }

  /// In a folder, a file that is broken past recognition is passed over, and its scenes would seem to be deleted.
  private func refuseBrokenFiles(formerly old: Source) throws(Problem) {
    guard let path else { return }
    let hadScenes = Set(old.scenes.map(\.session.name))
    for (name, problem) in EditorFiles(at: path, shownAs: path, includes: includes).broken
    where hadScenes.contains(name) { throw problem }
  }

  private static func noteOfBroken(_ problem: Problem) -> Problem {
    // What follows the semicolon is advice, which comes too late for an old file.
    let fault = problem.message.prefix { $0 != ";" }
    return Problem("not compared, as its old side is broken: \(fault)", file: problem.file, line: problem.line)
  }
}
