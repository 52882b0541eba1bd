import Foundation
import HitChecks
import HitCore
import HitProject
import HitReport

/// One run of `update`. Unless it is forced, the baseline hides no regression afterwards, and knows no less.
struct UpdateRun {
  private let invocation: Invocation
  private let settings: Settings
  private let capturesPath: String
  private let captures: Source
  private let baseline: any BaselineStore
  private let redacts: Bool
  private var options: CheckOptions
  private var accepted: AcceptedFile
  private var words: UpdateWords

  private var arguments: Arguments { invocation.arguments }

  init(_ invocation: Invocation, settings: Settings) throws {
    let arguments = invocation.arguments
    var options = try invocation.options(with: settings)
    accepted = try invocation.acceptedFile()
    if arguments.operands.isEmpty { try settings.requireCaptures() }
    capturesPath = arguments.operands.first ?? settings.captures
    captures = try invocation.source([capturesPath], options: options)
    guard !captures.scenes.isEmpty else {
      throw Problem("there are no scenes to make a baseline of", file: capturesPath)
    }
    try captures.scenes.requireOneBuild()

    let recorded = Set(options.only.chosen(among: captures.scenes).map(\.session.recording))
    baseline =
      try BaselineDatabase(path: settings.baseline)
      ?? BaselineFolder(
        path: settings.baseline, replaceable: arguments.has(.force) ? recorded : [], escape: { $0.inertJSON }
      ) {
        // With no settings, so that what is kept is kept whole.
        try invocation.source(of: $0, options: invocation.options())
      }
    try invocation.checkOutput(at: arguments[.output], sparing: [settings.baseline])
    redacts = arguments.has(.redact) || baseline.scenes.contains(where: \.session.isRedacted)
    options.implementation.redacts = redacts
    self.options = options
    self.invocation = invocation
    self.settings = settings
    words = UpdateWords(baseline: settings.baseline, usesColor: invocation.usesColor)
  }

  mutating func run() throws -> ExitStatus {
    let status = try update()
    try invocation.emit(Data(words.text.utf8))
    return status
  }

  private mutating func update() throws -> ExitStatus {
    var review = try review()
    var dropped = arguments.has(.pruneSessions) ? review.absent : []
    if !arguments.has(.force) {
      if let dialogue = ReviewDialogue(for: invocation) {
        dropped.formUnion(
          try dialogue.replacedRecordings(
            among: review.renames.filter { review.absent.subtracting(dropped).contains($0.old) }))
        if try ask(dialogue, about: review, dropping: dropped) { review = try self.review() }
      }
      if refuses(review, dropping: dropped) { return .regressed }
    }

    let change = try review.change(dropping: dropped, redacts: redacts, jobs: options.jobs)
    let isFirst = baseline.scenes.isEmpty
    guard !arguments.has(.checkOnly) else {
      words.describe(change, isWritten: false)
      return change.isEmpty ? .success : .regressed
    }
    try baseline.apply(change).forEach(Console.warn)
    if isFirst { words.describeFirst(change, by: review.report) } else { words.describe(change, isWritten: true) }
    words.mention(renames: review.renames.filter { !dropped.contains($0.old) })
    if !isFirst { words.mentionWhatWasNotDecided(in: review.report) }

    let entries = accepted.entries
    try accepted.settle(after: review, dropping: dropped, options: options)
    guard accepted.entries != entries else { return .success }
    try accepted.write()
    words.mention(droppedEntries: entries.count - accepted.entries.count, of: accepted.path)
    return .success
  }

  private mutating func review() throws -> BaselineReview {
    options.accepted = Acceptances(accepted.entries)
    return try BaselineReview(baseline: baseline.scenes, captures: captures, options: options)
  }

  /// Returns whether anything was accepted.
  private mutating func ask(
    _ dialogue: ReviewDialogue, about review: BaselineReview, dropping dropped: Set<RecordingName>
  ) throws -> Bool {
    guard !baseline.scenes.isEmpty else { return false }
    let answers = try dialogue.review(FindingGroup.all(of: review.objections(dropping: dropped)), of: review.report)
    for (group, reason) in answers {
      for finding in group.findings {
        accepted.add(FindingsToAccept.Entry(finding).acceptance(by: .whole, reason: reason))
      }
    }
    if !answers.isEmpty { try accepted.write() }
    return !answers.isEmpty
  }

  private mutating func refuses(_ review: BaselineReview, dropping dropped: Set<RecordingName>) -> Bool {
    // A first baseline hides nothing that was known.
    let findings = baseline.scenes.isEmpty ? [] : review.objections(dropping: dropped)
    var omissions = review.omissions
    if !dropped.isEmpty {
      omissions += captures.files.filter(\.isCutOff).map {
        "\($0.path) was cut off, so a test that it lacks may not have been deleted"
      }
    }
    guard !findings.isEmpty || !omissions.isEmpty else { return false }

    let operands = arguments.operands.isEmpty ? [] : [settings.baseline, capturesPath]
    var advisor = CommandAdvisor(
      for: .whole, of: invocation, judged: captures.scenes, at: [capturesPath], operands: operands)
    // Otherwise the same id would also accept the loss of that scene in each test that was not run.
    if operands.isEmpty, !review.absent.isEmpty, !arguments.has(.only),
      findings.allSatisfy({ $0.doubt == .sceneMissing })
    {
      advisor.accept += Set(findings.flatMap(\.sessions)).sorted().map { " --only " + "session=\($0)".shellQuoted }
        .joined()
    }
    words.refuse(FindingGroup.all(of: findings), omissions: omissions, in: Summary(review.report, advisor: advisor))
    return true
  }
}
