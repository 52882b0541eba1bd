import Foundation
import HitChecks
import HitCore
import HitReport
import TestSupport
import Testing

#if canImport(FoundationXML)
  import FoundationXML
#endif

@Suite struct FormatTests {
  private let hostile =
    "::stop</x>&\"\r\n::error::a ##[error]b \u{1b}[31m\u{9b}\u{202e}\u{ffff} @team [x](http://e.example) <\u{301}img>"

  /// One scene for each name; each has `covered` buttons that lose their taps and `fine` that keep them.
  private func report(names: [String], covered: Int = 1, fine: Int = 1, missing: Bool = false, oneCause: Bool = true)
    throws -> Checked
  {
    let buttons = (0..<covered + fine).map { view("UIButton", [0, Double($0), 50, 1], id: "b\($0)", label: hostile) }
    let scene = { (more: [ViewTree]) in try Scene(windows: [view("UIWindow", [0, 0, 390, 9000], buttons + more)]) }
    let old = try scene([])
    let new = { (name: String) in
      try scene([view("Scrim" + (oneCause ? "" : name) + hostile, [0, 0, 390, Double(covered)])]).recorded(as: name)
    }
    let taps = buttons.indices.map { tap(9, Double($0) + 0.5, hit: $0 + 1) }
    var options = CheckOptions()
    options.listsTargets = true
    return try Checked(
      names.map { old.recorded(taps, as: $0) }, against: names.dropLast(missing ? 1 : 0).map(new),
      options: options)
  }

  private func render(_ format: ReportFormat, _ checked: Checked) throws -> String {
    String(decoding: try checked.data(format), as: UTF8.self)
  }

  @Test(arguments: ReportFormat.allCases) func capturedTextNeverActs(format: ReportFormat) throws {
    let text = try render(format, report(names: [hostile]))
    #expect(text.contains("Scrim"))
    #expect(!text.contains("##["))
    #expect(!text.unicodeScalars.contains { ["\u{1b}", "\u{9b}", "\u{202e}", "\r"].contains($0) })
    let commands = text.split(separator: "\n").filter { $0.drop(while: \.isWhitespace).hasPrefix("::") }
    #expect(commands.map { $0.prefix(8) } == (format == .github ? ["::error ", "::notice"] : []))
  }

  @Test func jsonKeepsTextWhole() throws {
    let parsed =
      try JSONSerialization.jsonObject(with: report(names: [hostile]).data(.json)) as? [String: Any]
    #expect((parsed?["findings"] as? [[String: Any]])?.first?["scene"] as? String == hostile)
  }

  @Test func markdownMakesNoTagMentionOrLink() throws {
    let lines = try render(.markdown, report(names: [hostile])).split(separator: "\n")
    let prose = Data(lines.map { CodeSpans(in: String($0)).prose }.joined().utf8)
    for active in ["<", "@", "[", "http", "example"] {
      #expect(prose.range(of: Data(active.utf8)) == nil, "\(active)")
    }
  }

  @Test func markdownNamesCanBeSearchedFor() throws {
    let name = "cart/empty_state.v2 @2x #1 a|b"
    let text = try render(.markdown, report(names: [name]))
    #expect(text.contains("### `\(name)`: covered by `Scrim"))
    #expect(!text.contains("&#"))
    #expect(!text.unicodeScalars.contains { $0.properties.isDefaultIgnorableCodePoint })
  }

  @Test(arguments: [ReportFormat.markdown, .github, .junit, .html])
  func manyNamesDoNotCrowdOutTheAdvice(format: ReportFormat) throws {
    struct Advice: Advisor {
      func sentence(for obstacle: Obstacle) -> String { obstacle.fact + "; capture what is missing" }
    }
    let old = try (0..<20).map { try cart().recorded([payTap], as: String(repeating: "checkout/", count: 9) + "\($0)") }
    let checked = try Checked(old, against: [old[0]])
    let data = try format.render(Summary(checked.report, advisor: Advice()), scenes: checked.scenes, usesColor: false)
    #expect(String(decoding: data, as: UTF8.self).contains("; capture what is missing"))
  }

  @Test func junitHasOneCaseForEachTargetAndShowsWhatWasNotChecked() throws {
    let document = try XMLDocument(data: report(names: [hostile, "a.b"], missing: true).data(.junit))
    let cases = try document.nodes(forXPath: "//testcase")
    #expect(cases.map { $0.children?.first?.name } == ["failure", nil, "skipped", "error"])
    #expect(try document.nodes(forXPath: "//testcase/@classname").contains { $0.stringValue == "hitreplay.a_b" })
  }

  @Test func everyFormatKeepsWithinItsServicesLimits() throws {
    let large = try report(names: (0..<120).map { "scene \($0)" }, covered: 5, fine: 40, oneCause: false)
    let annotations = try render(.github, large).split(separator: "\n")
    #expect(annotations.count { $0.hasPrefix("::error") } == 10)
    #expect(annotations.allSatisfy { $0.count <= 4096 })
    #expect(try render(.markdown, large).utf8.count < 65_536)
    #expect(try render(.markdown, large).contains("did not fit"))
    let junit = try XMLDocument(data: large.data(.junit))
    #expect(try junit.nodes(forXPath: "//testcase").count <= 5000)
    #expect(try junit.nodes(forXPath: "//failure").count == 600)
  }

  @Test(arguments: [ReportFormat.text, .markdown, .github])
  func oneCauseOnManyScreensIsToldOnce(format: ReportFormat) throws {
    let text = try render(format, report(names: (0..<30).map { "scene \($0)" }, covered: 3))
    #expect(text.contains("90 controls on 30 screens"))
    #expect(text.components(separatedBy: "covered by").count == 2)
    #expect(text.split(separator: "\n").count < 12)
  }
}
