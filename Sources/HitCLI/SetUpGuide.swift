import HitCore
import HitProject
import HitReport

/// What `init` prints: the steps to record, in the terms of what a repository has.
struct SetUpGuide {
  let survey: RepositorySurvey
  let program: String
  /// As `--base` takes it.
  let mainBranch: String

  private static let package: String = "Tools/hitreplay"

  func write(to out: inout TerminalText) {
    let submodule = ["Add hitreplay's repository as a submodule, at \(Self.package)."]
    section("1. Link HitAutoRecord to each test target", submodule + linkingSteps, to: &out)
    section("2. Record, and make the first baseline", recordingSteps, to: &out)
    for sign in RepositorySurvey.Sign.allCases {
      guard let files = survey.files[sign], let first = files.first, let (title, lines) = remarks(on: sign) else {
        continue
      }
      let more = files.count > 1 ? " and \((files.count - 1).counted("other file"))" : ""
      section("\(title): \(first)\(more)", lines, to: &out)
    }
    if [.snapshotTests, .uiTests, .previews].allSatisfy({ survey.files[$0] == nil }) {
      section("No snapshot tests, previews or UI tests were found", Self.unitTestSteps, to: &out)
    }
  }

  private func section(_ title: String, _ lines: [String], to out: inout TerminalText) {
    out.line()
    out.line(title, .bold)
    for line in lines { out.line("  " + line) }
  }

  private var linkingSteps: [String] {
    if let file = survey.files[.tuist]?.first {
      return [
        "In \(file), add to the project's packages, and to each test target's dependencies:",
        #"    .local(path: "\#(Self.package)")"#, #"    .package(product: "HitAutoRecord")"#,
      ]
    }
    if let file = survey.files[.package]?.first, survey.files[.xcodeProject] == nil {
      return [
        "In \(file), add to the package's dependencies, and to each test target's:",
        #"    .package(path: "\#(Self.package)")"#,
        #"    .product(name: "HitAutoRecord", package: "hitreplay")"#,
      ]
    }
    let pods =
      survey.files[.cocoaPods] == nil
      ? [] : ["It is no pod. Add it to the app's own project, not to Pods; the Podfile stays as it is."]
    return pods + [
      "In Xcode: File > Add Package Dependencies > Add Local, and choose that folder.",
      "Add the product HitAutoRecord to each test target, and not to the app. A test target needs iOS 15; the app does not.",
    ]
  }

  private var recordingSteps: [String] {
    let workspace = survey.files[.cocoaPods] == nil ? "" : "-workspace … "
    return [
      "Add \(Settings.defaultCaptures)/ to .gitignore, and run:",
      "    \(program) record -- xcodebuild test \(workspace)-scheme … -destination 'platform=iOS Simulator,name=…'",
      "    \(program) update", "Commit the baseline. On each pull request, record again and run:",
      "    \(program) check",
    ]
  }

  private func remarks(on sign: RepositorySurvey.Sign) -> (title: String, lines: [String])? {
    let today = [
      "These can be checked today, with no recording:", "    \(program) check --base \(mainBranch.shellQuoted)",
    ]
    return switch sign {
    case .storyboards: ("Storyboards and xibs", today)
    case .viewDumps: ("View dumps", today)
    case .snapshotTests: ("Snapshot tests", ["Each view that they render in a window is recorded, with no edit."])
    case .previews: ("Previews", ["SnapshotPreviews or Prefire renders each in a unit test, and so has it recorded."])
    case .uiTests: ("UI tests", ["The recorder is put into the app at each launch, and records every touch."])
    case .swiftUI:
      ("SwiftUI", ["Give each control an accessibilityIdentifier, so that it is known from build to build."])
    case .reactNative:
      (
        "React Native",
        ["Give each pressable a testID. \(Self.package)/docs/recording.md has the steps for Detox and Maestro."]
      )
    case .xcodeProject, .package, .tuist, .cocoaPods: nil
    }
  }

  private static let unitTestSteps: [String] = [
    "Link HitRecorder and HitSimulator too, and one line in a unit test taps every control of a screen:",
    #"    try await TouchRecorder.tapEveryControl(as: "cart") { CartViewController() }"#,
  ]
}
