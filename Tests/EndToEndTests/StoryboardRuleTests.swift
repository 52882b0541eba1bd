import TestSupport
import Testing

/// Each rule that makes a storyboard's fault a warning, beside the nearest change that must still fail.
@Suite struct StoryboardRuleTests {
  private let shell: Shell
  private let pay = Xib.pay()
  private let everything = [0, 0, 320, 480]

  init() throws {
    shell = try Shell()
  }

  /// Each finding's cause, and for a warning its reason.
  private func findings(_ command: String) throws -> [String] {
    try shell.run("hitreplay \(command) --format json").json().findings.items.map { finding in
      [finding.cause.text, finding.reason.text].compactMap { $0 }.joined(separator: " ? ")
    }
  }

  private func diff(_ old: String, _ new: String) throws -> [String] {
    try shell.files.write("old/Cart.xib", old)
    try shell.files.write("new/Cart.xib", new)
    return try findings("diff old new")
  }

  private func diff(_ old: [String], _ new: [String], wired: [String] = []) throws -> [String] {
    try diff(Xib.file(old, wired: wired), Xib.file(new, wired: wired))
  }

  @Test(arguments: [
    (#"hidden="YES""#, "hidden"), (#"alpha="0""#, "transparent"), (#"enabled="NO""#, "control-disabled"),
  ])
  func aFlagIsAFirstStateWhereCodeCanReachIt(flag: String, cause: String) throws {
    let frame = [20, 100, 200, 44]
    #expect(try diff([pay], [Xib.pay(frame, flag)]) == [cause])
    #expect(try diff([pay], [Xib.pay(frame, flag)], wired: ["pay"]) == [cause + " ? first-state"])
    #expect(try diff([pay], [Xib.pay(frame, flag + #" customClass="Pay""#)]) == [cause + " ? first-state"])
  }

  @Test func anOutletToTheTargetDoesNotShowItsHiddenParent() throws {
    func panel(_ flag: String) -> [String] { [Xib.view("view", "panel", everything, flag, holding: [pay])] }
    #expect(try diff(panel(""), panel(#"hidden="YES""#), wired: ["pay"]) == ["hidden"])
  }

  @Test func onlyAButtonThatNothingUsesMayLoseItsInteraction() throws {
    let frame = [20, 100, 200, 44]
    let off = #"userInteractionEnabled="NO""#
    let unwired = "no-action ? connected-in-code"
    #expect(try diff([pay], [Xib.pay(frame, off, then: "")]) == ["interaction-disabled ? decoration", unwired])
    #expect(try diff([pay], [Xib.pay(frame, off)]) == ["interaction-disabled"])
    #expect(try diff([pay], [Xib.pay(frame, off, then: "")], wired: ["pay"]) == ["interaction-disabled", unwired])
  }

  @Test func aWiredCoverMayStepAside() throws {
    let panel = Xib.view("view", "cover", everything)
    #expect(try diff([pay], [pay, panel]) == ["covered"])
    #expect(try diff([pay], [pay, panel], wired: ["cover"]) == ["covered ? first-state"])
    #expect(try diff([panel, pay], [pay, panel], wired: ["cover"]) == ["reordered ? first-state"])
  }

  @Test func someWiredCoversStillFail() throws {
    let list = Xib.view("tableView", "cover", everything)
    #expect(try diff([list, pay], [pay, list], wired: ["cover"]) == ["reordered"])
    #expect(try diff([pay], [pay, Xib.view("view", "cover", [160, 100, 160, 44])], wired: ["cover"]) == ["covered"])
    let button = Xib.view("button", "cover", [20, 100, 200, 44])
    #expect(try diff([button, pay], [pay, button], wired: ["cover"]) == ["reordered"])
  }

  @Test func aListInAWiredPanelOrOverAnotherListMayStepAside() throws {
    let panel = Xib.view("view", "cover", everything, holding: [Xib.view("tableView", "list", everything)])
    #expect(try diff([pay], [pay, panel], wired: ["cover"]) == ["covered ? first-state"])
    let form = Xib.view("scrollView", "form", everything, holding: [pay])
    let list = Xib.view("tableView", "cover", everything)
    #expect(try diff([form], [form, list], wired: ["cover"]) == ["covered ? first-state"])
  }

  @Test func aViewThatIsAButtonOnlyByNameMayHaveParts() throws {
    func button(_ parts: [String], then rest: String) -> [String] {
      [Xib.view("view", "pay", [0, 0, 99, 99], #"customClass="PayButton""#, holding: parts, then: rest)]
    }
    let part = [Xib.view("view", "part", [0, 0, 99, 99])]
    #expect(try diff(button([], then: ""), button(part, then: "")) == ["covered ? first-state"])
    #expect(try diff(button([], then: Xib.action), button(part, then: Xib.action)) == ["covered"])
  }

  @Test func underAutoLayoutOnlyAnEditFails() throws {
    func panel(_ tag: String = "view", height: Int, constant: Int) -> [String] {
      [Xib.view(tag, "panel", [0, 0, 320, height], Xib.autoLayout, holding: [pay], then: Xib.height(constant))]
    }
    let old = panel(height: 200, constant: 200)
    #expect(try diff(old, panel(height: 90, constant: 200)) == ["outside-ancestor ? editor-layout"])
    #expect(try diff(old, panel(height: 90, constant: 90)) == ["outside-ancestor"])
    #expect(try diff(old, panel(height: 90, constant: 90), wired: ["height"]) == ["outside-ancestor ? first-state"])
    #expect(
      try diff(panel("stackView", height: 200, constant: 200), panel("stackView", height: 90, constant: 90))
        == ["outside-ancestor ? editor-layout"])
    #expect(
      try diff(panel("stackView", height: 200, constant: 200), panel("stackView", height: 0, constant: 0)) == [
        "outside-ancestor"
      ])
  }

  @Test func draggingAViewThatHasNoConstraintsIsAnEdit() throws {
    func panel(y: Int) -> [String] {
      [Xib.view("view", "panel", [0, 0, 320, 200], Xib.autoLayout, holding: [Xib.pay([20, y, 200, 44])])]
    }
    #expect(try diff(panel(y: 100), panel(y: 300)) == ["outside-ancestor"])
  }

  @Test func showingACoverIsAnEdit() throws {
    func cover(_ flag: String) -> [String] { [pay, Xib.view("view", "cover", everything, Xib.autoLayout + flag)] }
    #expect(try diff(cover(#" hidden="YES""#), cover("")) == ["covered"])
  }

  @Test func aWiredViewThatLeavesAutoLayoutIsPlacedByCode() throws {
    let old = [Xib.pay([20, 100, 200, 44], Xib.autoLayout)]
    let new = [Xib.pay([20, 100, 200, 20])]
    #expect(try diff(old, new) == ["shrunk"])
    #expect(try diff(old, new, wired: ["pay"]) == ["shrunk ? editor-layout"])
  }

  @Test func anotherPreviewDeviceMayCutOffWhatWasEdited() throws {
    func file(constant: Int, size: [Int]) -> String {
      Xib.file([Xib.pay([700, 0, 99, constant], Xib.autoLayout, then: Xib.height(constant))], size: size)
    }
    #expect(
      try diff(file(constant: 44, size: [834, 1112]), file(constant: 50, size: [393, 852]))
        == ["outside-ancestor ? editor-layout"])
  }

