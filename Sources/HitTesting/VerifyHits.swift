import HitCore
import HitProject

/// Replays recorded taps as `hitreplay verify` does, and throws its report unless they pass.
///
/// ```swift
/// @Test func tapsReachTheirViews() throws {
///   try verifyHits(in: "baseline.db", classes: ["SplitButton": LeftHalf.self])
/// }
/// ```
///
/// It serves Swift Testing and XCTest alike. A relative path starts at the folder of the calling file, and no file
/// is read unless it is named, or the options ask for the settings. The report of a pass is printed.
///
/// - Parameters:
///   - baseline: A database, a capture file or a folder of them.
///   - newBuild: The same of another build, on whose scenes the taps are replayed; nil for their own scenes.
///   - classes: The `HitView` subclass that stands for each captured class, by name. It runs on the calling thread.
///   - rules: A rules file.
///   - accepted: A file of accepted findings.
///   - options: What else fails, or does not.
///   - filePath: The calling file. A helper passes on that of its caller.
///   - line: The calling line.
/// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
public func verifyHits(
  in baseline: String, against newBuild: String? = nil, classes: [String: HitView.Type] = [:], rules: String? = nil,
  accepted: String? = nil, options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
) throws {
  let run = TestRun(rules: rules, accepted: accepted, options: options, callingFile: "\(filePath)", line: line)
  let engine = classes.isEmpty ? nil : OverrideEngine(classes: classes)
  try run.verify(baseline, against: newBuild, engine: engine)
}

/// Replays recorded taps through a whole other hit test, and throws the report unless they pass.
///
/// - Parameters:
///   - baseline: A database, a capture file or a folder of them. A relative path starts at the calling file's folder.
///   - newBuild: The same of another build, on whose scenes the taps are replayed; nil for their own scenes.
///   - tester: The algorithm that answers for every point. It runs on the calling thread.
///   - rules: A rules file.
///   - accepted: A file of accepted findings.
///   - options: What else fails, or does not.
///   - filePath: The calling file. A helper passes on that of its caller.
///   - line: The calling line.
/// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
public func verifyHits(
  in baseline: String, against newBuild: String? = nil, tester: any HitTester, rules: String? = nil,
  accepted: String? = nil, options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
) throws {
  let run = TestRun(rules: rules, accepted: accepted, options: options, callingFile: "\(filePath)", line: line)
  try run.verify(baseline, against: newBuild, engine: TesterEngine(tester))
}

/// Replays the taps of some scenes, or writes a report too.
///
/// ```swift
/// try verifyHits(in: "HitBaseline", against: captures, scenes: ["cart/*"], report: "Reports/taps.html")
/// ```
///
/// - Parameters:
///   - baseline: A database, a capture file or a folder of them. A relative path starts at the calling file's folder.
///   - newBuild: The same of another build, on whose scenes the taps are replayed; nil for their own scenes.
///   - scenes: The names of the scenes to replay, in which `*` is a wildcard; empty for all.
///   - report: A file to write, whether or not the taps pass. It ends in `.html`, `.json`, `.md`, `.txt` or, for JUnit, `.xml`.
///   - classes: The `HitView` subclass that stands for each captured class, by name.
///   - tester: A whole other hit test, which takes the place of `classes`.
///   - rules: A rules file.
///   - accepted: A file of accepted findings.
///   - options: What else fails, or does not.
///   - filePath: The calling file. A helper passes on that of its caller.
///   - line: The calling line.
/// - Throws: ``HitFailure`` if a tap regressed, or if there was too little to check.
public func verifyHits(
  in baseline: String, against newBuild: String? = nil, scenes: [String] = [], report: String? = nil,
  classes: [String: HitView.Type] = [:], tester: (any HitTester)? = nil, rules: String? = nil, accepted: String? = nil,
  options: HitOptions = [], filePath: StaticString = #filePath, line: UInt = #line
) throws {
  let run = TestRun(
    rules: rules, accepted: accepted, options: options, scenes: scenes, reportFile: report, callingFile: "\(filePath)",
    line: line)
  var engine: (any HitTestEngine)? = classes.isEmpty ? nil : OverrideEngine(classes: classes)
  if let tester { engine = TesterEngine(tester) }
  try run.verify(baseline, against: newBuild, engine: engine)
}

extension TestRun {
  fileprivate func verify(_ baseline: String, against newBuild: String?, engine: (any HitTestEngine)?) throws {
    try check(engine: engine) { options, read in
      let old = try read(baseline)
      return try newBuild.map { try old.verify(against: read($0), options: options) } ?? old.verify(options: options)
    }
  }
}
