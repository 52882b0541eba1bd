import HitCore

/// One thing that is, or may be, wrong with a target.
struct Fault {
  let symptom: Symptom
  var blame: Blame
  /// Why it is only a warning; nil if it is certain.
  var doubt: Doubt?
  var answer = HitAnswer()

  init(_ symptom: Symptom, _ blame: Blame = .unknown, doubt: Doubt?, at answer: HitAnswer = HitAnswer()) {
    self.symptom = symptom
    self.blame = blame
    self.doubt = doubt
    self.answer = answer
  }

  /// `doubt` takes the place of the miss's own.
  init(_ symptom: Symptom, _ miss: Miss, doubt: Doubt? = nil) {
    self.init(symptom, miss.blame, doubt: doubt ?? miss.doubt, at: miss.answer)
  }

  /// Whether it is a small fault of a target that works all the same.
  var isMinor: Bool {
    switch symptom {
    // A test of one view may leave the wiring to its owner, and a tap may do something that does not show.
    case .noHandler, .tapDidNothing: doubt == .notNew || doubt == .minor
    default: doubt == .minor && !symptom.isTotal
    }
  }
}

/// How a fault shows.
enum Symptom {
  /// These of its taps go elsewhere.
  case missesTaps(TapSet)
  /// No view stands for it in the new build.
  case gone
  case unreachable
  /// It is an element, and answers none of its probes.
  case silent
  case missesProbes(ProbeCount)
  case lostArea(share: Double)
  case partlyReachable(share: Double)
  case shrank(from: Vector, to: Vector)
  case tooSmall(sides: Vector)
  /// A tap reaches it, and it does not act.
  case doesNotAct
  /// Its handler runs, and the screen no longer changes.
  case noEffect
  /// A real tap on a new target made nothing act, and changed nothing.
  case tapDidNothing
  case lostHandler(String)
  case noHandler
  case hiddenOnSomeDevices
  case rowsContested
  /// The new build's recorder did not look at what the verdict would rest on.
  case notObserved

  /// Whether it bears on all of the target, and so on every tap that was for it.
  var isTotal: Bool {
    switch self {
    case .gone, .unreachable, .silent, .doesNotAct, .noEffect, .tapDidNothing, .lostHandler, .hiddenOnSomeDevices,
      .rowsContested, .notObserved:
      true
    case .missesTaps, .missesProbes, .lostArea, .partlyReachable, .shrank, .tooSmall, .noHandler: false
    }
  }
}

/// What the evidence on a target comes to.
enum Judgement {
  /// A pass names who saw the target work.
  case works(Proof, warnings: [Fault])
  /// At least one of these faults is certain.
  case broken([Fault])
  /// None of these faults is certain, and at least one is more than minor.
  case unknown([Fault])
  /// It has no verdict: it is behind a modal, or was dead in the baseline too.
  case exempt(warnings: [Fault])

  /// Sums up the faults of a target. With nothing against it and no proof either, it was not judged.
  init(_ faults: [Fault], proof: Proof?) {
    if faults.contains(where: { $0.doubt == nil }) {
      self = .broken(faults)
    } else if faults.contains(where: { !$0.isMinor }) {
      self = .unknown(faults)
    } else if let proof {
      self = .works(proof, warnings: faults)
    } else {
      self = faults.isEmpty ? .exempt(warnings: []) : .unknown(faults)
    }
  }

  var faults: [Fault] {
    switch self {
    case .works(_, let faults), .broken(let faults), .unknown(let faults), .exempt(let faults): faults
    }
  }

  /// The same, with the faults that `isFlake` picks made warnings. If no other is certain, this snapshot gives no verdict.
  func excusing(_ isFlake: (Fault) throws -> Bool) rethrows -> Judgement {
    guard case .broken(var faults) = self else { return self }
    for index in faults.indices where try faults[index].doubt == nil && isFlake(faults[index]) {
      faults[index].doubt = .flaky
    }
    return faults.contains { $0.doubt == nil } ? .broken(faults) : .exempt(warnings: faults)
  }

  /// The target's verdict, once the team's settings and accepted entries have been applied to the findings of its faults.
  func verdict(given findings: [Finding]) -> Verdict? {
    if findings.contains(where: { $0.verdict == .regressed }) { return .regressed }
    switch self {
    case .works:
      return findings.contains { $0.verdict == .accepted && $0.doubt == .notNew } ? .accepted : .passed
    case .broken, .unknown:
      // With no finding left, the settings have switched its faults off.
      return findings.filter { !$0.isMinor }.map(\.verdict).max() ?? findings.map(\.verdict).max() ?? .passed
    case .exempt:
      return findings.contains { $0.verdict == .accepted } ? .accepted : nil
    }
  }
}