  @Test func aRowThatIsGoneWasNotScrolledAway() throws {
    func table(rows: Int) -> [String] {
      let cells = (0..<rows).map { Xib.view("tableViewCell", "row\($0)", [0, $0 * 44, 320, 44]) }
      return [Xib.view("tableView", "list", [0, 0, 320, 60], then: "<prototypes>\(cells.joined())</prototypes>")]
    }
    #expect(try diff(table(rows: 4), table(rows: 3)) == ["removed ? editor-layout"])
  }

  @Test func aNewSizeClassRuleIsAWarning() throws {
    let varied = Xib.pay(then: Xib.action + #"<variation key="widthClass=compact" hidden="YES"/>"#)
    #expect(try diff([pay], [varied]) == ["hidden ? first-state"])
    #expect(try diff([varied], [varied]) == [])
    #expect(try diff([varied], [varied, Xib.view("view", "cover", everything)]) == ["covered"])
  }

  @Test func aLostConnectionIsAWarning() throws {
    #expect(try diff([pay], [Xib.pay(then: "")], wired: ["pay"]) == ["no-action ? connected-in-code"])
    #expect(try diff([pay], [pay.replacingOccurrences(of: "pay:", with: "buy:")]) == [])
  }

  @Test func aNewRivalOverAListIsAWarning() throws {
    let list = [Xib.view("tableView", "list", everything)]
    let listening = Xib.file(list, then: Xib.tapRecognizer)
    let yielding = listening.replacingOccurrences(of: #"id="tap""#, with: #"id="tap" cancelsTouchesInView="NO""#)
    #expect(try diff(Xib.file(list), listening) == ["intercepted ? contested"])
    #expect(try diff(listening, listening) == [])
    #expect(try diff(Xib.file(list), yielding) == [])
  }

  @Test func theVerdictsAreTheSameThroughADatabaseAndItsExport() throws {
    func screen(height: Int, more: String) -> [String] {
      let other = Xib.view("button", "other", [0, 300, 99, 44], then: more)
      return [
        Xib.view("view", "panel", [0, 0, 320, height], Xib.autoLayout, holding: [pay], then: Xib.height(height)), other,
      ]
    }
    let variation = #"<variation key="widthClass=compact" hidden="YES"/>"#
    let direct = try diff(screen(height: 200, more: ""), screen(height: 0, more: variation), wired: ["height"])
    #expect(direct == ["outside-ancestor ? first-state", "hidden ? first-state"])
    try shell.run("for s in old new; do hitreplay import $s.db $s && hitreplay export $s.db > $s.jsonl; done")
    #expect(try findings("diff old.db new.db") == direct)
    #expect(try findings("diff old.jsonl new.jsonl") == direct)
  }
}
