import TestSupport
import Testing

/// A repository's storyboards, as a whole: broken ones, and what is said of many.
@Suite struct StoryboardFileTests {
  private let shell: Shell
  private static let sound = Xib.file([Xib.pay()])
  private static let covered = Xib.file([Xib.pay(), Xib.view("view", "cover", [0, 0, 320, 480])])
  private static let conflictAtRoot = sound.replacingOccurrences(of: "<document", with: "<<<<<<< HEAD\n<document")
  private static let broken = [
    conflictAtRoot, sound.replacingOccurrences(of: "<button", with: "<<<<<<< HEAD\n<button"),
    String(sound.dropLast(40)), Xib.file([Xib.pay(), Xib.pay()]), "",
  ]

  init() throws {
    shell = try Shell()
  }

  private func commit() throws {
    try #require(
      try shell.status("git init -q && git add -A && git -c user.name=a -c user.email=a@b commit -qm a") == 0)
  }

  @Test(arguments: broken) func aCommitThatRepairsAFilePasses(old: String) throws {
    try shell.files.write("Cart.xib", old)
    try commit()
    try shell.files.write("Cart.xib", Self.sound)
    for command in ["diff --base HEAD", "diff --base HEAD Cart.xib", "check --base HEAD"] {
      let result = try shell.run("hitreplay " + command)
      #expect(result.status == 0, "\(command): \(result.err)")
      #expect(result.out.contains("its old side is broken"), "\(command)")
    }
  }

  @Test(arguments: ["diff", "check"]) func aRepairHidesNoFaultInAnotherFile(verb: String) throws {
    try shell.files.write("A.xib", Self.conflictAtRoot)
    try shell.files.write("B.xib", Self.sound)
    try commit()
    try shell.files.write("A.xib", Self.sound)
    try shell.files.write("B.xib", Self.covered)
    #expect(try shell.status("hitreplay \(verb) --base HEAD") == 1)
  }

  @Test func aBranchIsComparedWithWhereItLeftTheBase() throws {
    try shell.files.write("Cart.xib", Self.covered)
    try commit()
    try shell.run("git branch work && git checkout -qb trunk")
    try shell.files.write("Cart.xib", Self.sound)
    try commit()
    try shell.run("git checkout -q work")
    #expect(try shell.status("hitreplay diff --base trunk") == 0, "The branch did not undo what trunk mended since")

    try shell.run("git merge -q trunk")
    try shell.files.write("Cart.xib", Self.covered)
    #expect(try shell.status("hitreplay diff --base trunk") == 1)
  }

  @Test(arguments: broken) func aCommitThatBreaksAFileDoesNotPass(new: String) throws {
    try shell.files.write("A.xib", Self.sound)
    try shell.files.write("B.xib", Self.sound)
    try commit()
    try shell.files.write("A.xib", new)
    #expect(try shell.status("hitreplay diff --base HEAD") == 2)
    #expect(try shell.status("hitreplay check --base HEAD") == 2)
  }

  @Test func aSideWithNoFilesOrAnUnpulledOneDoesNotPass() throws {
    try shell.files.write("new/Cart.xib", Self.sound)
    try shell.files.write("unpulled/Cart.xib", "version https://git-lfs.github.com/spec/v1\n")
    #expect(try shell.status("mkdir empty; hitreplay diff empty new") == 2)
    #expect(try shell.status("hitreplay diff new empty") == 2)
    #expect(try shell.status("hitreplay diff unpulled new") == 2)
  }

  @Test(arguments: ["diff", "check"]) func aSceneWithNoTargetIsNamedOnlyInJSON(verb: String) throws {
    try shell.files.write("Cart.xib", Self.sound)
    try shell.files.write("Launch.xib", Xib.file([]))
    try commit()
    #expect(try !shell.run("hitreplay \(verb) --base HEAD").out.contains("Launch"))
    let undecided = try shell.run("hitreplay \(verb) --base HEAD --format json").json().undecidedScenes.items
    #expect(undecided.map(\.scene.text) == ["Launch/root"])
  }

  @Test(arguments: [covered, Xib.file([Xib.pay([20, 100, 200, 44], #"hidden="YES""#)])], [sound, Xib.file([])])
  func aSceneWithTargetsAndNoDecisionIsNamed(undecided: String, other: String) throws {
    try shell.files.write("Cart.xib", undecided)
    try shell.files.write("Other.xib", other)
    try commit()
    #expect(try shell.run("hitreplay check --base HEAD").out.contains(#"decided in 1 scene: "Cart/root""#))
  }

  @Test(arguments: ["diff", "check"]) func withNoTargetAtAllItSaysThatNothingWasMeasured(verb: String) throws {
    try shell.files.write("Launch.xib", Xib.file([]))
    try commit()
    #expect(try shell.run("hitreplay \(verb) --base HEAD").out.contains("nothing was measured"))
  }

  @Test func missingFramesAreToldOfOnce() throws {
    for file in ["old/A.xib", "old/B.xib", "new/A.xib", "new/B.xib"] {
      try shell.files.write(file, Xib.file([Xib.pay(), "<view/>", "<view/>", "<view/>"]))
    }
    let lines = try shell.run("hitreplay diff old new").err.split(separator: "\n")
    #expect(lines.count == 1)
    #expect(lines.first?.contains("(6 times;") == true)
  }

  @Test func auditCallsOnlyASmallAreaTooSmall() throws {
    let field = Xib.view("textField", "name", [0, 0, 200, 34])
    try shell.files.write("Cart.xib", Xib.file([field, Xib.pay([0, 100, 30, 30])]))
    let findings = try shell.run("hitreplay audit Cart.xib --format json").json().findings.items
    #expect(findings.map(\.expected.id.text) == ["pay"])
  }

  @Test(arguments: ["text", "markdown"]) func aVerboseAuditLeavesOutNoUnreachableTarget(format: String) throws {
    let buttons = (0..<12).map { Xib.view("button", "buried\($0)", [0, $0 * 40, 99, 40]) }
    for number in 0..<20 {
      try shell.files.write("app/\(number).xib", Xib.file(buttons + [Xib.view("view", "cover", [0, 0, 200, 480])]))
    }
    let report = try shell.run("hitreplay audit app --verbose --format \(format)").out
    #expect(report.components(separatedBy: "cannot be tapped").count - 1 == 240)
  }
}
