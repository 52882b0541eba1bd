import Foundation
import Testing

/// Holds the pages to the code that runs.
@Suite struct DocumentationTests {
  private static let pages = ["README.md", "../../docs/overrides.md"]

  /// The fenced blocks of one language.
  private func blocks(_ language: String, in page: String) throws -> [String] {
    try Cookbook.text(of: page).components(separatedBy: "```\(language)\n").dropFirst().compactMap {
      $0.components(separatedBy: "```").first
    }
  }

  private func unindented(_ text: String) -> String {
    text.split(separator: "\n").map { $0.drop(while: \.isWhitespace) }.joined(separator: "\n")
  }

  @Test(arguments: pages) func everySnippetIsInThisPackage(page: String) throws {
    let files = try ["Recipes", "Sources", "Tests"].flatMap { folder in
      try FileManager.default.subpathsOfDirectory(atPath: "\(Cookbook.folder.path)/\(folder)").map { "\(folder)/\($0)" }
    }
    let sources = try (files + ["Package.swift"]).filter { $0.hasSuffix(".swift") || $0.hasSuffix(".json") }
      .map { unindented(try Cookbook.text(of: $0)) }
    let snippets = try blocks("swift", in: page) + blocks("json", in: page)
    #expect(!snippets.isEmpty)
    for snippet in snippets.map(unindented) {
      #expect(sources.contains { $0.contains(snippet) }, "No file has this:\n\(snippet)")
    }
  }

  @Test(arguments: pages) func everyCommandPrintsWhatIsShown(page: String) throws {
    let transcripts = try blocks("console", in: page)
    #expect(!transcripts.isEmpty)
    for transcript in transcripts {
      let command = transcript.prefix { $0 != "\n" }
      let words = command.split(separator: " ").map(String.init)
      try #require(words.starts(with: ["$", "swift", "run", "cookbook"]))
      #expect(try "\(command)\n" + Cookbook.run(Array(words.dropFirst(4))).output == transcript)
    }
  }
}
