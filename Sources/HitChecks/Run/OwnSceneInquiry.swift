import HitCore

/// Finds out why a tap on its own scene now goes elsewhere, and words it.
struct OwnSceneInquiry {
  /// A tap whose hit is no longer the stored one.
  struct Change {
    let tap: Touch
    let miss: Miss
    let isModelGap: Bool

    var expected: Int? { tap.stored?.view }
    var actual: Int? { miss.answer.hit }
  }

  private let recorded: RecordedScene
  private let model: SceneModel
  private let allowsModelGaps: Bool
  private let diagnosis: Diagnosis
  private let suggester: RuleSuggester

  init(_ recorded: RecordedScene, model: SceneModel, options: CheckOptions) throws {
    self.recorded = recorded
    self.model = model
    allowsModelGaps = options.allowsModelGaps
    // Without rules, the scene shows what a rule has changed.
    let bare = try recorded.load()
    diagnosis = Diagnosis(on: model, earlier: Diagnosis.Earlier(scene: bare))
    suggester = RuleSuggester(recorded, scene: bare, rules: options.implementation.rules)
  }

  func examine(_ tap: Touch, actual: Int?) -> Change {
    let expected = tap.stored?.view
    let fault = diagnosis.examine(expected, at: tap.point, actual: actual)
    // Where the team's own code had a say, a wrong answer is that code's, however long it has been wrong.
    let isCustom = isCustomCode(fault) || customType(among: [expected, actual, fault.culprit]) != nil
    let isGap = tap.observed != nil && tap.computed == Hit(actual) && !isCustom
    let miss = Miss(blame: fault, answer: HitAnswer(point: tap.point, hit: actual), doubt: isGap ? doubtAboutGap : nil)
    return Change(tap: tap, miss: miss, isModelGap: isGap)
  }

  func words(for change: Change) throws -> Finding.Words {
    let scene = model.scene
    let blame = change.miss.blame
    let wording = Wording(model: model, target: change.expected)
    let loss = change.isModelGap ? "loses its taps in the model" : "no longer gets its taps"
    let decision = isCustomCode(blame) ? model.customDecision(at: change.tap.point) : nil
    let wantsRule = change.isModelGap && recorded.header.source.showsWhatCovers
    return Finding.Words(
      subject: scene.title(ofTarget: change.expected),
      predicate: "\(loss), to \(change.actual.map(scene.title) ?? "no view")",
      explanation: decision ?? wording.explanation(of: blame),
      notes: notes(on: change) + wording.notes(on: blame, hit: change.actual, isByDevice: false),
      suggestedRule: wantsRule ? try suggester.rule(for: change.tap, actual: change.actual, fault: blame) : nil)
  }

  private func notes(on change: Change) -> [String] {
    if change.isModelGap {
      return change.miss.doubt == nil ? ["a gap in the model: " + Doubt.modelGap.explanation] : []
    }
    guard !isCustomCode(change.miss.blame),
      let (view, type) = customType(among: [change.expected, change.actual]), view != change.miss.blame.culprit
    else { return [] }
    return ["the Swift type \(type) answers for \(model.scene.title(of: view))"]
  }

  private var doubtAboutGap: Doubt? {
    guard recorded.header.source.showsWhatCovers else { return .approximate }
    return allowsModelGaps ? .modelGap : nil
  }

  private func isCustomCode(_ fault: Blame) -> Bool { model.isCustom && fault.cause == .implementationChanged }

  /// The first of these views for which a team's type stands.
  private func customType(among views: [Int?]) -> (view: Int, type: String)? {
    for case let view? in views {
      if let type = model.customType(of: view) { return (view, type) }
    }
    return nil
  }
}
