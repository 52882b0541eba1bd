import Foundation
import TestSupport
import Testing

/// Holds the manual and the help to what the binary does.
@Suite struct DocumentationTests {
  /// A command of a `console` block, and what the page says that it prints.
  private struct Example {
    let command: String
    let output: [String]
    /// Whether a last line `…` stands for the rest.
    let isAbridged: Bool

    init(_ text: String) {
      let lines = text.trimmingCharacters(in: .newlines).components(separatedBy: "\n")
      command = lines[0]
      output = Array(lines.dropFirst().prefix { $0 != "…" })
      isAbridged = lines.last == "…"
    }
  }

  private func text(of page: String) throws -> String {
    try String(contentsOf: checkout.appendingPathComponent(page), encoding: .utf8)
  }

  private func examples(in text: String) -> [Example] {
    let blocks = text.components(separatedBy: "```console").dropFirst().map { $0.components(separatedBy: "\n```")[0] }
    let examples = blocks.flatMap { block in block.components(separatedBy: "\n$ ").dropFirst().map(Example.init) }
    // The cookbook's own tests run its commands.
    return examples.filter { !$0.command.hasPrefix("swift run cookbook") }
  }

  /// Whole flags, so that `--report-only` does not count as `--report`.
  private func flags(in text: String) -> Set<Substring> {
    let words = text.split { !$0.isLetter && $0 != "-" }
    return Set(words.filter { $0.hasPrefix("--") })
  }

  @Test(arguments: ["README.md", "docs/verdicts.md", "docs/debugging.md", "docs/gate.md", "docs/history.md"])
  func theExamplesPrintWhatThePageSays(page: String) throws {
    let shell = try Shell()
    try shell.run("ln -s '\(checkout.path)/Examples' Examples")
    let examples = examples(in: try text(of: page))
    #expect(!examples.isEmpty)
    for example in examples {
      var printed = try shell.run("{ \(example.command); } 2>&1").out.components(separatedBy: "\n").dropLast()
      if example.isAbridged { printed = printed.prefix(example.output.count) }
      #expect(Array(printed) == example.output, "\(example.command)")
    }
  }

  @Test func everyFlagIsInTheReference() throws {
    let listing = try Shell().run("hitreplay completions fish | grep -o ' -l [a-z-]*' | sed 's/ -l /--/'").out
    let known = flags(in: listing)
    let documented = flags(in: try text(of: "docs/reference.md"))
    #expect(known.count > 20)
    #expect(known.subtracting(documented) == [])
  }

  @Test func helpStartsWithExamples() throws {
    let shell = try Shell()
    #expect(try shell.run("hitreplay --help").out.hasPrefix("Examples:\n  hitreplay init"))
    #expect(try shell.run("hitreplay diff --help").out.hasPrefix("Examples:\n  hitreplay diff"))
  }

  @Test func bashCompletesFlags() throws {
    let script = """
      eval "$(hitreplay completions bash)"
      COMP_WORDS=(hitreplay verify --ag)
      COMP_CWORD=2
      _hitreplay
      echo $COMPREPLY
      """
    #expect(try Shell().run(script).out == "--against\n")
  }
}
