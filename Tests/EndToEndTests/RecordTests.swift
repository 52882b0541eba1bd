import Foundation
import HitCore
import TestSupport
import Testing

@Suite struct RecordTests {
  let repository: Repository
  /// A test run that writes a capture of the build that it is told of.
  let tests =
    #"sh -c 'sed "1s/{/{\"build\":\"$TEST_RUNNER_HITREPLAY_BUILD\",/" sample > "$SIMCTL_CHILD_HITREPLAY_OUTPUT/$$.jsonl"'"#

  init() throws {
    repository = try Repository()
    try repository.shell.files.write("sample", Repository.Launch("a", cart()).text())
  }

  private func files() throws -> String {
    try repository.shell.run("find captures -type f | sed 's/[0-9]//g' | LC_ALL=C sort | xargs").out
  }

  @Test func itRemovesEarlierCapturesAndTheirScreenshotsAlone() throws {
    let scene = #"{"type":"scene","name":"s","windows":[],"screenshot":"%@"}"#
    let lines = ["screenshots/old.jpg", "../outside.jpg", "notes.md"].map { scene.replacing("%@", with: $0) + "\n" }
    try repository.shell.files.write("captures/old.jsonl", lines.joined())
    try repository.shell.run(
      "mkdir captures/screenshots; touch outside.jpg captures/notes.md captures/screenshots/{old,ours}.jpg")
    #expect(try repository.output("record -- \(tests)") == "Recorded 1 scene of 1 test in captures, on phone, OS 18.\n")
    #expect(try files() == "captures/.jsonl captures/notes.md captures/screenshots/ours.jpg\n")
    #expect(try repository.shell.status("test -f outside.jpg") == 0)

    #expect(try repository.status("record --add -- \(tests)") == 0)
    #expect(try files().hasPrefix("captures/.jsonl captures/.jsonl "))
    #expect(try repository.status("record --add -- true") == 2)
  }

  @Test func buildsAreInTheOrderOfTheirCommits() throws {
    for (day, name) in [(2, "late"), (1, "early")] {
      let commit =
        "GIT_COMMITTER_DATE=2026-01-0\(day)T00:00:00Z git -c user.name=a -c user.email=a@example.invalid commit -q --allow-empty -m \(name)"
      #expect(
        try repository.shell.status("\(commit) && hitreplay record -- \(tests) && hitreplay import all.db captures")
          == 0)
    }
    let builds = try repository.shell.run("hitreplay history all.db --format json").json().builds.items.compactMap(
      \.text)
    #expect(
      try builds == repository.shell.run("git log --abbrev=12 --format=%h").out.split(separator: "\n").map(String.init))
  }

  @Test func itPassesOnOutputStatusAndSignals() throws {
    let result = try repository.shell.run("hitreplay record --variant de -- sh -c 'echo $HITREPLAY_VARIANT; exit 65'")
    #expect(result.out == "de\n" && result.status == 65)
    #expect(try repository.status("record -- sh -c 'kill -TERM $$'") == 128 + 15)
    let waiting = #"sh -c 'trap "exit 7" TERM; touch ready; while :; do sleep 0.05; done'"#
    #expect(
      try repository.status("record -- \(waiting) & while [ ! -f ready ]; do sleep 0.05; done; kill $!; wait $!") == 7)
  }

  @Test func itNamesWhatFailedItsTrial() throws {
    var launch = try Repository.Launch("a", cart())
    launch.session.failedTrials = ["gestures": "a probe missed the live button"]
    try repository.shell.files.write("sample", launch.text())
    #expect(
      try repository.output("record -- \(tests)").contains("without gestures, which failed its trial: a probe missed"))
  }

  @Test(arguments: [
    ("Shop.xcodeproj/project.pbxproj", "Add Package Dependencies"),
    ("Package.swift", #".product(name: "HitAutoRecord""#),
    ("Project.swift", #".package(product: "HitAutoRecord")"#), ("Podfile", "-workspace"),
  ])
  func initSpeaksInTheProjectsTerms(file: String, words: String) throws {
    try repository.shell.files.write(file, "import ProjectDescription\n")
    #expect(try repository.output("init").contains(words))
  }
}
