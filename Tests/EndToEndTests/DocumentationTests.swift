import Foundation
import TestSupport
import Testing

/// Runs every `console` block of a page, in order, and compares what the commands print. A line `…` stands for the rest.
@Suite struct DocumentationTests {
  @Test(arguments: ["README.md", "docs/gate.md", "docs/rules.md", "docs/regions.md"])
  func theExamplesPrintWhatThePageSays(page: String) throws {
    let shell = try Shell()
    try shell.run("ln -s '\(checkout.path)/Examples' Examples")
    let text = try String(contentsOf: checkout.appendingPathComponent(page), encoding: .utf8)
    let blocks = text.components(separatedBy: "```console").dropFirst().map { $0.components(separatedBy: "\n```")[0] }
    let examples = blocks.flatMap { $0.components(separatedBy: "\n$ ").dropFirst() }
    #expect(!examples.isEmpty)
    for example in examples {
      let lines = example.trimmingCharacters(in: .newlines).components(separatedBy: "\n")
      let printed = try shell.run("{ \(lines[0]); } 2>&1").out.split(separator: "\n", omittingEmptySubsequences: false)
        .dropLast()
      let expected = lines.dropFirst().prefix { $0 != "…" }
      #expect(
        printed.prefix(lines.last == "…" ? expected.count : .max).map(String.init) == Array(expected), "\(lines[0])")
    }
  }

  @Test func everyFlagIsInTheReference() throws {
    let reference = try String(contentsOf: checkout.appendingPathComponent("docs/commands.md"), encoding: .utf8)
    let flags = try Shell().run("hitreplay completions fish | grep -o ' -l [a-z-]*' | sort -u | cut -c5-").out.split(
      separator: "\n")
    #expect(flags.count > 20)
    #expect(flags.filter { !reference.contains("--\($0)") } == [])
  }

  @Test func helpStartsWithExamplesAndBashCompletesFlags() throws {
    let shell = try Shell()
    #expect(try shell.run("hitreplay --help").out.hasPrefix("Examples:\n  hitreplay import"))
    #expect(try shell.run("hitreplay diff --help").out.hasPrefix("Examples:\n  hitreplay diff"))
    let completion =
      #"eval "$(hitreplay completions bash)"; COMP_WORDS=(x verify --ag) COMP_CWORD=2; _hitreplay; echo $COMPREPLY"#
    #expect(try shell.run(completion).out == "--against\n")
  }
}
